"""Sentences about a turtle's drawing."""

SENTENCES: dict[str, str | tuple[str, str]] = {}
