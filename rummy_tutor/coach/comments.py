"""The grade of a move, with the kind of mistake and the better move."""

from dataclasses import dataclass

from rummy_tutor.coach.drawbacks import command, drawback
from rummy_tutor.coach.effects import effect
from rummy_tutor.coach.mistakes import Mistake, kind_of
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.drawable import Drawable
from rummy_tutor.engine.moves import Move
from rummy_tutor.engine.view import View
from rummy_tutor.strategy.evaluation import assess, evaluate
from rummy_tutor.strategy.grades import Grade


@dataclass(frozen=True, kw_only=True)
class Comment(Drawable):
    move: Move
    grade: Grade
    loss: float
    """Estimated points lost against the best move."""
    best: Move
    forced: bool
    """There was nothing else to choose."""
    margin: float
    """What the second-best move loses."""
    mistake: Mistake | None
    """Named from an inaccuracy upward."""
    title: str
    reason: str
    """What the move does or, for a mistake, what is wrong with it."""
    advice: str
    """The better move; empty when there is none."""

    def __str__(self) -> str:
        return " ".join(filter(None, [f"{self.title}.", self.reason, self.advice]))


def comment_on(view: View, move: Move, names: Names) -> Comment:
    """The coach's opinion of a legal move in a round, from the mover's view alone."""
    options = evaluate(view)
    best = options[0]
    listed = (option for option in options if move == option.move or move in option.alike)
    option = next(listed, None)
    if option is None or option.move != move:
        option = assess(view, move)
    grade, mistake, advice = option.grade, None, ""
    if grade.severity >= Grade.INACCURACY.severity:
        mistake = kind_of(view, option, best)
        title, reason = mistake.title(view.rules), drawback(view, option, best, names)
        advice = f"Better: {command(view, best.move, names)}."
    else:
        title, reason = f"{grade.capitalize()} move", effect(view, option, names)
        if grade is Grade.GOOD:
            advice = f"A little better: {command(view, best.move, names)}."
    return Comment(
        move=move,
        grade=grade,
        loss=option.loss,
        best=best.move,
        forced=len(options) == 1,
        margin=options[1].loss if len(options) > 1 else 0.0,
        mistake=mistake,
        title=title,
        reason=reason,
        advice=advice,
    )
