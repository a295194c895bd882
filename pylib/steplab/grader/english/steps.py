"""Values in the stepper."""

SENTENCES: dict[str, str | tuple[str, str]] = {
    "a-function": "function {name}",
    "a-module": "module {name}",
    "long-string": "{start} … {end} (length {count:,})",
    "long-number": "a number of about {count:,} digits",
}
