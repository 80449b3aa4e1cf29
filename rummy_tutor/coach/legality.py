"""Why a legal move is legal."""

from rummy_tutor.coach import words
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.cards import JOKER
from rummy_tutor.engine.contracts import Kind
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


def why_legal(view: View, move: Move, names: Names) -> tuple[str, str]:
    """The sentence, and the clause that allows the move."""
    clauses = view.rules.clauses
    if isinstance(move, Discard):
        if len(view.hand) == 1:
            return f"{move.card} is your last card, so throwing it goes out.", clauses.going_out
        return f"A turn ends with a discard, and {move.card} is yours to throw.", "B4"
    if isinstance(move, Lay):
        contract = words.contract_words(view.contract)
        clause = clauses.final if view.contract.whole_hand else "B6"
        return f"Those melds are the whole of this round's contract: {contract}.", clause
    if isinstance(move, Add):
        return _why_it_fits(view, move, names), "B7"
    if isinstance(move, Swap):
        return f"The joker stands for {move.card}, and this table lets you swap the two.", "B12"
    return _why_call(view, move, names)


def _why_it_fits(view: View, move: Add, names: Names) -> str:
    meld = view.melds[move.meld - 1]
    target = words.owned_meld_words(view, meld, names)
    if move.card == JOKER:
        return f"You have laid down, and a joker stands for any card, so it can join {target}."
    if meld.kind is Kind.RUN:
        return f"You have laid down, and {move.card} comes next in {target}."
    return f"You have laid down, and {move.card} has the same rank as {target}."


def _why_call(view: View, move: Move, names: Names) -> tuple[str, str]:
    rules, top = view.rules, view.live_discard
    if move == NEXT:
        return "The round is over, so the cards are shuffled and dealt again.", "B15"
    if move == DRAW:
        return "A turn starts with one new card, and it may come from the draw pile.", "B4"
    if move == TAKE:
        return f"On your turn you may take the top discard, {top}, instead of drawing.", "B4"
    if move in (BUY, KNOCK):
        left = words.spelt(view.claims_left(view.seat), rules.claim)
        asking = f"buy {top}" if move == BUY else f"knock for {top}"
        return f"You have {left} left, so you may {asking} out of turn.", rules.clauses.claim
    if move in (ALLOW, REFUSE) and view.knocker is not None:
        knocker = names[view.knocker]
        return f"It is your turn, so you decide whether {knocker} gets {top}.", rules.clauses.claim
    if view.phase is Phase.OFFER:
        return f"Nobody has to {rules.claim}, and passing is free.", rules.clauses.claim_order
    return (
        "You hold only jokers and none can be laid off, so the turn ends with no discard.",
        rules.clauses.joker_discard,
    )
