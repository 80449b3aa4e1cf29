"""The judge of every exercise: a pure function of the exercise and the answer."""

from dataclasses import replace

from rummy_tutor.course.exercises.answers import canonical
from rummy_tutor.course.exercises.exercise import Exercise, Form, Judgement, Result
from rummy_tutor.course.exercises.picks import judge_pick
from rummy_tutor.course.exercises.play import judge_moves
from rummy_tutor.course.exercises.questions import judge_choice, judge_count, judge_fault
from rummy_tutor.engine.violations import Code

_REFEREES = frozenset(Code)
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
        spelling = canonical(form, answer)
        reply = exercise.replies.get(spelling, ())
        judgement = replace(_JUDGES[form](exercise, spelling), reply=reply, state=exercise.state)
    # Only the referee's reason is worth hearing before the author's own.
    replaced = judgement.reply and judgement.result is Result.WRONG
    return (
        replace(judgement, reason="")
        if replaced and judgement.mistake not in _REFEREES
        else judgement
    )
