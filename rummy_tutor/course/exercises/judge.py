"""The judge of every exercise: a pure function of the exercise and the answer."""

from dataclasses import replace

from rummy_tutor.coach.messages import NOTHING
from rummy_tutor.course.exercises.answers import canonical
from rummy_tutor.course.exercises.exercise import Exercise, Form, Judgement, Result
from rummy_tutor.course.exercises.picks import judge_pick
from rummy_tutor.course.exercises.play import judge_moves
from rummy_tutor.course.exercises.questions import judge_choice, judge_count, judge_fault
from rummy_tutor.course.exercises.replies import is_the_referees, reply_to

_JUDGES = {
    Form.CARDS: judge_pick,
    Form.NUMBER: judge_count,
    Form.FAULT: judge_fault,
    Form.CHOICE: judge_choice,
}


def judge(exercise: Exercise, answer: str) -> Judgement:
    """Any answer that meets the goal passes. Text that is no answer raises a `RummyError`."""
    form = exercise.goal.form
    if form is Form.MOVES:
        judgement = judge_moves(exercise, answer)
    else:
        answer = canonical(form, answer)
        judgement = replace(_JUDGES[form](exercise, answer), state=exercise.state)
    reply = reply_to(exercise, answer, judgement)
    # Only the referee's reason is worth hearing before the author's own.
    if reply and judgement.result is Result.WRONG and not is_the_referees(judgement):
        return replace(judgement, reply=reply, message=NOTHING)
    return replace(judgement, reply=reply)
