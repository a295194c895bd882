"""Words a message in one language, or in English where that has no translation."""

from collections.abc import Mapping, Sequence
from typing import Any

from .english import ENGLISH


class Language:
    """Takes what `Catalogue.for_feedback` gives. With nothing, it is English."""

    def __init__(
        self,
        messages: Mapping[str, str | list[str]] | None = None,
        plurals: Sequence[int] = (),
        signs: str = ",.",
    ) -> None:
        self.messages = messages or {}
        self._plurals = plurals
        self._signs = str.maketrans(",.", signs)

    def words(self, name: str, params: Mapping[str, Any]) -> str:
        template = self.messages.get(name)
        if template is None:
            english: str | tuple[str, str] = ENGLISH[name]
            if isinstance(english, str):
                return english.format_map(params)
            return english[0 if params["count"] == 1 else 1].format_map(params)
        if isinstance(template, list):
            count = int(abs(params["count"]))  # A lab may write a budget as 1e6.
            template = template[self._plurals[count if count < 200 else 100 + count % 100]]
        return template.format_map(
            {
                key: _Number(value, self._signs) if isinstance(value, int | float) else value
                for key, value in params.items()
            }
        )


class _Number:
    """`{count:,}` and `{share:.1%}` take the language's signs. A bare `{index}` is Python's."""

    def __init__(self, value: float, signs: dict[int, int]) -> None:
        self._value, self._signs = value, signs

    def __format__(self, spec: str) -> str:
        written = format(self._value, spec)
        return written.translate(self._signs) if spec else written
