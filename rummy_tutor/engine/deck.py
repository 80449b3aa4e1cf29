"""The cards that a game is played with, and which of them are wild."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from rummy_tutor.engine.cards import CLUBS, JOKER, REAL_CARDS, SPADES, SUITS, Card, card_of

WildTwos = bool | Literal["black"]

WILDS: dict[WildTwos, frozenset[Card]] = {
    False: frozenset([JOKER]),
    "black": frozenset([JOKER, card_of(2, CLUBS), card_of(2, SPADES)]),
    True: frozenset([JOKER, *(card_of(2, suit) for suit in SUITS)]),
}


@dataclass(frozen=True)
class Deck:
    packs: int
    jokers: int
    wilds: frozenset[Card] = WILDS[False]

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """In the order that every seed's shuffle starts from."""
        return REAL_CARDS * self.packs + (JOKER,) * self.jokers

    @cached_property
    def wild_mask(self) -> int:
        """Bit `card` is set for each wild card."""
        return sum(1 << card for card in self.wilds)

    @property
    def wild_count(self) -> int:
        return sum(map(self.copies, self.wilds))

    def copies(self, card: Card) -> int:
        return self.jokers if card.is_joker else self.packs


USUAL_DECK = Deck(packs=2, jokers=4)
LARGEST_DECK = Deck(packs=4, jokers=8, wilds=WILDS[True])
