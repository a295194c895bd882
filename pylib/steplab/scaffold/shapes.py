"""The kinds of lab that `steplab new` can start. Each is copied from the folder of its name."""

from enum import StrEnum


class Shape(StrEnum):
    LAB = "lab"
    READING = "reading"
    EXERCISES = "exercises"
    FILES = "files"
