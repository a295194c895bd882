"""A recording's chunks, played forwards into plain data. The page's own replay is in tests/site."""

from typing import NamedTuple

from steplab.checking import recording
from steplab.engine import workspaces
from steplab.engine.jobs import of_type

KINDS = ["line", "item", "return", "yield", "raise"]


class Step(NamedTuple):
    kind: str
    line: int
    stack: list[str]
    variables: dict[str, str]
    """Written out, with the call's own over its file's."""
    numbers: dict[str, int | str]
    printed: str


class Recording:
    def __init__(self, events):
        self.events = events
        chunks = [event["chunk"] for event in of_type(events, "steps")]
        first = max((at for at, chunk in enumerate(chunks) if chunk["first"]), default=0)
        self.chunks = chunks[first:]
        self.limit = self.chunks[-1]["limit"] if chunks else None
        flat = self.all("steps")
        self.lines = flat[2::3]
        self.calls = {number: rest for number, *rest in self.all("calls")}
        self._steps = list(zip(flat[::3], flat[1::3], self.lines, strict=True))
        self._objects = {number: rest for number, *rest in self.all("objects")}

    def all(self, field):
        return [entry for chunk in self.chunks for entry in chunk[field]]

    def one(self, kind):
        return next(iter(of_type(self.events, kind)), None)

    def __len__(self):
        return len(self._steps)

    def __getitem__(self, index):
        index = range(len(self))[index]
        kind, call, line = self._steps[index]
        owners, stack = (self.calls[call][1], call), []
        while call:
            stack.insert(0, self.calls[call][3])
            call = self.calls[call][0]
        own, items = {owner: {} for owner in owners}, {}
        for step, owner, name, value in self.all("variables"):
            if step <= index and owner in own:
                own[owner][name] = value
        for step, number, _, at, removed, added in self.all("edits"):
            if step <= index:
                items.setdefault(number, [])[at : at + removed] = added
        numbers = {n: v for each in own.values() for n, v in each.items() if v is not None}
        written = {name: self._written(value, items, ()) for name, value in numbers.items()}
        output = [(k, text) for step, k, text in self.all("output") if step <= index]
        printed = "".join(text for k, text in output if k in ("out", "typed"))
        return Step(KINDS[kind], line, stack, written, numbers, printed)

    def _written(self, value, items, within):
        if isinstance(value, str):
            return value
        form, name, *_ = self._objects[value]
        if value in within or value not in items:
            return f"<{name}>"
        parts = [self._written(item, items, (*within, value)) for item in items[value]]
        if form in ("dict", "object"):
            parts = [f"{key}: {item}" for key, item in zip(parts[::2], parts[1::2], strict=True)]
        opening, closing = {"list": "[]", "tuple": "()", "array": "[]"}.get(form, "{}")
        return f"{name * (name != form)}{opening}{', '.join(parts)}{closing}"


def step_through(lab, code, **options):
    program = {"files": lab.files(code), "entry": lab.exercise.entry}
    job = {"kind": "run", **program, "typed": "", "seed": 0, "steps": "all", **options}
    return Recording(lab.engine.ask(job, workspaces.of_exercise(lab.exercise))["events"])


def step_through_case(lab, code, **options):
    """Checks `code`, and gives its first failed result with the recording of that case."""
    recorded, files = lab.record(), lab.files(code)
    results = recording.check(lab.engine, recorded, files)["report"]["results"]
    failed = next(result for result in results if result["status"] == "failed")
    job = {**recording.check_job(recorded, files), "kind": "step", "earlier": {}, **options}
    job |= {"criterion": failed["id"], "case": failed["case"]}
    return failed, Recording(lab.engine.ask(job, recorded["workspace"])["events"])
