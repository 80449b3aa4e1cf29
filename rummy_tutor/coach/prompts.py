"""The one line that says what to do now."""

from rummy_tutor.coach import words
from rummy_tutor.coach.narration import winner_words
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.legal import plain_moves
from rummy_tutor.engine.moves import PASS, REFUSE, Discard
from rummy_tutor.engine.referee import may_lay_off
from rummy_tutor.engine.rules import Claim
from rummy_tutor.engine.state import Phase
from rummy_tutor.engine.view import View


def prompt(view: View, names: Names) -> str:
    """It tells the rules' demands and never what the hand could do, so it is no aid."""
    if view.over:
        return winner_words(view, names)
    if view.waiting_on is None:
        return "The round is over. Look at the hands, then deal the next one."
    if view.waiting_on != view.seat:
        return _waiting(view, names[view.waiting_on])
    top = view.live_discard
    if view.phase is Phase.OFFER:
        return _offer(view)
    if view.knocker is not None:
        if REFUSE not in plain_moves(view):
            return f"{names[view.knocker]} knocks for {top}, and this knock must be allowed."
        return f"{names[view.knocker]} knocks for {top}. Allow it, or refuse?"
    if view.phase is Phase.PLAY:
        return _after_the_draw(view)
    if view.must_take:
        return f"You refused the knock, so take {top}."
    return f"Your turn: draw from the pile, or take {top}." if top else "Your turn: draw a card."


def _waiting(view: View, name: str) -> str:
    if view.phase is Phase.OFFER:
        return f"{name} may {view.rules.claim} or pass…"
    if view.phase is Phase.ANSWER:
        return f"{name} is answering the knock…"
    return f"{name} is playing…"


def _offer(view: View) -> str:
    top, penalty = view.live_discard, view.rules.penalty_cards
    question = f"Buy {top}?" if view.rules.claim is Claim.BUY else f"Knock for {top}?"
    if not penalty:
        return question
    return f"{question} It comes with {words.spelt(penalty, 'extra card')} from the pile."


def _after_the_draw(view: View) -> str:
    moves = plain_moves(view)
    if PASS in moves:
        return "You hold only jokers, which cannot be thrown. Pass to end your turn."
    if not any(isinstance(move, Discard) for move in moves):
        return "You hold only jokers, which cannot be thrown. Lay them off."
    if len(view.hand) == 1:
        return "Throw your last card to go out."
    if may_lay_off(view):
        return "Lay off any cards that fit, then throw one to end your turn."
    if not view.turn_has_draw:
        return "You start, with an extra card as your draw. Throw one card."
    if view.is_down or view.in_first_cycle:
        return "Throw one card to end your turn."
    if view.contract.whole_hand:
        return "Lay down your whole hand if it all fits, or throw one card."
    return "Lay down your contract if you have it. Throw one card to end your turn."
