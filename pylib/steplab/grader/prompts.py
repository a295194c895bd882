"""Which text is only a prompt, where `print` may ask a question and `input` may show a result."""

import re
from collections.abc import Callable, Iterator
from itertools import takewhile

from .lines import Leniency, Line
from .transcript import Transcript, Turn

_LAST_LINE = re.compile(r"[^\n]*\S[^\S\n]*\n?\Z")
_LONGEST_PROMPT = 500

Test = Callable[[str], bool]


def readings(
    theirs: Transcript, ours: Transcript, leniency: Leniency
) -> Iterator[tuple[Transcript, Transcript]]:
    """The ways to read the two, from the most literal.

    What the solution prints counts, since "Too low, try again:" is a result. Only the question
    before its first input cannot be one.
    """
    yield theirs, ours
    if not theirs.turns and not ours.turns:
        return
    opening = _opening(ours)
    asked = _prompted(ours, lambda line: line == opening and _asks(line))
    for other in _distinct(ours, asked, _shown(ours, _among(theirs, leniency))):
        is_due = _among(other, leniency)
        for one in _distinct(theirs, _shown(theirs, is_due)):
            asking = _questioning(one, is_due, opening="")
            for reading in _distinct(one, asking, _questioning(one, is_due, _opening(one))):
                if reading is not theirs or other is not ours:
                    yield reading, other


def without_questions(theirs: Transcript) -> Transcript:
    """Where there is no solution's output to hold it against."""
    return _questioning(theirs, lambda line: False, _opening(theirs))


def may_ask(theirs: Transcript, line: Line) -> bool:
    """Whether this line was printed just before an `input()` that has no prompt."""
    end = line.start + len(line.text)
    turn = next((turn for turn in theirs.turns if turn.at >= end), None)
    return bool(turn and not _has_words(turn.prompt) and not theirs.printed[end : turn.at].strip())


def _questioning(theirs: Transcript, is_due: Test, opening: str) -> Transcript:
    """With the lines that ask as prompts, and `opening` too, wherever it is."""
    return _prompted(theirs, lambda line: (_asks(line) or line == opening) and not is_due(line))


def _prompted(whole: Transcript, is_prompt: Test) -> Transcript:
    """Takes a line that was printed just before a bare `input()` to be its prompt."""
    printed, turns, start = "", [], 0
    for at, prompt, answer in whole.turns:
        part, start = whole.printed[start:at], at
        if not _has_words(prompt) and (line := _last_line(part)) and is_prompt(line):
            part, prompt = part.removesuffix(line), line + prompt
        printed += part
        turns.append(Turn(len(printed), prompt, answer))
    return Transcript(printed + whole.printed[start:], turns)


def _shown(whole: Transcript, is_output: Test) -> Transcript:
    """Takes the first lines of a prompt, such as a menu, to have been printed."""
    printed, turns, start = "", [], 0
    for at, prompt, answer in whole.turns:
        printed, start = printed + whole.printed[start:at], at
        lines = prompt.splitlines(keepends=True)
        shown = "".join(takewhile(lambda line: line.isspace() or is_output(line), lines))
        if shown.strip():
            printed, prompt = printed + shown.removesuffix("\n") + "\n", prompt.removeprefix(shown)
        turns.append(Turn(len(printed), prompt, answer))
    return Transcript(printed + whole.printed[start:], turns)


def _among(whole: Transcript, leniency: Leniency) -> Test:
    lines = {leniency.summary(line) for line in set(whole.printed.split("\n"))}
    return lambda line: leniency.summary(line) in lines


def _distinct(*every: Transcript) -> list[Transcript]:
    return [each for index, each in enumerate(every) if each not in every[:index]]


def _opening(whole: Transcript) -> str:
    return _last_line(whole.printed[: whole.turns[0].at]) if whole.turns else ""


def _asks(line: str) -> bool:
    """Words with no line break after them look just like a prompt."""
    is_open = not line.endswith("\n") and _has_words(line) and not re.search(r"\d", line)
    return is_open or line.rstrip().endswith(("?", ":", ">", "？", "："))


def _has_words(prompt: str) -> bool:
    """Unlike "" and "> ", which leave the asking to a `print`."""
    return any(character.isalnum() for character in prompt)


def _last_line(text: str) -> str:
    found = _LAST_LINE.search(text[-_LONGEST_PROMPT:])
    return found[0] if found else ""
