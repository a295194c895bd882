"""The grader's sentences, by id. A pair is the singular and the plural, chosen by `count`."""

from . import drawings, explanations, notebooks, programs, rules, steps, tables, tests, values

_SUBJECTS = (drawings, explanations, notebooks, programs, rules, steps, tables, tests, values)

ENGLISH = {name: sentence for subject in _SUBJECTS for name, sentence in subject.SENTENCES.items()}
