"""Says where to look in a program that failed a criterion, from the recorded cases alone."""

from .job import explain

__all__ = ["explain"]
