"""Copies a test's imports, helpers and objects into the later cells that rely on them."""

import ast
import re

from . import syntax
from .model import Code, Master, Test
from .names import FILES, Definition, Names, use_of

_CHANGERS = {*dir(list), *dir(dict), *dir(set), "popleft", "appendleft"}


class Setups:
    def __init__(self, master: Master) -> None:
        self.master = master
        in_file = [s for code in master.code for s in syntax.statements(code.solution)]
        in_tests = [s for test in master.tests for s in syntax.statements(test.code)]
        self.names = Names(in_file)
        self.file_names = use_of(in_file).binds
        self.changers = _CHANGERS | {
            node.name
            for s in in_file + in_tests
            for node in ast.walk(s)
            if isinstance(node, Definition)
        }
        modules = Names(in_file + in_tests).modules | {"random", FILES}
        definitions = {s.name for s in in_file if isinstance(s, Definition)}
        self.objects = use_of(in_tests).binds - self.file_names - modules
        """Those that the tests make for themselves."""
        altered = {name for s in in_tests for name in self._altered_by(s)}
        self.state = altered & self.file_names - modules - definitions
        """The learner's objects that tests change."""

    def share(self) -> None:
        for index, part in enumerate(self.master.parts):
            if isinstance(part, Test):
                reads = use_of(syntax.statements(part.code)).reads
                state = self.names.reached(reads) & self.state
                if state or re.search(r"\.gc[af]\(", part.code):  # Plots close between tests.
                    part.options["afresh"] = True
                # Otter gives each test its own copy of the notebook's names.
                wanted = reads - self.file_names if self.master.tool == "Otter" else reads
                part.setup = "\n".join(self._setup(index, wanted | state, part.hidden))
            elif isinstance(part, Code):
                wanted = use_of(syntax.statements(part.solution)).reads - self.file_names
                setup = self._setup(index, wanted, hidden=False)
                part.starter = "\n".join([*setup, part.starter])
                part.solution = "\n".join([*setup, part.solution])

    def _setup(self, index: int, wanted: set[str], hidden: bool) -> list[str]:
        setup: list[str] = []
        seen = {self.master.parts[index].cell.number}
        for earlier in reversed(self.master.parts[:index]):
            if not wanted:
                break
            if isinstance(earlier, Code):
                wanted -= use_of(syntax.statements(earlier.solution)).binds
            elif isinstance(earlier, Test) and earlier.cell.number not in seen:
                if earlier.hidden and not hidden:
                    continue
                seen.add(earlier.cell.number)  # Its hidden version has its visible lines too.
                setup[:0] = self._making(earlier.code, wanted)
        return setup

    def _making(self, source: str, wanted: set[str]) -> list[str]:
        """The statements that make the `wanted` names. Those that they read are wanted in turn."""
        body, found = syntax.statements(source), []
        # A test that takes one of the learner's names away puts it back: there is nothing to copy.
        borrowed = use_of(body).reads & use_of(body).binds - self.objects
        for statement in reversed(body):
            use = use_of([statement])
            changed = self._altered_by(statement) & (self.objects | self.state) & wanted
            if not changed and not use.binds & wanted - borrowed:
                continue
            if isinstance(statement, ast.Assert):
                calls = (node for node in ast.walk(statement) if isinstance(node, ast.Call))
                found += [ast.unparse(call) for call in calls if self._altered_by(call) & changed][
                    :1
                ]
            else:
                span = syntax.lines_of(statement)
                lines = "\n".join(source.split("\n")[span.start : span.stop])
                is_alone = len(syntax.statements(lines)) == 1
                found.append(lines if is_alone else syntax.written(source, statement))
            wanted -= use.binds
            wanted |= use.reads
        return found[::-1]

    def _altered_by(self, node: ast.AST) -> set[str]:
        """A call of a library's method, as on a data frame, is taken to change nothing."""
        if isinstance(node, Definition):
            return set()
        use = use_of([node])
        alters = any(
            syntax.called(inner) in self.changers or isinstance(getattr(inner, "ctx", 0), ast.Store)
            for inner in ast.walk(node)
        )
        return (use.changes if alters else set()) | self.names.changed_by_calls(node)
