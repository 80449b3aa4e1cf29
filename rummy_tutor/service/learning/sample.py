"""A scripted round, followed step by step. The address says where one is."""

from rummy_tutor.activities.stepping import Stepping
from rummy_tutor.course.lesson import Lesson
from rummy_tutor.engine.games import GAMES
from rummy_tutor.service.help import require_not_asked
from rummy_tutor.service.learning.house_notes import house_notes
from rummy_tutor.service.learning.lesson_links import lesson_named, note_end, onward_links
from rummy_tutor.service.routing import Context, Go, Route, SharedActions
from rummy_tutor.service.rules_in_force import reference_address
from rummy_tutor.wire.page import LinkData
from rummy_tutor.wire.walkthrough import Detoured, SampleData, detoured, sample_data

route = Route("sample", "sample/{name}", "sample/{name}/{number}")
actions = SharedActions()


@actions.action
def try_moves(ctx: Context, stepping: Stepping, text: str) -> Detoured:
    return detoured(stepping, text)


@actions.on(route)
def step_at(ctx: Context, name: str, number: int = 1) -> Stepping:
    return Stepping(_lesson(ctx, name), number)


@route.show
def show(ctx: Context, name: str, number: int = 1) -> SampleData | Go:
    lesson = _lesson(ctx, name)
    if not lesson.is_walkthrough:
        return Go(f"lesson/{lesson.id}")
    stepping = Stepping(lesson, number)
    onward = onward_links(ctx, lesson) if stepping.is_last else []
    onward = onward or [{"address": "", "label": "Home"}]
    return sample_page(ctx, stepping, f"sample/{name}", onward)


def sample_page(ctx: Context, stepping: Stepping, under: str, onward: list[LinkData]) -> SampleData:
    if stepping.is_last:
        note_end(ctx, stepping.lesson)
    return {
        **sample_data(stepping, under),
        "rules": reference_address(ctx, stepping.step.rules),
        "house": house_notes(ctx, stepping.lesson, stepping.step),
        "onward": onward,
    }


def _lesson(ctx: Context, name: str) -> Lesson:
    lesson = lesson_named(ctx, f"sample-{name}" if name.lower() in GAMES else name)
    require_not_asked(ctx, f"sample/{lesson.id}")
    return lesson
