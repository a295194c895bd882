"""Sentences about rules on how the code is written."""

SENTENCES: dict[str, str | tuple[str, str]] = {}
