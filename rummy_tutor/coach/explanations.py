"""Any move explained: what a legal one does, and why another is refused."""

from collections.abc import Callable
from functools import cached_property

from rummy_tutor.coach.effects import effect
from rummy_tutor.coach.figures import figures
from rummy_tutor.coach.legality import why_legal
from rummy_tutor.coach.verdicts import Verdict, refusal
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.moves import NEXT, Move
from rummy_tutor.engine.view import View
from rummy_tutor.strategy.choices import legal_moves
from rummy_tutor.strategy.evaluation import assess, evaluate
from rummy_tutor.strategy.grades import Grade
from rummy_tutor.strategy.options import Option


class Explanation(Verdict):
    """The verdict on a legal move, with its grade and the facts behind it."""

    def __init__(self, view: View, move: Move, names: Names, option: Option | None = None) -> None:
        why, clause = why_legal(view, move, names)
        self.why = str(why)
        super().__init__(
            lambda: effect(view, self.option, names),
            clause,
            move=move,
            details=lambda: [*figures(view, self.option, names), f"Why it is legal: {self.why}"],
        )
        self._weigh: Callable[[], Option] = lambda: option or assess(view, move)

    @cached_property
    def option(self) -> Option:
        return self._weigh()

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
    return [Explanation(view, option.move, names, option) for option in evaluate(view)]
