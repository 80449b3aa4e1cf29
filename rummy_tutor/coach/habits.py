"""How each kind of computer player chooses. It is their method, told truthfully, and no motive."""

from rummy_tutor.coach import phrases
from rummy_tutor.coach.messages import say
from rummy_tutor.engine.moves import Add, Discard, Lay, Move, Swap
from rummy_tutor.engine.state import Phase
from rummy_tutor.engine.view import View


def habit(player: object, view: View, move: Move) -> str:
    """`player` is a computer player's name, or a function of somebody's own."""
    if player not in ("beginner", "steady"):
        return str(say("habits.expert" if player == "expert" else "habits.unknown"))
    id = "habits.beginner" if player == "beginner" else "habits.steady"
    return str(say(id, decision=_decision(view, move), claim=phrases.claim(view.rules)))


def _decision(view: View, move: Move) -> str:
    if isinstance(move, Lay | Add | Swap):
        return "meld"
    if isinstance(move, Discard) or view.phase is Phase.PLAY:
        return "discard-when-down" if view.is_down else "discard"
    return {Phase.DRAW: "draw", Phase.OFFER: "offer", Phase.ANSWER: "answer"}[view.phase]
