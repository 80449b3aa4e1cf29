"""What a seat has seen of the cards."""

from rummy_tutor.engine.cards import Card
from rummy_tutor.engine.events import Act
from rummy_tutor.engine.view import View

_PICKS = (Act.TOOK, Act.CLAIMED)
_LOSSES = (Act.DISCARDED, Act.LAID_OFF, Act.SWAPPED)


def cards_on_show(view: View) -> list[Card]:
    """The seat's hand, the discards and the melds."""
    return [*view.hand, *view.discards, *[card for meld in view.melds for card in meld.cards]]


def seen_cards(view: View) -> list[Card]:
    """Every card that cannot come from the draw pile: those on show, and opponents' picks."""
    picked = [card for seat, cards in enumerate(picks(view)) if seat != view.seat for card in cards]
    return cards_on_show(view) + picked


def picks(view: View) -> list[list[Card]]:
    """For each seat, the cards that it got face up and has not been seen to part with."""
    known: list[list[Card]] = [[] for _ in view.down]
    for act, seat, card, _, melds, _, _, freed in view.history:
        if act in _PICKS and card:
            known[seat].append(card)
        elif act in _LOSSES and card in known[seat]:
            known[seat].remove(card)
        if freed:
            known[seat].append(freed)
        elif act is Act.LAID_DOWN:
            for laid in (card for meld in melds for card in meld.cards):
                if laid in known[seat]:
                    known[seat].remove(laid)
    return known
