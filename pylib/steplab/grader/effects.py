"""What a program or a function does besides returning: what it prints, and the files it writes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from . import files, outputs
from .compare import Incomparable
from .failure import Failure
from .learner import Output, Program
from .lines import Leniency
from .messages import joined, say
from .transcript import Transcript


class Effects(NamedTuple):
    """Those that a criterion compares."""

    prints: bool
    writes: list[str]
    leniency: Leniency

    def record(self, solution: Program) -> dict[str, Any]:
        call, transcript = solution.last_call, solution.transcript
        recorded: dict[str, Any] = {"files": {name: files.read(name) for name in self.writes}}
        recorded["changed"] = [name for name in self.writes if files.has_changed(name)]
        for content in recorded["files"].values():
            outputs.within_limit(content or "", f"{call} writes")
        if self.prints:
            outputs.within_limit(transcript.printed, f"{call} prints")
            recorded["transcript"] = transcript.as_data()
        return recorded

    def require_some(self, recorded: list[dict[str, Any]]) -> None:
        """Where the solution does nothing in any case, so could the learner."""
        for name in self.writes:
            if all(each["files"][name] is None for each in recorded):
                raise Incomparable(f"the solution never writes {name}. Correct writes=")
            if not any(name in each["changed"] for each in recorded):
                raise Incomparable(
                    f"the lab's folder has {name} just as the solution leaves it. Delete that file"
                )
        printed = (each["transcript"][0].strip() for each in recorded)
        if self.prints and not self.writes and not any(printed):
            raise Incomparable(
                "the solution prints nothing but prompts, so there is no output to compare"
            )

    def attempt(self, program: Program, recorded: dict[str, Any]) -> None:
        if self.prints:
            expect_printed(program, Transcript.of_data(recorded["transcript"]), self.leniency)
        call = str(program.last_call)
        for name, ours in recorded["files"].items():
            theirs = files.read(name)
            if theirs is None and ours is not None:
                others = [other for other in files.new_names() if other not in self.writes]
                instead = say("wrote-elsewhere", file=others[0]) if others else ""
                message = joined(say("wrote-no-file", call=call, file=name), instead)
                raise Failure(message, cause="wrong-output").marked({"": "no file"})
            if theirs is not None and ours is None:
                message = say("wrote-a-file", call=call, file=name)
                raise Failure(message, cause="wrong-output").marked({"": "a file"})
            failure = outputs.written_mismatch(call, name, theirs or "", ours or "", self.leniency)
            if failure:
                raise failure


def effects(
    prints: bool,
    writes: str | Sequence[str],
    ignore_case: bool,
    ignore_spacing: bool,
    numbers_by_value: bool,
    tolerance: float | None,
) -> Effects:
    """From a criterion's options. A `tolerance` can only be meant for numbers' values."""
    by_value = numbers_by_value or tolerance is not None
    names = [writes] if isinstance(writes, str) else list(writes)
    return Effects(prints, names, Leniency(ignore_case, ignore_spacing, by_value, tolerance))


def expect_printed(program: Program, ours: Transcript, leniency: Leniency) -> None:
    call, theirs = program.last_call, program.transcript
    assert call is not None
    if not (failure := outputs.printed_mismatch(str(call), theirs, ours, leniency)):
        return
    note = ""
    if (
        call.result is not None
        and not isinstance(call.result, Output)
        and not theirs.printed.strip()
    ):
        note = say("returns-instead")
    elif (read := _lines_read(theirs)) < (due := _lines_read(ours)):
        note = say("read-too-little", actual=read, count=due) if read else _why_unread(program)
    failure.message = joined(failure.message, note)
    raise failure


def _why_unread(program: Program) -> str:
    is_idle = program.has_run and not program.printed
    asks = is_idle and any("input(" in source for source in program.sources.values())
    return say("input-unreached" if asks else "read-nothing")


def _lines_read(transcript: Transcript) -> int:
    return sum(turn.answer is not None for turn in transcript.turns)
