"""Explains a time zone that does not exist. engine/packages.toml declares it."""

from zoneinfo import ZoneInfoNotFoundError

ADVICE: list[tuple[type[BaseException], str, str]] = [
    (
        ZoneInfoNotFoundError,
        r"with key (.*).$",
        r'There is no time zone called "\1". A name is a region and a large city, with capitals '
        'and no spaces: "Europe/Paris" or "America/New_York". '
        "zoneinfo.available_timezones() gives them all.",
    )
]
