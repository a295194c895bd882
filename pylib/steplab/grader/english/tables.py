"""Sentences about data frames."""

SENTENCES: dict[str, str | tuple[str, str]] = {}
