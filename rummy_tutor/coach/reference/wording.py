"""How a clause is written down, before the rules in force choose its sentences."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from rummy_tutor.engine.rules import Rules


class Source(StrEnum):
    PRINTED = "printed"
    """The published game says so."""
    RULING = "ruling"
    """The published game leaves it open, and the tutor decides."""
    HOUSE = "house"
    """The rules in force differ from the game that they start from."""


class Topic(StrEnum):
    AIM = "aim"
    TURN = "turn"
    MELDS = "melds"
    JOKERS = "jokers"
    CONTRACTS = "contracts"
    LAYING = "laying"
    CLAIMS = "claims"
    GOING_OUT = "going-out"
    FINAL = "final"
    POINTS = "points"


@dataclass(frozen=True)
class Draft:
    source: Source
    ids: tuple[str, ...]
    """The line's sentences in the catalogue."""


@dataclass(frozen=True)
class Table:
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Wording:
    id: str
    topic: Topic
    lines: tuple[Draft, ...]
    picture: str = ""
    table: Callable[[Rules], Table] | None = None
    applies: Callable[[Rules], object] = lambda rules: True


def printed(*ids: str) -> Draft:
    return Draft(Source.PRINTED, ids)


def ruling(*ids: str) -> Draft:
    return Draft(Source.RULING, ids)


def house(*ids: str) -> Draft:
    return Draft(Source.HOUSE, ids)
