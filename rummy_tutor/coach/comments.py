"""The grade of a move, with the kind of mistake and the better move."""

from dataclasses import dataclass, replace

from rummy_tutor.coach.commands import command
from rummy_tutor.coach.messages import NOTHING, Message, say, sentences
from rummy_tutor.coach.mistakes import Mistake, kind_of
from rummy_tutor.coach.reasons import reason
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.drawable import Drawable
from rummy_tutor.engine.moves import Move
from rummy_tutor.engine.view import View
from rummy_tutor.strategy.evaluation import among_all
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
    heading: Message
    why: Message
    instead: Message

    @property
    def title(self) -> str:
        return str(self.heading)

    @property
    def reason(self) -> str:
        """What speaks for the move or, for a mistake, against it."""
        return str(self.why)

    @property
    def advice(self) -> str:
        """The better move; empty when there is none."""
        return str(self.instead)

    @property
    def message(self) -> Message:
        return sentences(say("grades.headline", title=self.heading), self.why, self.instead)

    def __str__(self) -> str:
        return str(self.message)


def comment_on(view: View, move: Move, names: Names) -> Comment:
    """The coach's opinion of a legal move in a round, from the mover's view alone."""
    option, options = among_all(view, move)
    best, is_weak = options[0], option.grade.severity >= Grade.INACCURACY.severity
    mistake = kind_of(view, option, best) if is_weak else None
    better = say("grades.better", mistake=is_weak, move=command(view, best.move, names))
    return Comment(
        move=move,
        grade=option.grade,
        loss=option.loss,
        best=best.move,
        forced=len(options) == 1,
        margin=options[1].loss if len(options) > 1 else 0.0,
        mistake=mistake,
        heading=mistake.named(view.rules) if mistake else say("grades.title", grade=option.grade),
        why=reason(view, option, options, names),
        instead=better if option.loss else NOTHING,
    )


def in_hindsight(view: View, comment: Comment, names: Names) -> Comment:
    """A comment on a move that has been made must not read as advice for the next one."""
    best = command(view, comment.best, names)
    instead = say("grades.was-better", mistake=bool(comment.mistake), move=best)
    return replace(comment, instead=instead) if comment.instead else comment
