"""A presentation as its pages draw it. Its shape is frontend/pages/present/types.ts."""

from dataclasses import replace
from functools import lru_cache

from rummy_tutor.classroom.presenting import questions
from rummy_tutor.classroom.presenting.slides import (
    Slide,
    exercise_slide,
    lesson_slides,
    position_slide,
    state_slide,
)
from rummy_tutor.coach import words
from rummy_tutor.course.exercises.exercise import LEARNER, Form
from rummy_tutor.course.progress.game_positions import exercise_from
from rummy_tutor.engine.view import view_of
from rummy_tutor.service.games.game_mistakes import KEY_PREFIX
from rummy_tutor.service.learning.drills import drill_at, exercise_at
from rummy_tutor.service.learning.exercises import groups_data, learner_table, question_data
from rummy_tutor.service.learning.lesson_links import lesson_named
from rummy_tutor.service.routing import Context, NotFound, Page
from rummy_tutor.store.presentation import Presentation
from rummy_tutor.wire.results import round_result

GAME = "game"
_exercise_from = lru_cache(maxsize=8)(exercise_from)
_GONE = "That exercise is no longer there. Its lesson may have been changed."


def slides_at(ctx: Context, source: str, game: str = "") -> list[Slide]:
    """`source` is `GAME`, or the address of a lesson or of any one exercise."""
    if source == GAME:
        return [position_slide(game)]
    if source.startswith(KEY_PREFIX):
        return [_missed_in_a_game(ctx, source)]
    kind, name, *_ = [*source.split("/"), ""]
    if kind == "drill":
        drill = drill_at(ctx, source)
        heading = drill.kind.title_for(drill.rules)
        return [exercise_slide(drill.address, heading, exercise_at(ctx, source)[1])]
    if kind == "lesson":
        slides = lesson_slides(lesson_named(ctx, name))
        if chosen := [each for each in slides if source in (f"lesson/{name}", each.address)]:
            return chosen
    raise NotFound(_GONE)


def slide_of(ctx: Context, key: str) -> Slide:
    """The exercise whose attempts are stored under `key`."""
    slide = slides_at(ctx, key)[0]
    if slide.exercise is None:
        raise NotFound(_GONE)
    return slide


def current_slide(ctx: Context, shown: Presentation) -> tuple[Slide, int]:
    """The slide that is up, and how many there are."""
    slides = slides_at(ctx, shown.source, shown.game)
    return slides[min(shown.slide, len(slides) - 1)], len(slides)


def slide_data(slide: Slide, key: str) -> Page:
    """What anyone may see before the reveal."""
    state = slide.state
    table = state and learner_table(state, key)
    data: Page = {
        "key": key,
        "form": slide.form and slide.form.value,
        "prompt": list(slide.prose),
        "task": table["prompt"] if table and slide.form else "",
        "setting": "",
        "table": table,
        "groups": groups_data(slide.groups),
        "offered": [],
        "choices": [],
    }
    if slide.exercise:
        data = question_data(key, slide.exercise)
    result = None
    if state and slide.shows_result:
        # A position is a game of one round, but its winner has not won a game.
        view = view_of(state, LEARNER).but(rounds=tuple(state.rules.rounds))
        result = round_result(view, words.seat_names(state.players))
    return data | {"heading": slide.heading, "light": list(map(str, slide.light)), "result": result}


def answer_label(slide: Slide, answer: str) -> str:
    if slide.exercise:
        for choice in question_data("", slide.exercise)["choices"]:
            if choice["answer"] == answer:
                return str(choice["label"])
    return questions.answer_words(slide.form or Form.CHOICE, answer)


def tally_data(slide: Slide, tally: dict[str, int], with_verdicts: bool) -> list[Page]:
    return [
        {
            "label": answer_label(slide, answer),
            "count": count,
            "verdict": verdict_data(slide, answer) if with_verdicts else None,
        }
        for answer, count in tally.items()
    ]


def verdict_data(slide: Slide, answer: str) -> Page:
    verdict = questions.safe_verdict(slide, answer)
    return {"is_good": verdict.is_good, "grade": verdict.grade, "reason": verdict.reason}


def solution_data(slide: Slide) -> Page:
    text, why = questions.solution(slide)
    return {"text": text, "why": list(why)}


def _missed_in_a_game(ctx: Context, key: str) -> Slide:
    number = key.removeprefix(KEY_PREFIX)
    is_number = number.isdecimal() and len(number) < 10
    position = ctx.store.progress.position(int(number), None) if is_number else None
    if position is None:
        raise NotFound("That position is no longer there. Its student may have been removed.")
    exercise = _exercise_from(position)
    assert exercise.state is not None
    # Its own words speak to the student who met it.
    neutral = state_slide(exercise.state)
    exercise = replace(exercise, prompt=neutral.prose, task="")
    return exercise_slide(key, neutral.heading, exercise)
