"""The coach's choice of move, with its reason."""

from dataclasses import dataclass

from rummy_tutor.coach.explanations import explain
from rummy_tutor.coach.verdicts import require_legal
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.drawable import Drawable
from rummy_tutor.engine.moves import Move
from rummy_tutor.engine.view import View
from rummy_tutor.strategy.steady import steady


@dataclass(frozen=True)
class Hint(Drawable):
    move: Move
    reason: str

    def __str__(self) -> str:
        return self.reason


def hint(view: View, names: Names) -> Hint:
    move = steady(view)
    require_legal(view, move, names)
    return Hint(move, str(explain(view, move, names)))
