"""Sentences about a teacher's tests, and the learner's own."""


def _placed(name: str, sentence: str) -> dict[str, str]:
    """The three forms that `say_at` chooses among."""
    places = {"": "", "-on-line": " on line {line}", "-in-file": " on line {line} of {file}"}
    return {name + form: sentence.replace("{place}", place) for form, place in places.items()}


SENTENCES: dict[str, str | tuple[str, str]] = {
    "the-test": "The test",  # The {subject} of "stopped" and "unfinished", in values.py
    # It follows "LookupError:".
    "test-not-made": "the tests are made from your file, and this one was not made",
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
    # {message} is whole sentences.
    "earlier-run": "In an earlier run of this test: {message}",
    # How two values differ. The left and the right side are for where neither is plainly theirs.
    "your-side": "Your code gave: {value}",
    "expected-side": "The test expects: {value}",
    "left-side": "The left side is: {value}",
    "right-side": "The right side is: {value}",
    "only-your-side": "Yours has this extra: {items}",
    "only-expected-side": "Missing from yours: {items}",
    "only-left-side": "Only the left side has: {items}",
    "only-right-side": "Only the right side has: {items}",
    "lines-your-side": "The number of lines is {yours:,} in yours, and should be {expected:,}.",
    "lines-left-side": "The number of lines is {yours:,} on the left, {expected:,} on the right.",
    "items-your-side": "The length is {yours:,} in yours, and should be {expected:,}.",
    "items-left-side": "The length is {yours:,} on the left, {expected:,} on the right.",
    "differ-on-line": "The first difference is on line {line:,} of the text.",
    "differ-at": "The first difference is at {path}.",
    "differ-at-end": "The only difference is in the line breaks at the end.",
    "inside": "The difference is inside {path}.",
    "other-keys": "The keys are not the same.",
    "other-types": "Their types differ: {yours} and {expected}.",
    "a-number": "number",  # For int or float, as {yours} or {expected} above
    "look-alike": "They look the same, but == finds them different.",
    "no-equality": "{owner} has no __eq__ method, so == asks whether they are one object.",
    "looks-for": "The test looks for: {value}",
    "line-not-found": "This line of it is not there: {value}",
    "nearest-line": "The nearest line of yours is: {value}",
    "should-not-hold": "The test expects not to find: {value}",
    "your-lines": "Your code gave:\n{lines}",
    "expects-in": "The test expects it to be in: {value}",
    "expects-not-in": "The test expects it not to be in: {value}",
    "expects-startswith": "The test expects it to start with: {value}",
    "expects-endswith": "The test expects it to end with: {value}",
    # {advice} is one of the two after these, or "similar-name" from values.py.
    "no-method-in-class": "Your class {owner} has no method called {name}. {advice}",
    "no-attribute-in-class": "Your class {owner} has no attribute called {name}. {advice}",
    "define-method-in-class": "Define it with def, indented inside the class.",
    "define-attribute-in-class": "Set it in __init__, as in self.{name} = ...",
    # A test that runs the learner's program.
    **_placed("input-ran-out", "Your code asked for more input{place} than the test gives."),
    "lines-given": ("The test types {count:,} line.", "The test types {count:,} lines."),
    "count-the-inputs": "Is there an input() too many, or a loop that should have ended?",
    **_placed("prompt-wanted", "The test expects input(){place} to have a prompt. Give it one."),
    **_placed("prompt-unwanted", "The test expects input(){place} to have no prompt. Remove it."),
    "other-command": (
        "A browser cannot run the command {command}. A test can only start Python on one program, "
        'as in subprocess.run([sys.executable, "main.py"], input=...), with no | or < in it.'
    ),
    "no-conversation": (
        "A test cannot talk to a program while it runs here. "
        "Give all of its input at once, with communicate(...) or input=."
    ),
    # The learner's own tests.
    "no-tests": (
        "pytest found no tests. A test is a function whose name starts with test_, "
        "with an assert in it."
    ),
    "skipped-tests": "All your tests are skipped or expected to fail, so they check nothing.",
    "empty-tests": (
        "Your tests are empty. In each, use something from {file}, and assert what should be true."
    ),
    **_placed("bare-asserts", "pytest found no tests: the assert{place} is outside any function."),
    **_placed(
        "outside-a-test", "An assert{place} fails on the correct {tested}, before any test can run."
    ),
    "move-into-a-test": (
        "Put each assert inside a function whose name starts with test_, as in def test_example():"
    ),
    **_placed("tests-not-loaded", "pytest could not load your tests, because of an error{place}."),
    "fails-on-correct": "Your test {test} fails on the correct {file}.",
    "test-line-on-line": "Line {line}: {statement}",
    "test-line-in-file": "Line {line} of {file}: {statement}",
    "correct-call": "{call} gives {value}.",
    "check-the-test": "A test must pass on correct code. Does it expect the right thing?",
    "no-fixture": (
        "It has a parameter called {name}, and nothing gives that a value. "
        "Remove it, or use @pytest.mark.parametrize."
    ),
    "module-unused": (
        "Your tests never use {file}, so they can find no bug in it. "
        "Import what you test, as in: from {module} import ..."
    ),
    "bugs-missed": (
        "A bug got through: your tests all pass on this wrong version of {file}.",
        "{count} bugs got through: your tests all pass on these wrong versions of {file}.",
    ),
    # {bug} is the teacher's description of it.
    "missed-bug": "• {bug}",
    "more-bugs": ("• And {count} more.", "• And {count} more."),  # Bugs
    # "They" are the learner's tests, and both numbers count bugs.
    "bugs-caught": "They catch {caught} of the {total}.",
    "add-a-test": (
        "Which test would pass on correct code, and fail on that?",
        "Which test would pass on correct code, and fail on the first of those?",
    ),
    "same-test-name": "Two functions are called {name}, so only the last of them runs. Rename one.",
    "not-asserted": "In {name}, nothing checks {comparison}. Write assert in front of it.",
    "asserts-a-tuple": "In {name}, assert (a, b) is always true. Remove the outer brackets.",
    "unrepeatable": (
        "Your tests passed on the correct {file}, and failed when they ran again: {error}\n"
        "Does a test leave something behind, such as a file?"
    ),
}
