"""Values in the stepper. Each is a label, shown where a variable's value would be."""

SENTENCES: dict[str, str | tuple[str, str]] = {
    "a-function": "function {name}",
    "a-module": "module {name}",
    "a-class": "class {name}",
    "an-array": "{type} array",  # NumPy's. {type} is its name for the items, such as float64.
    "long-string": "{start} … {end} (length {count:,})",
    "long-number": ("a number of about {count:,} digit", "a number of about {count:,} digits"),
}
