"""The id of advice on a time zone that does not exist. engine/packages.toml declares it."""

from zoneinfo import ZoneInfoNotFoundError

ADVICE: list[tuple[type[BaseException], str, str]] = [
    (
        ZoneInfoNotFoundError,
        r"with key (?P<name>.*).$",
        "no-time-zone",
    )
]
