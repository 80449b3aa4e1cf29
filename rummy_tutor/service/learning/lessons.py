"""A lesson, one step at a time."""

from pathlib import Path

from rummy_tutor.coach.glossary import glossary
from rummy_tutor.course.catalogue import BUNDLED
from rummy_tutor.course.exercises.exercise import Exercise
from rummy_tutor.course.lesson import END, SHARED_TRACK, Lesson, Step
from rummy_tutor.service.learning import exercises
from rummy_tutor.service.learning.house_notes import house_notes
from rummy_tutor.service.learning.lesson_links import lesson_named, note_end, onward_links
from rummy_tutor.service.learning.progress import Progress
from rummy_tutor.service.routing import Context, Go, NotFound, Page, Route
from rummy_tutor.service.rules_in_force import reference_address

route = Route("lesson", "lesson/{lesson_id}", "lesson/{lesson_id}/{step_id}")


@route.show
def show(ctx: Context, lesson_id: str, step_id: str = "") -> Page | Go:
    lesson = lesson_named(ctx, lesson_id)
    if lesson.is_walkthrough:
        return Go(f"sample/{lesson.id}")
    done = _solved(ctx, lesson)
    step = next((step for step in lesson.steps if step.id == step_id), None)
    if step is None and step_id != END:
        return Go(lesson.key(_where_to_resume(lesson, done)))
    if step is None:
        note_end(ctx, lesson)
    addresses = [*map(lesson.key, lesson.steps), f"lesson/{lesson.id}/{END}"]
    place = lesson.steps.index(step) if step else len(lesson.steps)
    rules = step.rules if step else lesson.rules
    return {
        "title": lesson.title,
        "is_test": lesson.kind == "test",
        "is_first_steps": lesson.track == SHARED_TRACK,
        "rules": reference_address(ctx, rules),
        "glossary": glossary(rules),
        "steps": [
            {
                "address": lesson.key(each),
                "title": each.title,
                "is_exercise": each.exercise is not None,
                "done": lesson.key(each) in done,
            }
            for each in lesson.steps
        ],
        "back": addresses[place - 1] if place else None,
        "next": addresses[place + 1] if step else None,
        "step": step and step_data(ctx, lesson, step),
        "picture": list(map(str, lesson.picture)),
        "course": None if step else Progress(ctx).course_data(),
        "onward": [] if step else onward_links(ctx, lesson),
    }


@route.action
def answer(ctx: Context, lesson_id: str, step_id: str, text: str) -> Page:
    return exercises.answer(ctx, *_exercise(ctx, lesson_id, step_id), text)


@route.action
def hint(ctx: Context, lesson_id: str, step_id: str) -> None:
    exercises.hint(ctx, *_exercise(ctx, lesson_id, step_id))


@route.action
def reveal(ctx: Context, lesson_id: str, step_id: str) -> None:
    key, _ = _exercise(ctx, lesson_id, step_id)
    exercises.reveal(ctx, key)


def _exercise(ctx: Context, lesson_id: str, step_id: str) -> tuple[str, Exercise]:
    lesson = lesson_named(ctx, lesson_id)
    for step in lesson.steps:
        if step.id == step_id and step.exercise:
            return lesson.key(step), step.exercise
    raise NotFound("This lesson has no such exercise. It may have been changed.")


def _solved(ctx: Context, lesson: Lesson) -> set[str]:
    """In a test, an answer copied from the solution does not count."""
    attempts = ctx.store.attempts.of(ctx.caller.id, f"lesson/{lesson.id}/")
    is_test = lesson.kind == "test"
    return {a.exercise for a in attempts if a.passed and not (is_test and a.solution_shown)}


def _where_to_resume(lesson: Lesson, done: set[str]) -> Step:
    """The first exercise not yet passed, or the reading that leads up to it."""
    start = 0
    for place, step in enumerate(lesson.steps):
        if lesson.key(step) in done:
            start = place + 1
        elif step.exercise:
            return lesson.steps[start]
    return lesson.steps[0]


def step_data(ctx: Context, lesson: Lesson, step: Step) -> Page:
    key = lesson.key(step)
    data: Page = {"title": step.title, "light": list(map(str, step.light))}
    data["house"] = house_notes(ctx, lesson, step)
    # Our own summaries are captions for the map, which the first step would only repeat.
    if step is lesson.steps[0] and not Path(lesson.file).is_relative_to(BUNDLED):
        data["summary"] = list(lesson.summary)
    if step.exercise:
        shown = exercises.exercise_data(ctx, key, step.exercise)
        if lesson.track == SHARED_TRACK:
            # What is taught here holds for both games, so neither is named.
            shown["setting"] = shown["setting"].partition(", ")[2].capitalize()
        return data | {"exercise": shown}
    return data | {
        "prose": list(step.prose),
        "table": step.state and exercises.learner_table(step.state, key),
        "groups": exercises.groups_data(step.groups),
    }
