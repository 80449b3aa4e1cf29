"""Contracts and card points, as a rules file writes them."""

import re
from collections.abc import Mapping

from rummy_tutor.engine.cards import RANK_LETTERS, RANKS
from rummy_tutor.engine.contracts import SMALLEST, Contract, Kind, Need
from rummy_tutor.engine.errors import SetupError
from rummy_tutor.engine.rules import Rules

MOST_ROUNDS = 30
MOST_MELDS = 5
MOST_POINTS = 1000

_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve thirteen"
_NUMBERS = {word: n for n, word in enumerate(_NUMBER_WORDS.split(), start=1)} | {"a": 1}
_RANK_NAMES = (
    {RANK_LETTERS[rank].lower(): rank for rank in RANKS}
    | {word: rank for word, rank in _NUMBERS.items() if 2 <= rank <= 10}
    | {"jack": 11, "queen": 12, "king": 13, "ace": 14}
)
_MELD = re.compile(r"(?:(\w+) )?(set|run|pair)s?(?: of (\w+))?")
_OF_A_KIND = re.compile(r"(?:(\w+) )?(\w+?)s? of a kind")


class RulesError(SetupError):
    """House rules that cannot be read or played."""


def read_contracts(value: object) -> tuple[Contract, ...]:
    if not isinstance(value, list) or not value or not all(isinstance(c, str) for c in value):
        raise RulesError('contracts is a list with a text for each round: ["2 sets", "2 runs"].')
    if len(value) > MOST_ROUNDS:
        raise RulesError(f"contracts lists {len(value)} rounds; the limit is {MOST_ROUNDS}.")
    return tuple(_read_contract(text, round) for round, text in enumerate(value, start=1))


def read_points(value: object, base: Rules) -> tuple[int, ...]:
    if not isinstance(value, Mapping):
        raise RulesError('points is a table of ranks, such as points = { "2-9" = 5, ace = 15 }.')
    points: dict[int, int] = {}
    for ranks, worth in value.items():
        for rank in _read_ranks(str(ranks)):
            if rank in points:
                raise RulesError(f"points gives the {RANK_LETTERS[rank]} a value twice.")
            points[rank] = whole_number(f"points for {ranks!s:.20}", worth, 0, MOST_POINTS)
    return tuple(points.get(rank, old) for rank, old in zip(RANKS, base.points, strict=True))


def write_points(points: tuple[int, ...], base: Rules) -> dict[str, int]:
    compared = zip(RANKS, points, base.points, strict=True)
    return {RANK_LETTERS[rank]: new for rank, new, old in compared if new != old}


def whole_number(name: str, value: object, least: int, most: int) -> int:
    number = _number(value.strip().lower()) if isinstance(value, str) else value
    if type(number) is not int or not least <= number <= most:
        raise RulesError(f"{name} is a whole number from {least} to {most}, not {value!r:.40}.")
    return number


def _number(word: str) -> int | None:
    return int(word) if re.fullmatch("[0-9]{1,6}", word) else _NUMBERS.get(word)


def _read_contract(text: str, round: int) -> Contract:
    parts = [part.strip() for part in re.split(r"[,+&;]|\band\b", " ".join(text.lower().split()))]
    needs: list[Need] = []
    for part in parts:
        if part and part != "whole hand":
            count, need = _read_melds(part, round)
            if len(needs) + count > MOST_MELDS:
                raise RulesError(f"Round {round} has too many melds: the limit is {MOST_MELDS}.")
            needs += [need] * count
    if not needs:
        raise RulesError(f'Round {round} has no melds. Write, say, "set of 3, run of 4".')
    return Contract(tuple(needs), whole_hand="whole hand" in parts)


def _read_melds(part: str, round: int) -> tuple[int, Need]:
    count = size = None
    kind = Kind.SET
    if found := _MELD.fullmatch(part):
        kind = Kind(found[2])
        count, size = _number(found[1] or "1"), _number(found[3] or str(SMALLEST[kind]))
    elif found := _OF_A_KIND.fullmatch(part):
        count, size = _number(found[1] or "1"), _number(found[2])
    if not count or size is None:
        raise RulesError(
            f"Round {round}: {part!r:.40} is not a meld. Write melds like "
            '"2 sets", "run of 5" or "pair", with commas between; add "whole hand" for a final.'
        )
    if size < SMALLEST[kind] or (kind is Kind.PAIR and size != SMALLEST[kind]):
        raise RulesError(
            f"Round {round}: a {kind} of {size} cannot be played. A pair has two cards, "
            "a set three or more, and a run four or more."
        )
    return count, Need(kind, size)


def _read_ranks(text: str) -> range:
    names = re.split(r"-|–|\bto\b", text.lower().replace("_", " "))
    ends = [_RANK_NAMES.get(name.strip().removesuffix("s")) for name in names]
    low, high = ends[0], ends[-1]
    if low and high and len(ends) <= 2 and low <= high:
        return range(low, high + 1)
    if "joker" in text.lower() or text.lower() == "jk":
        raise RulesError("Set the joker's value with joker_points = 50, above [points].")
    raise RulesError(
        f"points: {text!r:.40} is not a rank. Write 2 to 10, J, Q, K or A, or a rising range like "
        '"2-9". If it is another setting, move it above the [points] line.'
    )
