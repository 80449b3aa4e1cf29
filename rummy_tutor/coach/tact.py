"""When a comment is worth making, so that the coach neither nags nor flatters."""

from collections.abc import Sequence
from dataclasses import replace

from rummy_tutor.coach.comments import Comment
from rummy_tutor.coach.messages import NOTHING, Message, say, verbatim
from rummy_tutor.engine.moves import ALLOW, DRAW, PASS, Add
from rummy_tutor.strategy.grades import THRESHOLDS, Grade

INACCURACIES_OF_A_KIND = 2
_ROUTINE = (DRAW, PASS, ALLOW)


def is_serious(comment: Comment) -> bool:
    return comment.grade.severity >= Grade.MISTAKE.severity


def topic_of(comment: Comment) -> str:
    """What a comment is about: the kind of mistake, or the kind of move that it praises."""
    return comment.mistake.id if comment.mistake else str(comment.move).split()[0]


def tactful(comment: Comment, topics: Sequence[str], said: Sequence[Message]) -> Comment | None:
    """The comment as it should be made, given this round's earlier topics and reasons."""
    earlier = topics.count(topic_of(comment))
    if comment.mistake is None:
        return comment if _earns_praise(comment) and not earlier else None
    if not is_serious(comment) and earlier >= INACCURACIES_OF_A_KIND:
        return None
    if earlier:
        comment = replace(comment, heading=say("grades.again", title=comment.heading))
    # A game that was begun with an older release has its reasons as prose.
    is_repeat = comment.why in said or verbatim(comment.reason) in said
    return replace(comment, why=NOTHING) if is_repeat else comment


def _earns_praise(comment: Comment) -> bool:
    """The best move, where anything else would have been a mistake."""
    routine = comment.move in _ROUTINE or isinstance(comment.move, Add)
    return not routine and not comment.loss and comment.margin >= THRESHOLDS[Grade.MISTAKE]
