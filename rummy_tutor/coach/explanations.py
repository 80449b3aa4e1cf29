"""Any move explained: what a legal one does, and why another is refused."""

from functools import cache

from rummy_tutor.coach.figures import figures
from rummy_tutor.coach.legality import why_legal
from rummy_tutor.coach.messages import Message, say
from rummy_tutor.coach.reasons import reason
from rummy_tutor.coach.verdicts import Verdict, refusal
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.moves import NEXT, Move
from rummy_tutor.engine.view import View
from rummy_tutor.strategy.choices import legal_moves
from rummy_tutor.strategy.evaluation import among_all, evaluate
from rummy_tutor.strategy.grades import Grade
from rummy_tutor.strategy.options import Option

Weighed = tuple[Option, tuple[Option, ...]]
"""A move, and all the moves that it is set against."""


class Explanation(Verdict):
    """The verdict on a legal move, with its grade and the facts behind it."""

    def __init__(self, view: View, move: Move, names: Names, known: Weighed | None = None) -> None:
        why, clause = why_legal(view, move, names)
        self.why = str(why)
        self._weigh = cache(lambda: known or among_all(view, move))

        def details() -> list[Message | str]:
            return [*figures(view, self.option, names), say("grades.why-legal", why=why)]

        super().__init__(
            lambda: reason(view, *self._weigh(), names), clause, move=move, details=details
        )

    @property
    def option(self) -> Option:
        return self._weigh()[0]

    @property
    def grade(self) -> Grade:
        return self.option.grade

    @property
    def loss(self) -> float:
        return self.option.loss


def explain(view: View, move: Move, names: Names) -> Verdict:
    refused = refusal(view, move, names)
    if refused is not None:
        return refused
    if move == NEXT:
        why, clause = why_legal(view, move, names)
        return Verdict(lambda: why, clause, move=move)
    return Explanation(view, move, names)


def explained_moves(view: View, names: Names) -> list[Verdict]:
    """The legal moves, best first, with lay-offs that come to the same listed once."""
    if view.round_over:
        return [explain(view, move, names) for move in legal_moves(view)]
    options = evaluate(view)
    return [Explanation(view, each.move, names, (each, options)) for each in options]
