"""Whether one legal move is a sound one, by the solver or by the coach."""

from rummy_tutor.coach.comments import comment_on
from rummy_tutor.coach.messages import say, sentences
from rummy_tutor.coach.mistakes import BROKE_UP_MELD
from rummy_tutor.coach.words import Names, seat_names
from rummy_tutor.course.exercises.exercise import Judgement, passed, wrong
from rummy_tutor.engine.cards import Card
from rummy_tutor.engine.moves import Discard, Move
from rummy_tutor.engine.referee import discardable
from rummy_tutor.engine.view import View
from rummy_tutor.strategy.goals import goal_of
from rummy_tutor.strategy.search import after_discard, fewest_missing
from rummy_tutor.strategy.templates import held


def judge_spare_discard(view: View, move: Move) -> Judgement:
    if not isinstance(move, Discard):
        return wrong(say("answers.not-a-discard"), "other-move")

    goal, hand = goal_of(view), held(view.hand)

    def missing_without(card: Card) -> int:
        return after_discard(goal, hand, card)[0]

    short, fewest = missing_without(move.card), min(map(missing_without, discardable(view)))
    if short == fewest:
        is_spare = short == fewest_missing(goal, hand)
        return passed(say("answers.spare" if is_spare else "answers.least-loss", card=move.card))
    reason = say("answers.needed", card=move.card, short=short, fewest=fewest)
    return wrong(reason, BROKE_UP_MELD.id, BROKE_UP_MELD.tip, (move.card,))


def judge_good_move(view: View, move: Move, names: Names) -> Judgement:
    comment = comment_on(view, move, names)
    if comment.mistake is None:
        return passed(comment.why)
    # The coach's advice names the better move, so it is left out.
    reason = sentences(say("answers.weak"), comment.why)
    return wrong(reason, comment.mistake.id, comment.mistake.tip)


def judge_other_move(view: View, move: Move, task: str) -> Judgement:
    """A legal move that is not the author's. Praise from the coach would only confuse."""
    comment = comment_on(view, move, seat_names(view.players))
    reason = sentences(
        say("answers.other-move"),
        comment.why if comment.mistake else None,
        say("answers.the-task", task=task) if task else None,
    )
    return wrong(reason, "other-move")
