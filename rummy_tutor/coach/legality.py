"""Why a legal move is legal."""

from rummy_tutor.coach import phrases
from rummy_tutor.coach.messages import Message, say
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.cards import JOKER
from rummy_tutor.engine.moves import (
    ALLOW,
    BUY,
    DRAW,
    KNOCK,
    NEXT,
    REFUSE,
    TAKE,
    Add,
    Discard,
    Lay,
    Move,
    Swap,
)
from rummy_tutor.engine.state import Phase
from rummy_tutor.engine.view import View


def why_legal(view: View, move: Move, names: Names) -> tuple[Message, str]:
    """The sentence, and the clause that allows the move."""
    clauses = view.rules.clauses
    if isinstance(move, Discard):
        if len(view.hand) == 1:
            return say("legality.last-card", card=move.card), clauses.going_out
        return say("legality.discard", card=move.card), "B4"
    if isinstance(move, Lay):
        clause = clauses.final if view.contract.whole_hand else "B6"
        return say("legality.lay-down", contract=phrases.contract(view.contract)), clause
    if isinstance(move, Add):
        return _why_it_fits(view, move, names), "B7"
    if isinstance(move, Swap):
        return say("legality.swap", card=move.card), "B12"
    return _why_call(view, move, names)


def _why_it_fits(view: View, move: Add, names: Names) -> Message:
    meld = view.melds[move.meld - 1]
    target = phrases.owned_meld(view, meld, names)
    if move.card == JOKER:
        return say("legality.lay-off-joker", meld=target)
    return say("legality.lay-off", kind=meld.kind, card=move.card, meld=target)


def _why_call(view: View, move: Move, names: Names) -> tuple[Message, str]:
    clauses, top, claim = view.rules.clauses, view.live_discard, phrases.claim(view.rules)
    if move == NEXT:
        return say("legality.next"), "B15"
    if move == DRAW:
        return say("legality.draw"), "B4"
    if move == TAKE:
        return say("legality.take", card=top), "B4"
    if move in (BUY, KNOCK):
        left = view.claims_left(view.seat)
        return say("legality.claim", claim=claim, left=left, card=top), clauses.claim
    if move in (ALLOW, REFUSE) and view.knocker is not None:
        return say("legality.answer", knocker=names[view.knocker], card=top), clauses.claim
    if view.phase is Phase.OFFER:
        return say("legality.pass", claim=claim), clauses.claim_order
    return say("legality.only-jokers"), clauses.joker_discard
