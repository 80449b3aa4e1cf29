"""An exercise on a page, wherever it came from. Its shape is frontend/exercise/types.ts.

A page that shows `exercise_data` has three actions, which hand over to the functions of the same
names here: `answer`, `hint` and `reveal`. `key` is the address under which attempts are stored.
"""

from rummy_tutor.coach import words
from rummy_tutor.course.exercises.answers import NO_FAULT, NOT_THE_CONTRACT
from rummy_tutor.course.exercises.exercise import LEARNER, Exercise, Form, Goal, Judgement, Result
from rummy_tutor.course.exercises.judge import judge
from rummy_tutor.course.exercises.picks import offered
from rummy_tutor.course.exercises.solutions import solution_words, task_words
from rummy_tutor.course.prose import plain_text
from rummy_tutor.engine.errors import NotationError, RummyError
from rummy_tutor.engine.melds import Group, cards_of
from rummy_tutor.engine.notation import LONGEST_TEXT
from rummy_tutor.engine.state import State
from rummy_tutor.engine.view import view_of
from rummy_tutor.service import aids
from rummy_tutor.service.routing import Context, Page
from rummy_tutor.store.attempts import Attempt, Help
from rummy_tutor.wire.page import refusal_of
from rummy_tutor.wire.table import TableData, table_data

_USES_CONTRACT = (Goal.PICK_HELPERS, Goal.COUNT_MISSING, Goal.FIND_FAULT)


def exercise_data(ctx: Context, key: str, exercise: Exercise) -> Page:
    """The exercise with the help that this learner has asked for, and nothing more."""
    attempts = ctx.store.attempts
    has_aids = aids.open_exercise(ctx, key)
    shown = attempts.help(ctx.caller.id, key) if has_aids else Help()
    return question_data(key, exercise) | {
        "aids": has_aids,
        "done": key in attempts.passed(ctx.caller.id, key),
        "hints": list(map(list, exercise.hints[: shown.hints])),
        "hints_left": max(len(exercise.hints) - shown.hints, 0) if has_aids else 0,
        "solution": solution_data(exercise) if shown.solution_shown else None,
    }


def question_data(key: str, exercise: Exercise) -> Page:
    """What anyone may see before answering."""
    picks_by_hand = exercise.goal.form is Form.CARDS and not exercise.among
    return {
        "key": key,
        "form": exercise.goal.form.value,
        "prompt": list(exercise.prompt),
        "task": task_words(exercise),
        "setting": _setting(exercise),
        "table": exercise.state and learner_table(exercise.state, key),
        "groups": [] if picks_by_hand else groups_data(exercise.groups),
        "offered": list(map(str, offered(exercise))) if exercise.goal.form is Form.CARDS else [],
        "choices": _choices(exercise),
    }


def solution_data(exercise: Exercise) -> Page:
    return {"text": solution_words(exercise), "why": list(exercise.explanation)}


def answer(ctx: Context, key: str, exercise: Exercise, text: str) -> Page:
    """Judge and record an answer. A slip of the pen, or a goal half reached, is no attempt."""
    aids.require_not_asked(ctx, key)
    try:
        if len(text) > LONGEST_TEXT:
            raise NotationError(f"That is too long: the limit is {LONGEST_TEXT} characters.")
        judgement = judge(exercise, text)
    except RummyError as error:
        return {"refusal": refusal_of(error)}
    if judgement.result is not Result.GOING:
        shown = ctx.store.attempts.help(ctx.caller.id, key)
        attempt = Attempt(
            exercise=key,
            answer=text,
            passed=judgement.result is Result.PASSED,
            hints=shown.hints,
            solution_shown=shown.solution_shown,
            skill=exercise.skill,
            mistake=judgement.mistake,
        )
        ctx.store.attempts.record(ctx.caller.id, attempt)
    return {"judgement": judgement_data(key, exercise, judgement)}


def hint(ctx: Context, key: str, exercise: Exercise) -> None:
    aids.require_aids_at(ctx, key)
    hints = ctx.store.attempts.help(ctx.caller.id, key).hints
    ctx.store.attempts.show_help(ctx.caller.id, key, Help(min(hints + 1, len(exercise.hints))))


def reveal(ctx: Context, key: str) -> None:
    aids.require_aids_at(ctx, key)
    ctx.store.attempts.show_help(ctx.caller.id, key, Help(solution_shown=True))


def judgement_data(key: str, exercise: Exercise, judgement: Judgement) -> Page:
    has_passed = judgement.result is Result.PASSED
    return {
        "result": judgement.result.value,
        "text": " ".join(filter(None, [judgement.reason, plain_text(judgement.reply)])),
        "cards": list(map(str, judgement.cards)),
        "clause": judgement.clause,
        "why": list(exercise.explanation) if has_passed else [],
        "moves": list(judgement.moves),
        "table": judgement.state and learner_table(judgement.state, key),
    }


def learner_table(state: State, key: str) -> TableData:
    # A position is a game of one round, but it stands for a round of a whole game.
    view = view_of(state, LEARNER).but(rounds=tuple(state.rules.rounds))
    return table_data(view, words.seat_names(state.players), key=key)


def groups_data(groups: tuple[Group, ...]) -> list[list[str]]:
    return [list(map(str, cards_of(group))) for group in groups]


def _setting(exercise: Exercise) -> str:
    """Which rules apply, and which contract, when no table says so."""
    rules, round = exercise.rules, exercise.round
    if exercise.goal is not Goal.FIND_FAULT:
        round = round or 1
    if round is None or exercise.goal not in _USES_CONTRACT:
        return rules.full_title
    return f"{rules.title}, round {round}: {words.contract_words(rules.contract(round))}"


def _choices(exercise: Exercise) -> list[Page]:
    labels = {str(number): plain_text(c) for number, c in enumerate(exercise.choices, start=1)}
    if exercise.goal is Goal.FIND_FAULT:
        several = len(exercise.groups) > 1
        labels = {
            str(number): f"Meld {number} is wrong" if several else "This is no meld"
            for number in range(1, len(exercise.groups) + 1)
        }
        labels |= {NOT_THE_CONTRACT: "Real melds, but not the contract"} if exercise.round else {}
        labels[NO_FAULT] = "Nothing is wrong"
    return [{"answer": answer, "label": label} for answer, label in labels.items()]
