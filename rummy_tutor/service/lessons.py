"""A lesson, one step at a time."""

from rummy_tutor.coach.glossary import glossary
from rummy_tutor.course.exercises.exercise import Exercise
from rummy_tutor.course.lesson import END, Lesson, Step
from rummy_tutor.service import exercises
from rummy_tutor.service.lesson_links import lesson_named, onward_links
from rummy_tutor.service.routing import Context, Go, NotFound, Page, Route

route = Route("lesson", "lesson/{lesson_id}", "lesson/{lesson_id}/{step_id}")


@route.show
def show(ctx: Context, lesson_id: str, step_id: str = "") -> Page | Go:
    lesson = lesson_named(ctx, lesson_id)
    if lesson.is_walkthrough:
        return Go(f"sample/{lesson.id}")
    done = ctx.store.attempts.passed(ctx.caller.id, f"lesson/{lesson.id}/")
    step = next((step for step in lesson.steps if step.id == step_id), None)
    if step is None and step_id != END:
        return Go(lesson.key(_where_to_resume(lesson, done)))
    addresses = [*map(lesson.key, lesson.steps), f"lesson/{lesson.id}/{END}"]
    place = lesson.steps.index(step) if step else len(lesson.steps)
    rules = step.rules if step else lesson.rules
    return {
        "title": lesson.title,
        "rules": f"rules/{rules.name}",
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
        "step": step and _step_data(ctx, lesson, step),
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


def _where_to_resume(lesson: Lesson, done: set[str]) -> Step:
    """The first exercise not yet passed, or the reading that leads up to it."""
    start = 0
    for place, step in enumerate(lesson.steps):
        if lesson.key(step) in done:
            start = place + 1
        elif step.exercise:
            return lesson.steps[start]
    return lesson.steps[0]


def _step_data(ctx: Context, lesson: Lesson, step: Step) -> Page:
    key = lesson.key(step)
    data: Page = {"title": step.title, "light": list(map(str, step.light))}
    if step is lesson.steps[0]:
        data["summary"] = list(lesson.summary)
    if step.exercise:
        return data | {"exercise": exercises.exercise_data(ctx, key, step.exercise)}
    return data | {
        "prose": list(step.prose),
        "table": step.state and exercises.learner_table(step.state, key),
        "groups": exercises.groups_data(step.groups),
    }
