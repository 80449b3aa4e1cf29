"""What to do instead of a refused move. The referee is asked first, so it can always be done."""

from rummy_tutor.coach.messages import Message, say
from rummy_tutor.engine.cards import JOKER
from rummy_tutor.engine.contracts import Kind
from rummy_tutor.engine.legal import plain_moves
from rummy_tutor.engine.melding import read_as
from rummy_tutor.engine.melds import Meld, Written
from rummy_tutor.engine.moves import ALLOW, DRAW, PASS, REFUSE, TAKE, Add, Discard, Move, Swap
from rummy_tutor.engine.rules import Rules
from rummy_tutor.engine.view import View
from rummy_tutor.engine.violations import Code, Violation


def remedy(fault: Violation, rules: Rules, view: View | None) -> Message | None:
    if fault.code is Code.GAP_IN_RUN and len(fault.wanted) == 1:
        filled = read_as(Kind.RUN, tuple(map(Written, (*fault.group, JOKER))), rules)
        if rules.is_wild(fault.wanted[0]):
            return None
        return say("remedies.fill-gap", joker_would_do=isinstance(filled, Meld))
    if fault.code is Code.TOO_MANY_JOKERS and not fault.meld:
        return say("remedies.real-card")
    return _at_the_table(fault, view, plain_moves(view)) if view else None


def _at_the_table(fault: Violation, view: View, legal: list[Move]) -> Message | None:
    top = view.live_discard
    lay_offs = {move.card for move in legal if isinstance(move, Add)}
    may_throw = any(isinstance(move, Discard) for move in legal)
    match fault.code:
        case Code.DRAW_FIRST if TAKE in legal:
            return say("remedies.draw-or-take" if DRAW in legal else "remedies.take", card=top)
        case Code.DRAW_FIRST:
            return say("remedies.draw")
        case Code.CLAIM_ON_OWN_TURN | Code.CLAIM_WHEN_DOWN if TAKE in legal:
            return say("remedies.take-instead", card=top)
        case Code.ANSWER_THE_KNOCK if ALLOW in legal:
            return say("remedies.allow-or-refuse" if REFUSE in legal else "remedies.allow")
        case Code.ALREADY_DOWN if lay_offs:
            return say("remedies.lay-off-instead")
        case Code.CARD_LOCKED | Code.JOKER_DISCARD if may_throw and fault.cards[0] in lay_offs:
            return say("remedies.lay-off-or-throw")
        case Code.JOKER_DISCARD if may_throw:
            return say("remedies.keep-wild")
        case Code.CARD_LOCKED if may_throw:
            return say("remedies.throw-another")
        case Code.CARDS_LEFT_OVER if may_throw:
            return say("remedies.keep-building")
        case Code.KEEP_A_DISCARD if not view.is_down:
            has_spare = len(view.hand) > view.contract.size
            return say("remedies.keep-one-back" if has_spare else "remedies.card-more")
        case Code.KEEP_A_DISCARD if may_throw and len(view.hand) == 1:
            return say("remedies.throw-last", card=view.hand[0])
        case Code.NOT_NEXT_IN_RUN if Swap(fault.cards[0], fault.number) in legal:
            return say("remedies.swap", card=fault.cards[0], wild_twos=bool(view.rules.wild_twos))
        case Code.PAIR_IS_CLOSED | Code.TOO_MANY_JOKERS | Code.RUN_TOO_LONG if fault.meld:
            card = fault.cards[0]
            if card in lay_offs:
                return say("remedies.another-meld", card=card)
            # A last card that must be thrown is no lay-off, even where it would fit.
            if len(view.hand) > 1:
                return say("remedies.no-other-meld", card=card)
        case Code.ALREADY_DRAWN | Code.LAY_OFF_NEXT_TURN | Code.KEEP_A_DISCARD if may_throw:
            return say("remedies.throw")
        case Code.ALREADY_DRAWN | Code.LAY_OFF_NEXT_TURN | Code.JOKER_DISCARD | Code.KEEP_A_DISCARD:
            if lay_offs:
                return say("remedies.lay-off-jokers", wild_twos=bool(view.rules.wild_twos))
            if PASS in legal:
                return say("remedies.pass")
    return None
