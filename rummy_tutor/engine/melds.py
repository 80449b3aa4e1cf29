"""Melds on the table, and groups of cards offered as melds."""

from dataclasses import dataclass
from typing import NamedTuple

from rummy_tutor.engine.cards import Card, Cards, card_of
from rummy_tutor.engine.comparing import compares_with_text
from rummy_tutor.engine.contracts import Kind
from rummy_tutor.engine.deck import USUAL_DECK
from rummy_tutor.engine.drawable import Drawable


class Written(NamedTuple):
    """A card as a player offers it: a wild card may name the card that it stands for."""

    card: Card
    stands_for: Card | None = None

    @property
    def face(self) -> Card:
        """The card that it counts as; a wild card is itself while that is open."""
        return self.stands_for or self.card

    def __str__(self) -> str:
        return f"{self.card}={self.stands_for}" if self.stands_for else str(self.card)


Group = tuple[Written, ...]


def cards_of(group: Group) -> tuple[Card, ...]:
    return tuple(written.card for written in group)


@compares_with_text()
@dataclass(frozen=True, slots=True, repr=False)
class Meld(Drawable):
    kind: Kind
    cards: tuple[Card, ...]
    """The card that lies in each place. A run's places rise."""
    rank: int
    """A set's rank, or where a run starts: 1 for a low ace."""
    suit: int | None = None
    owner: int | None = None
    wilds: frozenset[Card] = USUAL_DECK.wilds
    """The cards that are wild in this game."""

    @property
    def top_rank(self) -> int:
        return self.rank + len(self.cards) - 1 if self.kind is Kind.RUN else self.rank

    @property
    def jokers(self) -> int:
        """How many of its cards are wild."""
        return sum(map(self.wilds.__contains__, self.cards))

    @property
    def ranks(self) -> range:
        return range(self.rank, self.top_rank + 1)

    def is_wild(self, place: int) -> bool:
        return self.cards[place] in self.wilds

    def holding(self, cards: tuple[Card, ...], rank: int) -> "Meld":
        """The same meld, after a lay-off or a swap."""
        return Meld(self.kind, cards, rank, self.suit, self.owner, self.wilds)

    def stands_for(self, place: int) -> Card | None:
        """What the wild card at that place in a run is; a set's wild cards have no suit."""
        if self.suit is None or self.cards[place] not in self.wilds:
            return None
        return card_of(self.rank + place, self.suit)

    @property
    def written(self) -> Group:
        return tuple(Written(card, self.stands_for(place)) for place, card in enumerate(self.cards))

    def __str__(self) -> str:
        return " ".join(map(str, self.written))

    def __repr__(self) -> str:
        return f"<{self.kind} {Cards(self.cards)}>"


@compares_with_text()
class Melds(Drawable, tuple[Meld, ...]):
    """Melds in the order laid, as shown to a user."""

    __slots__ = ()

    def __str__(self) -> str:
        return " | ".join(map(str, self))
