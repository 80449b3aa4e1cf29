"""Everything that a player can do. Each move prints in the notation."""

from dataclasses import dataclass

from rummy_tutor.engine.cards import Card
from rummy_tutor.engine.comparing import compares_with_text, is_move
from rummy_tutor.engine.drawable import Drawable
from rummy_tutor.engine.melds import Group, Written, cards_of


class _Printed(Drawable):
    __slots__ = ()

    def __repr__(self) -> str:
        return f"<{self}>"

    def __eq__(self, other: object) -> bool:
        if type(other) is type(self):
            return self is other or str(self) == str(other)
        return is_move(str(self), other) if isinstance(other, str) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))


@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Call(_Printed):
    """A move of one word."""

    word: str

    def __str__(self) -> str:
        return self.word


@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Lay(_Printed):
    groups: tuple[Group, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for group in self.groups for card in cards_of(group))

    def __str__(self) -> str:
        return "lay " + " | ".join(" ".join(map(str, group)) for group in self.groups)


@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Add(_Printed):
    card: Card
    meld: int
    """Counted from 1, in the order laid."""
    stands_for: Card | None = None

    def __str__(self) -> str:
        return f"add {Written(self.card, self.stands_for)} to {self.meld}"


@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Swap(_Printed):
    card: Card
    meld: int

    def __str__(self) -> str:
        return f"swap {self.card} in {self.meld}"


@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Discard(_Printed):
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


Move = Call | Lay | Add | Swap | Discard

CALLS = tuple(map(Call, ["draw", "take", "buy", "knock", "pass", "allow", "refuse", "next"]))
DRAW, TAKE, BUY, KNOCK, PASS, ALLOW, REFUSE, NEXT = CALLS


@compares_with_text()
class Moves(Drawable, tuple[Move, ...]):
    """Moves, as shown to a user."""

    __slots__ = ()

    def __str__(self) -> str:
        return "\n".join(map(str, self))
