"""Sentences about a teacher's tests, and the learner's own."""

SENTENCES: dict[str, str | tuple[str, str]] = {
    "the-test": "The test",
    "test-failed": "This check failed: {statement}",
    "test-place": "The test was at: {statement}",
    "test-case": "In the case: {case}",
    "test-skipped": "This test was skipped or ended early, so it is not passed.",
    "test-skipped-on-line": (
        "This test was skipped or ended early on line {line}, so it is not passed."
    ),
    "test-skipped-in-file": (
        "This test was skipped or ended early on line {line} of {file}, so it is not passed."
    ),
}
