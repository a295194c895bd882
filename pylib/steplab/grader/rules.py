"""A criterion on how the code is written."""

import ast
from collections.abc import Mapping, Sequence
from typing import Any, Unpack

from . import constructs
from .cases import Case
from .criteria import Criterion, Options
from .failure import Failure
from .learner import Program
from .location import Location
from .messages import joined, say, say_at
from .naming import naming_advice
from .scopes import Reading


class code_rule(Criterion):
    """The code must use none of `forbids`, and each of `requires`.

        by_hand = code_rule("Sorts by hand", forbids=["sorted", ".sort", "import heapq"])
        recursive = code_rule("Recurses", forbids=["loop"], requires=["recursion"], within="total")

    `within` narrows that to one function, class or method, with the helpers that it uses.
    """

    judges = ("source",)

    def __init__(
        self,
        title: str,
        *,
        forbids: Sequence[str] = (),
        requires: Sequence[str] = (),
        within: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(title, [()], options)
        if isinstance(forbids, str) or isinstance(requires, str):
            raise TypeError("forbids and requires are lists: put square brackets round them")
        self.forbids = [constructs.valid(item) for item in forbids]
        self.requires = [constructs.valid(item) for item in requires]
        if not self.forbids and not self.requires:
            raise TypeError(f"{title!r} is a rule about nothing: add forbids= or requires=")
        self.within = within

    def attempt(self, program: Program, case: Case, recorded: Any) -> None:
        sources = program.sources
        reading = Reading({f: _tree(f, sources) for f in sources if f.endswith(".py")})
        parts: list[ast.AST] = list(reading.trees.values())
        if self.within:
            parts = constructs.reachable(reading, _definitions(reading, self.within))
        broken = [
            (
                Location(reading.files[node], getattr(node, "lineno", 1), len(sources) == 1),
                item,
                node,
            )
            for item in self.forbids
            for node in constructs.uses(reading, item, parts, wanted=False)
        ]
        if broken:
            location, item, node = min(broken, key=lambda each: each[0])
            line = sources[location.file].split("\n")[location.line - 1].strip()[:200]
            construct = constructs.in_words(item, node)
            message: str = say_at("forbidden", location, construct=construct, source=line)
            failure = Failure(message, cause="rule").marked({"": f"uses {item}"})
            failure.location = location
            raise failure
        for item in self.requires:
            if not constructs.uses(reading, item, parts, wanted=True):
                subject = self.within or say("your-code")
                message = joined(
                    say(f"required-{constructs.kind_of(item)}", subject=subject, name=item),
                    say("recursion-means") if item == "recursion" else "",
                )
                raise Failure(message, cause="rule").marked({"": f"lacks {item}"})


def _tree(file: str, sources: Mapping[str, str]) -> ast.Module:
    try:
        return ast.parse(sources[file])
    except (SyntaxError, ValueError) as error:
        location = Location(file, getattr(error, "lineno", None) or 1, len(sources) == 1)
        raise Failure(say_at("file-unreadable", location), cause="error") from None


def _definitions(reading: Reading, name: str) -> list[ast.AST]:
    module, _, member = name.partition(".")
    if not member or module not in reading.modules:
        module, member = next(iter(reading.modules)), name
    found = reading.named(member, module)
    if not found:
        known = reading.scopes[reading.trees[reading.modules[module]]].bindings
        message = say("no-name", name=member, advice=naming_advice(member, known))
        raise Failure(message, cause="missing-name")
    return found
