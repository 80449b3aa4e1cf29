"""The one line that says what to do now."""

from rummy_tutor.coach import phrases
from rummy_tutor.coach.messages import Message, say, sentences
from rummy_tutor.coach.narration import winner_words
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.legal import plain_moves
from rummy_tutor.engine.moves import PASS, REFUSE, TAKE, Discard
from rummy_tutor.engine.referee import may_lay_off
from rummy_tutor.engine.state import Phase
from rummy_tutor.engine.view import View


def prompt(view: View, names: Names) -> str:
    """It tells the rules' demands and never what the hand could do, so it is no aid."""
    return winner_words(view, names) if view.over else str(_prompt(view, names))


def _prompt(view: View, names: Names) -> Message:
    top, claim, penalty = view.live_discard, phrases.claim(view.rules), view.rules.penalty_cards
    if view.waiting_on is None:
        return say("prompts.round-over")
    if view.waiting_on != view.seat:
        return say("prompts.waiting", phase=view.phase, claim=claim, who=names[view.waiting_on])
    if view.phase is Phase.OFFER:
        price = say("prompts.price", penalty=penalty) if penalty else None
        return sentences(say("prompts.offer", claim=claim, card=top), price)
    if view.knocker is not None:
        may_refuse = REFUSE in plain_moves(view)
        return say("prompts.knock", may_refuse=may_refuse, who=names[view.knocker], card=top)
    if view.phase is Phase.PLAY:
        return _after_the_draw(view)
    if view.must_take:
        return say("prompts.must-take", card=top)
    if TAKE in plain_moves(view):
        return say("prompts.draw-or-take", card=top)
    return say("prompts.draw")


def _after_the_draw(view: View) -> Message:
    moves, wild_twos = plain_moves(view), bool(view.rules.wild_twos)
    if PASS in moves:
        return say("prompts.pass", wild_twos=wild_twos)
    if not any(isinstance(move, Discard) for move in moves):
        return say("prompts.lay-off-jokers", wild_twos=wild_twos)
    if len(view.hand) == 1:
        return say("prompts.last-card")
    if may_lay_off(view):
        return say("prompts.lay-off", new_melds=view.rules.new_melds_once_down)
    if not view.turn_has_draw:
        return say("prompts.starter")
    if view.is_down or view.in_first_cycle:
        return say("prompts.throw")
    return say("prompts.lay-down", whole_hand=view.contract.whole_hand)
