"""Compares a finished turtle drawing with the solution's."""

from .criteria import Criterion


class matches_drawing(Criterion):
    pass
