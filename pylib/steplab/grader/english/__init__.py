"""The grader's sentences, by id. A pair is the singular and the plural, chosen by `count`."""

from . import drawings, notebooks, programs, rules, steps, tables, tests, values

ENGLISH = {
    name: sentence
    for subject in (drawings, notebooks, programs, rules, steps, tables, tests, values)
    for name, sentence in subject.SENTENCES.items()
}
