"""Runs a teacher's tests, or the learner's own, under real pytest. Only such labs import this."""
