"""Whether one legal move is a sound one, by the solver or by the coach."""

from rummy_tutor.coach import words
from rummy_tutor.coach.comments import comment_on
from rummy_tutor.coach.mistakes import BROKE_UP_MELD
from rummy_tutor.course.exercises.exercise import Judgement, passed, wrong
from rummy_tutor.engine.cards import Card
from rummy_tutor.engine.moves import Discard, Move
from rummy_tutor.engine.referee import discardable
from rummy_tutor.engine.view import View
from rummy_tutor.strategy.goals import goal_of
from rummy_tutor.strategy.search import after_discard
from rummy_tutor.strategy.templates import held


def judge_spare_discard(view: View, move: Move) -> Judgement:
    if not isinstance(move, Discard):
        return wrong("That is allowed, but the task is to choose a card to throw.", "other-move")

    goal, hand = goal_of(view), held(view.hand)

    def missing_without(card: Card) -> int:
        return after_discard(goal, hand, card)[0]

    short, fewest = missing_without(move.card), min(map(missing_without, discardable(view)))
    if short == fewest:
        return passed(f"You can do without {move.card}: you are as near the contract as before.")
    reason = (
        f"You need {move.card}. Without it you would be {words.spelt(short, 'card')} short of "
        f"the contract, instead of {words.number_word(fewest) if fewest else 'ready'}."
    )
    return wrong(reason, BROKE_UP_MELD.id, BROKE_UP_MELD.tip, (move.card,))


def judge_good_move(view: View, move: Move, names: words.Names) -> Judgement:
    comment = comment_on(view, move, names)
    if comment.mistake is None:
        return passed(comment.reason)
    # The coach's advice names the better move, so it is left out.
    return wrong(
        f"That is allowed, but weak. {comment.reason}", comment.mistake.id, comment.mistake.tip
    )
