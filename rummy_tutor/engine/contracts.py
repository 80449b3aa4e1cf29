"""What a round asks a player to lay down."""

from dataclasses import dataclass
from enum import StrEnum

from rummy_tutor.engine.drawable import Drawable


class Kind(StrEnum):
    SET = "set"
    RUN = "run"
    PAIR = "pair"


SMALLEST = {Kind.SET: 3, Kind.RUN: 4, Kind.PAIR: 2}
LONGEST_RUN = 13


@dataclass(frozen=True, slots=True)
class Need:
    """One meld of a contract, with its least number of cards."""

    kind: Kind
    size: int

    def __str__(self) -> str:
        return "pair" if self.kind is Kind.PAIR else f"{self.kind} of {self.size}"


@dataclass(frozen=True, slots=True)
class Contract(Drawable):
    needs: tuple[Need, ...]
    whole_hand: bool = False
    """A final: every card goes down at once, with no discard."""

    @property
    def size(self) -> int:
        """The fewest cards that can meet it."""
        return sum(need.size for need in self.needs)

    def __str__(self) -> str:
        return ", ".join(map(str, self.needs)) + (", whole hand" if self.whole_hand else "")


def set_of(size: int) -> Need:
    return Need(Kind.SET, size)


def run_of(size: int) -> Need:
    return Need(Kind.RUN, size)


PAIR = Need(Kind.PAIR, 2)
