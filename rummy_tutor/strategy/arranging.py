"""Putting a hand's cards into the slots of a template."""

from collections.abc import Sequence
from typing import NamedTuple

from rummy_tutor.engine.cards import Card, card_of
from rummy_tutor.engine.deck import Deck
from rummy_tutor.strategy.templates import Frame, Held, Template, held


class Slot(NamedTuple):
    """One place in a meld: a held card, or a gap."""

    card: Card | None
    rank: int
    """Where it lies; 1 is the low ace."""
    suit: int | None
    """None in a set, where any suit will do."""

    @property
    def stands_for(self) -> Card | None:
        """The one real card that belongs here; None in a set."""
        return None if self.suit is None else card_of(self.rank, self.suit)


def arrange(template: Template, hand: Sequence[Card], unseen: Held, deck: Deck) -> list[list[Slot]]:
    """Fill as many slots as can be, using earlier cards of `hand` by preference.

    Wild cards go to the gaps that the `unseen` cards are least likely to fill.
    """
    real = [card for card in hand if card not in deck.wilds]
    owners = _share_out(template, real)
    melds = [
        _slots(frame, [card for card, owner in zip(real, owners, strict=True) if owner == number])
        for number, frame in enumerate(template)
    ]
    room = [frame.joker_room for frame in template]
    gaps = _gaps_hardest_first(template, melds, unseen, held(real).others(deck))
    wilds = [card for card in hand if card in deck.wilds]
    for number, place in gaps:
        if wilds and room[number]:
            melds[number][place] = melds[number][place]._replace(card=wilds.pop(0))
            room[number] -= 1
    return melds


def _share_out(template: Template, cards: Sequence[Card]) -> list[int | None]:
    """The meld of each card, by augmenting paths.

    Every meld first gets the real cards that no wild card could replace, and only then the rest.
    """
    owners: list[int | None] = [None] * len(cards)

    def grow(number: int, tried: set[int]) -> bool:
        frame = template[number]
        mine = {card for card, owner in zip(cards, owners, strict=True) if owner == number}
        fitting = [
            place
            for place, card in enumerate(cards)
            if frame.mask >> card & 1
            and owners[place] != number
            and (frame.suit is None or card not in mine)
        ]
        for place in sorted(fitting, key=lambda place: owners[place] is not None):
            if place in tried:
                continue
            tried.add(place)
            loser, owners[place] = owners[place], number
            if loser is None or grow(loser, tried):
                return True
            owners[place] = loser
        return False

    for leave_to_jokers in (True, False):
        for number, frame in enumerate(template):
            wanted = frame.size - frame.joker_room * leave_to_jokers
            while owners.count(number) < wanted and grow(number, set()):
                pass
    return owners


def _slots(frame: Frame, cards: list[Card]) -> list[Slot]:
    if frame.suit is None:
        gaps = [None] * (frame.size - len(cards))
        return [Slot(card, frame.rank, None) for card in (*sorted(cards), *gaps)]
    wanted = {
        rank: card_of(rank, frame.suit) for rank in range(frame.rank, frame.rank + frame.size)
    }
    return [Slot(c if c in cards else None, rank, frame.suit) for rank, c in wanted.items()]


def _gaps_hardest_first(
    template: Template, melds: list[list[Slot]], unseen: Held, in_other_places: Held
) -> list[tuple[int, int]]:
    gaps = []
    wanted_before: list[int] = []
    for number, slots in enumerate(melds):
        for place, slot in enumerate(slots):
            if slot.card is None:
                mask = template[number].mask & (1 << slot.stands_for if slot.stands_for else -1)
                rivals = wanted_before.count(mask)
                wanted_before.append(mask)
                exists = in_other_places.copies(mask) > rivals
                gaps.append((exists, unseen.copies(mask) - rivals, number, place))
    return [(number, place) for _, _, number, place in sorted(gaps)]
