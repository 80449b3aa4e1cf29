"""Any move explained: what a legal one does, and why another is refused."""

from rummy_tutor.coach.legality import why_legal
from rummy_tutor.coach.verdicts import Verdict, refusal
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.moves import Move
from rummy_tutor.engine.view import View
from rummy_tutor.strategy.choices import legal_moves


def explain(view: View, move: Move, names: Names) -> Verdict:
    refused = refusal(view, move, names)
    if refused is not None:
        return refused
    why, clause = why_legal(view, move, names)
    return Verdict(lambda: why, clause, move=move)


def explained_moves(view: View, names: Names) -> list[Verdict]:
    return [explain(view, move, names) for move in legal_moves(view)]
