"""Names of seats, and English for numbers and lists. The sentences are in `catalogue/`."""

from collections.abc import Iterable, Sequence

Names = Sequence[str]
"""A name for each seat."""

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"),
)
_SEAT_NAMES = ("Robin", "Otter", "Badger", "Heron", "Lynx", "Puffin", "Moose", "Finch")


def seat_names(players: int) -> tuple[str, ...]:
    return _SEAT_NAMES[:players]


def number_word(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def counted(number: int, noun: str) -> str:
    """ "1 card", "12 points"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def spelt(number: int, noun: str) -> str:
    """ "one card", "two sets"."""
    return f"{number_word(number)} {noun}" + ("" if number == 1 else "s")


def listed(items: Iterable[object], last: str = "and") -> str:
    words = list(map(str, items))
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def opening(phrase: str) -> str:
    """The phrase at the start of a sentence; `str.capitalize` would spoil its cards."""
    return phrase[:1].upper() + phrase[1:]


def in_sentences(names: Names) -> list[str]:
    """The names, isolated so that a page never draws one as a card or a glossary word."""
    return [
        "\u2068" + name.replace("\u2068", "").replace("\u2069", "") + "\u2069" for name in names
    ]
