"""Replays a step that reads well, to prove that it can be done and can be got wrong."""

from rummy_tutor.course.exercises.answers import read_moves
from rummy_tutor.course.exercises.exercise import Exercise, Form, Result
from rummy_tutor.course.exercises.judge import judge
from rummy_tutor.course.exercises.solutions import engine_solution, wrong_answers
from rummy_tutor.course.reading.problems import Fault, quoted
from rummy_tutor.course.reading.steps import ReadStep
from rummy_tutor.engine.errors import RummyError
from rummy_tutor.engine.moves import Discard


def prove_solution(read: ReadStep) -> None:
    exercise = read.step.exercise
    if exercise is None:
        return
    line = read.lines.get("solution", read.step.line)
    for answer in (exercise.solution, *exercise.also):
        try:
            judgement = judge(exercise, answer)
        except RummyError as error:
            raise Fault(line, f"The solution {quoted(answer)} fails.", str(error)) from None
        if judgement.result is Result.GOING:
            message = f"The solution stops before the goal, '{exercise.goal}'."
            raise Fault(line, message, "Add the remaining moves, with ';' between them.")
        if judgement.result is Result.WRONG:
            found = engine_solution(exercise)
            fix = f"The engine's answer is '{found}'." if found else judgement.reason
            raise Fault(line, f"The solution {quoted(answer)} does not pass.", fix)
        if _has_needless_moves(exercise, answer, len(judgement.moves)):
            message = f"The goal '{exercise.goal}' is met before the solution ends."
            raise Fault(line, message, f"End it at '{judgement.moves[-1]}', or change the goal.")


def prove_challenge(read: ReadStep) -> None:
    exercise = read.step.exercise
    if exercise is None:
        return
    if next(wrong_answers(exercise), None) is None:
        fix = "Change the cards or the goal, so that there is something to get wrong."
        raise Fault(read.lines["goal"], "Every answer to this exercise passes.", fix)
    for answer in exercise.replies if exercise.goal.form is not Form.MOVES else ():
        try:
            judge(exercise, answer)
        except RummyError as error:
            raise Fault(read.lines[answer], "Nobody can give this answer.", str(error)) from None


def _has_needless_moves(exercise: Exercise, answer: str, needed: int) -> bool:
    """A closing discard is harmless: authors often finish the turn."""
    rest = read_moves(answer)[needed:] if exercise.goal.form is Form.MOVES else []
    return any(not isinstance(move, Discard) for move in rest)
