"""A move in words."""

from rummy_tutor.coach import phrases
from rummy_tutor.coach.messages import Message, say
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.layoffs import freed_by
from rummy_tutor.engine.melds import cards_of
from rummy_tutor.engine.moves import BUY, KNOCK, Add, Discard, Lay, Move, Swap
from rummy_tutor.engine.view import View


def command(view: View, move: Move, names: Names) -> Message:
    """To stand inside a sentence: "throw KS"."""
    if isinstance(move, Discard):
        return say("commands.throw", card=move.card)
    if isinstance(move, Lay):
        return say("commands.lay", melds=[" ".join(map(str, cards_of(g))) for g in move.groups])
    if isinstance(move, Add | Swap):
        meld = phrases.owned_meld(view, view.melds[move.meld - 1], names)
        if isinstance(move, Add):
            return say("commands.add", card=move.card, stands_for=move.stands_for, meld=meld)
        joker = freed_by(move, view.melds, view.rules).is_joker
        return say("commands.swap", card=move.card, joker=joker, meld=meld)
    if move in (BUY, KNOCK):
        return say("commands.claim", claim=phrases.claim(view.rules), top=view.live_discard)
    return say("commands.call", word=move.word, top=view.live_discard)


def label(view: View, move: Move, names: Names) -> str:
    """To stand alone: "Throw KS"."""
    return str(say("commands.label", move=command(view, move, names)))
