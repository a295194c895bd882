"""The grader's sentences, by id. A pair is the singular and the plural, chosen by `count`."""

from . import (
    code_advice,
    drawings,
    error_advice,
    explanations,
    notebooks,
    programs,
    rules,
    runs,
    steps,
    syntax_advice,
    tables,
    tests,
    values,
)

_SUBJECTS = (
    code_advice,
    drawings,
    error_advice,
    explanations,
    notebooks,
    programs,
    rules,
    runs,
    steps,
    syntax_advice,
    tables,
    tests,
    values,
)

ENGLISH = {name: sentence for subject in _SUBJECTS for name, sentence in subject.SENTENCES.items()}
