"""How each kind of computer player chooses. It is their method, told truthfully, and no motive."""

from rummy_tutor.engine.moves import Add, Discard, Lay, Move, Swap
from rummy_tutor.engine.state import Phase
from rummy_tutor.engine.view import View

_HABITS = {
    "beginner": {
        "draw": "A beginner takes a discard that helps, but sometimes overlooks it, and is "
        "sometimes tempted by one that only matches a card in its hand.",
        "offer": "A beginner will {claim} for a card that helps, but overlooks nearly half of "
        "these chances. It also {claim}s when the contract needs more cards than it holds.",
        "answer": "A beginner allows every knock.",
        "meld": "A beginner puts down all that it can, whenever it notices.",
        "discard": "A beginner throws any card that its melds can spare, with no thought for "
        "points. Now and then it throws one that it needs, or overlooks a lay-down or lay-off.",
        "discard when down": "A beginner throws any card but a joker, with no thought for points, "
        "and sometimes overlooks a lay-off.",
    },
    "steady": {
        "draw": "A steady player takes the discard if it helps at once. Otherwise it draws.",
        "offer": "A steady player will {claim} for a card that helps at once, or when the contract "
        "needs more cards than it holds. It holds back when every card must fit in one lay-down "
        "and more would be too many.",
        "answer": "A steady player refuses a knock only to take the card itself, and never when "
        "the knocker holds too few cards for the contract.",
        "meld": "A steady player puts as much on the table as it can, as soon as it can.",
        "discard": "A steady player keeps the hand that is fewest cards short, then the one that "
        "most unseen cards would help, then the cheapest. It ignores what the others collect.",
        "discard when down": "Once down, a steady player throws the card worth most points.",
    },
}
_EXPERT = (
    "An expert estimates what each move will cost in points, and makes the cheapest. The coach "
    "judges in the same way, so the two always agree."
)
_UNKNOWN = "This player is somebody's own program, so the tutor cannot say how it chooses."


def habit(player: object, view: View, move: Move) -> str:
    """`player` is a computer player's name, or a function of somebody's own."""
    if player == "expert":
        return _EXPERT
    if not isinstance(player, str) or player not in _HABITS:
        return _UNKNOWN
    text = _HABITS[player][_decision(view, move)].format(claim=view.rules.claim)
    # Left bare, "a beginner" would seem to mean the learner.
    return text.replace("buy for", "buy").replace("A beginner", "The beginner computer player")


def _decision(view: View, move: Move) -> str:
    if isinstance(move, Lay | Add | Swap):
        return "meld"
    if isinstance(move, Discard) or view.phase is Phase.PLAY:
        return "discard when down" if view.is_down else "discard"
    return {Phase.DRAW: "draw", Phase.OFFER: "offer", Phase.ANSWER: "answer"}[view.phase]
