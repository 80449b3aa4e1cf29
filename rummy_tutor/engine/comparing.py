"""Comparing cards, melds and moves with text, so that the answer is never silently false.

Equal things must hash alike. A move hashes as it prints, so it simply equals that text. A card
must hash as its number, or seeded games would vary with the order of sets; and no value can hash
as every spelling. Those comparisons answer rightly, and warn.
"""

import re
import warnings
from collections.abc import Callable
from typing import Any, TypeVar

from rummy_tutor.engine.errors import NotationError

Kind = TypeVar("Kind", bound=type)


class ComparisonWarning(UserWarning):
    """A value was compared with text that a set or a dict would not match it with."""


def compares_with_text(text_of: Callable[[Any], str] = str) -> Callable[[Kind], Kind]:
    """For a class that keeps its own hash. One that is a tuple also compares with a list."""

    def decorate(kind: Any) -> Any:
        equals, others = kind.__eq__, (str, list) if issubclass(kind, tuple) else str
        advice = f"Compare its text, as in str(card) == '3C', and not the {kind.__name__} itself."

        def compare(self: object, other: Any) -> Any:
            if not isinstance(other, others):
                return equals(self, other)
            if isinstance(other, list):
                return equals(self, tuple(other))
            _warn(advice, stacklevel=3)
            return _says(text_of(self), other)

        kind.__eq__, kind.__ne__ = compare, object.__ne__
        return kind

    return decorate


def is_move(printed: str, text: str) -> bool:
    """Whether `text` is the move that prints so. Only plainly another move gets no warning."""
    from rummy_tutor.engine.notation import read_move

    if text == printed:
        return True
    try:
        text = str(read_move(text))
        if sorted(_unnamed(text).split()) != sorted(_unnamed(printed).split()):
            return False
    except NotationError:
        pass
    _warn("Write the text as str(move) prints it, as in 'take' or 'discard KS'.", stacklevel=4)
    return _says(printed, text)


def _warn(advice: str, stacklevel: int) -> None:
    reason = "This comparison reads the text, which a set or a dict would not."
    warnings.warn(f"{reason} {advice}", ComparisonWarning, stacklevel)


def _says(printed: str, text: str) -> bool:
    return _plainly(text) == _plainly(printed if "=" in text else _unnamed(printed))


def _unnamed(text: str) -> str:
    """Without saying what its wild cards stand for."""
    return re.sub(r"=\S+", "", text)


def _plainly(text: str) -> list[list[str]]:
    """One spelling. In a lay-down, order matters only within a meld that has a joker."""
    from rummy_tutor.engine.notation import card_or_none

    groups = [
        [str(card_or_none(word) or word.upper()) for word in re.findall(r"[^\s,=]+", part)]
        for part in text.removeprefix("lay ").split("|")
    ]
    if text.startswith("lay "):
        return sorted(group if "JK" in group else sorted(group) for group in groups)
    return groups
