"""The judge of every exercise: a pure function of the exercise and the answer."""

from dataclasses import replace

from rummy_tutor.course.exercises.answers import canonical
from rummy_tutor.course.exercises.exercise import Exercise, Form, Judgement
from rummy_tutor.course.exercises.picks import judge_pick
from rummy_tutor.course.exercises.play import judge_moves
from rummy_tutor.course.exercises.questions import judge_choice, judge_count, judge_fault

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
        return judge_moves(exercise, answer)
    spelling = canonical(form, answer)
    judgement = _JUDGES[form](exercise, spelling)
    return replace(judgement, reply=exercise.replies.get(spelling, ()), state=exercise.state)
