"""A scripted round, followed step by step. Nothing is stored: the address says where one is."""

from rummy_tutor.coach import words
from rummy_tutor.coach.explanations import explain
from rummy_tutor.coach.glossary import glossary
from rummy_tutor.coach.verdicts import RefusedMove, require_legal
from rummy_tutor.course.exercises.answers import canonical_move, read_moves
from rummy_tutor.course.exercises.exercise import LEARNER
from rummy_tutor.course.lesson import Lesson, Step
from rummy_tutor.course.prose import plain_text
from rummy_tutor.course.script import after_passes
from rummy_tutor.engine.errors import NotationError
from rummy_tutor.engine.flow import advance
from rummy_tutor.engine.games import GAMES
from rummy_tutor.engine.legal import plain_moves
from rummy_tutor.engine.moves import Call
from rummy_tutor.engine.state import State
from rummy_tutor.engine.view import view_of
from rummy_tutor.service.aids import require_not_asked
from rummy_tutor.service.learning.exercises import learner_table
from rummy_tutor.service.learning.house_notes import house_notes
from rummy_tutor.service.learning.lesson_links import lesson_named, note_end, onward_links
from rummy_tutor.service.routing import Context, Go, NotFound, Page, Route
from rummy_tutor.service.rules_in_force import reference_address
from rummy_tutor.wire.page import refusal_of
from rummy_tutor.wire.results import round_result

route = Route("sample", "sample/{name}", "sample/{name}/{number}")


@route.show
def show(ctx: Context, name: str, number: int = 1) -> Page | Go:
    lesson = _lesson(ctx, name)
    if not lesson.is_walkthrough:
        return Go(f"lesson/{lesson.id}")
    step, state = _step(lesson, number)
    is_last = number == len(lesson.steps)
    if is_last:
        note_end(ctx, lesson)
    names = words.seat_names(state.players)
    # A position is a game of one round, but the sample's winner has not won a game.
    one_of_many = view_of(state, LEARNER).but(rounds=tuple(step.rules.rounds))
    return {
        "title": lesson.title,
        "rules": reference_address(ctx, step.rules),
        "house": house_notes(ctx, lesson, step),
        "glossary": glossary(step.rules),
        "number": number,
        "count": len(lesson.steps),
        "back": f"sample/{name}/{number - 1}" if number > 1 else None,
        "next": None if is_last else f"sample/{name}/{number + 1}",
        "onward": onward_links(ctx, lesson) if is_last else [],
        "stage": step.stage,
        "heading": step.title,
        "prose": [*(lesson.summary if number == 1 else ()), *step.prose],
        "why": list(step.why),
        "what_else": list(step.what_else),
        "clauses": list(step.clauses),
        "light": list(map(str, step.light)),
        "your_move": plain_text(step.your_move),
        "table": learner_table(state, lesson.id),
        "result": round_result(one_of_many, names) if step.shows_result else None,
    }


@route.action
def try_moves(ctx: Context, name: str, text: str, number: int = 1) -> Page:
    """The learner's own moves from this step, with a word on the last. The script is untouched."""
    lesson = _lesson(ctx, name)
    step, start = _step(lesson, number)
    state, names = start, words.seat_names(start.players)
    try:
        moves = read_moves(text)
        for move in moves:
            view = view_of(state, LEARNER)
            require_legal(view, move, names)
            state = advance(state, move)
            state = after_passes(state) if state.turn == LEARNER else state
    except (RefusedMove, NotationError) as error:
        return {"refusal": refusal_of(error)}
    reply = step.replies.get(canonical_move(move), ()) if len(moves) == 1 else ()
    script = lesson.steps[number].moves if number < len(lesson.steps) else ()
    calls = [m for m in plain_moves(view_of(start, LEARNER)) if isinstance(m, Call)]
    tried = {
        "moves": list(map(str, moves)),
        "text": plain_text(reply) or str(explain(view, move, names)),
        "as_script": [*map(canonical_move, moves)] == [*map(canonical_move, script[: len(moves)])],
        "instead": [str(call) for call in calls if call != moves[0]],
        "table": learner_table(state, lesson.id),
    }
    return {"tried": tried}


def _lesson(ctx: Context, name: str) -> Lesson:
    lesson = lesson_named(ctx, f"sample-{name}" if name.lower() in GAMES else name)
    require_not_asked(ctx, f"sample/{lesson.id}")
    return lesson


def _step(lesson: Lesson, number: int) -> tuple[Step, State]:
    step = lesson.steps[number - 1] if 1 <= number <= len(lesson.steps) else None
    if step is None or step.state is None or not lesson.is_walkthrough:
        raise NotFound(f"“{lesson.title}” has no step {number}.")
    return step, step.state
