"""Everything that a player can do. Each move prints in the notation."""

from dataclasses import dataclass

from rummy_tutor.engine.cards import Card
from rummy_tutor.engine.drawable import Drawable
from rummy_tutor.engine.melds import Group, Written, cards_of


class _Printed(Drawable):
    __slots__ = ()

    def __repr__(self) -> str:
        return f"<{self}>"


@dataclass(frozen=True, slots=True, repr=False)
class Call(_Printed):
    """A move of one word."""

    word: str

    def __str__(self) -> str:
        return self.word


@dataclass(frozen=True, slots=True, repr=False)
class Lay(_Printed):
    groups: tuple[Group, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for group in self.groups for card in cards_of(group))

    def __str__(self) -> str:
        return "lay " + " | ".join(" ".join(map(str, group)) for group in self.groups)


@dataclass(frozen=True, slots=True, repr=False)
class Add(_Printed):
    card: Card
    meld: int
    """Counted from 1, in the order laid."""
    stands_for: Card | None = None

    def __str__(self) -> str:
        return f"add {Written(self.card, self.stands_for)} to {self.meld}"


@dataclass(frozen=True, slots=True, repr=False)
class Swap(_Printed):
    card: Card
    meld: int

    def __str__(self) -> str:
        return f"swap {self.card} in {self.meld}"


@dataclass(frozen=True, slots=True, repr=False)
class Discard(_Printed):
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


Move = Call | Lay | Add | Swap | Discard

CALLS = tuple(map(Call, ["draw", "take", "buy", "knock", "pass", "allow", "refuse", "next"]))
DRAW, TAKE, BUY, KNOCK, PASS, ALLOW, REFUSE, NEXT = CALLS


class Moves(Drawable, tuple[Move, ...]):
    """Moves, as shown to a user."""

    __slots__ = ()

    def __contains__(self, move: object) -> bool:
        return str(move) in map(str, self)

    def __str__(self) -> str:
        return "\n".join(map(str, self))
