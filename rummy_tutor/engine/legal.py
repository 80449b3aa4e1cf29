"""The legal moves, but for lay-downs: those are too many to list, so the solver picks them."""

from rummy_tutor.engine.layoffs import lay_offs_on, swap_places
from rummy_tutor.engine.moves import ALLOW, DRAW, NEXT, PASS, REFUSE, TAKE, Add, Discard, Move, Swap
from rummy_tutor.engine.referee import claim_move, discardable, judge, may_lay_off
from rummy_tutor.engine.state import Phase
from rummy_tutor.engine.view import View


def plain_moves(view: View) -> list[Move]:
    if view.round_over:
        return [] if view.over else [NEXT]
    if view.waiting_on != view.seat:
        return []
    if view.phase is Phase.OFFER:
        return [claim_move(view), PASS]
    if view.phase is Phase.ANSWER:
        return _accepted(view, [ALLOW, REFUSE])
    if view.phase is Phase.DRAW:
        return _accepted(view, [DRAW, TAKE])
    discards: list[Move] = [Discard(card) for card in discardable(view)]
    return [*lay_offs(view), *swaps(view), *(discards or _accepted(view, [PASS]))]


def lay_offs(view: View) -> list[Add]:
    """The lay-offs open to the seat once it has drawn."""
    if not may_lay_off(view):
        return []
    cards = set(view.hand)
    return [
        move
        for number, meld in enumerate(view.melds, start=1)
        for move in lay_offs_on(meld, number, cards, view.rules)
    ]


def swaps(view: View) -> list[Swap]:
    if not view.rules.joker_swap:
        return []
    candidates = [
        Swap(card, number)
        for number, meld in enumerate(view.melds, start=1)
        for card in swap_places(meld, view.rules)
        if card in view.hand
    ]
    return [move for move in candidates if judge(view, move) is None]


def _accepted(view: View, moves: list[Move]) -> list[Move]:
    return [move for move in moves if judge(view, move) is None]
