"""Why a legal move is legal."""

from rummy_tutor.coach import phrases
from rummy_tutor.coach.messages import Message, say
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.layoffs import freed_by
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
    if isinstance(move, Lay) and view.is_down:
        return say("legality.further-melds"), "F15"
    if isinstance(move, Lay):
        clause = clauses.final if view.contract.whole_hand else "B6"
        return say("legality.lay-down", contract=phrases.contract(view.contract)), clause
    if isinstance(move, Add):
        return _why_it_fits(view, move, names), "B7"
    if isinstance(move, Swap):
        freed = freed_by(move, view.melds, view.rules)
        return say("legality.swap", card=move.card, freed=freed), "B12"
    return _why_call(view, move, names)


def _why_it_fits(view: View, move: Add, names: Names) -> Message:
    meld = view.melds[move.meld - 1]
    target = phrases.owned_meld(view, meld, names)
    if view.rules.is_wild(move.card):
        return say("legality.lay-off-joker", card=move.card, meld=target)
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
        left = "any" if view.claims_allowed is None else view.claims_left(view.seat)
        return say("legality.claim", claim=claim, left=left, card=top), clauses.claim
    if move in (ALLOW, REFUSE) and view.knocker is not None:
        return say("legality.answer", knocker=names[view.knocker], card=top), clauses.claim
    if view.phase is Phase.OFFER:
        return say("legality.pass", claim=claim), clauses.claim_order
    return say("legality.only-jokers", wild_twos=bool(view.rules.wild_twos)), clauses.joker_discard
