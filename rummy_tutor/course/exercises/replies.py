"""Which of an author's replies an answer gets."""

from rummy_tutor.course.exercises.answers import canonical_move, read_moves
from rummy_tutor.course.exercises.exercise import Exercise, Form, Judgement, Result
from rummy_tutor.course.prose import Prose
from rummy_tutor.engine.violations import Code

_REFEREES = frozenset(Code)
# What an author says of a move assumes that it is still there to be made.
_MOMENT_HAS_PASSED = (Code.ALREADY_DRAWN, Code.NOT_IN_HAND)


def is_the_referees(judgement: Judgement) -> bool:
    return judgement.mistake in _REFEREES


def reply_to(exercise: Exercise, answer: str, judgement: Judgement) -> Prose:
    """`answer` is in its canonical spelling, unless it is moves."""
    is_wrong, replies = judgement.result is Result.WRONG, exercise.replies
    if exercise.goal.form is Form.MOVES:
        if judgement.moves and judgement.mistake in _MOMENT_HAS_PASSED:
            return ()
        answer = canonical_move(read_moves(answer)[len(judgement.moves) - (not is_wrong)])
    if answer in replies and (is_wrong or answer not in exercise.too_soon):
        return replies[answer]
    if not is_wrong or is_the_referees(judgement) or judgement.mistake == "missed-cards":
        return ()
    of_one_card = (replies[str(card)] for card in judgement.cards if str(card) in replies)
    return next(of_one_card, exercise.otherwise)
