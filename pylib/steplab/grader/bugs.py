"""Grades the tests that a learner wrote."""

from .criteria import Criterion


class catches_bugs(Criterion):
    pass
