"""An assigned lesson, sample round or set of drills, step by step, on the pages that draw them.

Attempts are stored under each exercise's ordinary address, so they count towards the course too.
"""

from rummy_tutor.classroom.assignments.progress import Progress, progress_of
from rummy_tutor.classroom.assignments.setting import lesson_work
from rummy_tutor.coach.glossary import glossary
from rummy_tutor.course.exercises.exercise import Exercise
from rummy_tutor.course.lesson import Lesson
from rummy_tutor.service.assignments import assignment_numbered
from rummy_tutor.service.callers import Role
from rummy_tutor.service.learning import exercises, sample
from rummy_tutor.service.learning.drills import exercise_at
from rummy_tutor.service.learning.lesson_links import lesson_named
from rummy_tutor.service.learning.lessons import step_data
from rummy_tutor.service.routing import Context, Go, NotFound, Page, Route
from rummy_tutor.service.rules_in_force import reference_address
from rummy_tutor.store.assignments import Assignment

route = Route("lesson", "assignment/{number}/step/{name}", roles={Role.STUDENT})
sample_route = Route("sample", "assignment/{number}/watch/{place}", roles={Role.STUDENT})


def address_of(assignment: Assignment, key: str) -> str:
    """A lesson's step goes by its id, and a drill by its number in the set."""
    name = key.rpartition("/")[2]
    if assignment.kind == "drills":
        name = str(list(assignment.exercises).index(key) + 1)
    return f"assignment/{assignment.id}/step/{name}"


def where_to_resume(ctx: Context, progress: Progress) -> str:
    """The first exercise not yet passed, or the reading that leads up to it."""
    assignment = progress.assignment
    if assignment.kind == "sample":
        return f"assignment/{assignment.id}/watch/1"
    keys, start = list(_titles(ctx, assignment)), 0
    for place, key in enumerate(keys):
        if progress.pass_at(key):
            start = place + 1
        elif key in assignment.exercises:
            return address_of(assignment, keys[start])
    return address_of(assignment, keys[0])


@route.show
def show(ctx: Context, number: int, name: str) -> Page:
    assignment, titles, key = _find(ctx, number, name)
    if assignment.kind == "lesson":
        lesson = _lesson(ctx, assignment)
        step = next(step for step in lesson.steps if lesson.key(step) == key)
        rules, data = step.rules, step_data(ctx, lesson, step)
    else:
        exercise = exercise_at(ctx, key)[1]
        shown = exercises.exercise_data(ctx, key, exercise)
        rules, data = exercise.rules, {"title": titles[key], "light": [], "exercise": shown}
    addresses = [address_of(assignment, each) for each in titles]
    place = list(titles).index(key)
    _note_visit(ctx, assignment, is_last=place == len(titles) - 1)
    progress = progress_of(ctx.store, assignment, ctx.caller.id)
    if "exercise" in data:
        data["exercise"]["done"] = progress.pass_at(key) is not None
    own_page = f"assignment/{number}"
    return {
        "title": assignment.title,
        "rules": reference_address(ctx, rules),
        "glossary": glossary(rules),
        "steps": [
            {
                "address": address,
                "title": title,
                "is_exercise": each in assignment.exercises,
                "done": progress.pass_at(each) is not None,
            }
            for address, (each, title) in zip(addresses, titles.items(), strict=True)
        ],
        "back": [own_page, *addresses][place],
        "next": [*addresses, own_page][place + 1],
        "step": data,
        "onward": [],
    }


@route.action
def answer(ctx: Context, number: int, name: str, text: str) -> Page:
    return exercises.answer(ctx, *_exercise(ctx, number, name), text)


@route.action
def hint(ctx: Context, number: int, name: str) -> None:
    exercises.hint(ctx, *_exercise(ctx, number, name))


@route.action
def reveal(ctx: Context, number: int, name: str) -> None:
    exercises.reveal(ctx, _exercise(ctx, number, name)[0])


@sample_route.show
def show_sample(ctx: Context, number: int, place: int) -> Page | Go:
    assignment = _sample(ctx, number)
    page = sample.show(ctx, assignment.source, place)
    if isinstance(page, Go):
        return page
    _note_visit(ctx, assignment, is_last=not page["next"])
    return page | {
        "back": page["back"] and f"assignment/{number}/watch/{place - 1}",
        "next": page["next"] and f"assignment/{number}/watch/{place + 1}",
        "onward": [{"address": f"assignment/{number}", "label": "Finish"}],
    }


@sample_route.action
def try_moves(ctx: Context, number: int, place: int, text: str) -> Page:
    return sample.try_moves(ctx, _sample(ctx, number).source, text, place)


def _note_visit(ctx: Context, assignment: Assignment, is_last: bool) -> None:
    ctx.store.assignments.start(assignment.id, ctx.caller.id)
    if is_last and not assignment.exercises and assignment.closed is None:
        ctx.store.assignments.hand_in(assignment.id, ctx.caller.id)


def _sample(ctx: Context, number: int) -> Assignment:
    assignment = assignment_numbered(ctx, number)
    if assignment.kind != "sample":
        raise NotFound("This assignment is not a sample round.")
    return assignment


def _lesson(ctx: Context, assignment: Assignment) -> Lesson:
    """The teacher may have changed the file since, so the assignment is kept in step with it."""
    lesson = lesson_named(ctx, assignment.source)
    if (listed := lesson_work(lesson).exercises) != assignment.exercises:
        ctx.store.assignments.set_exercises(assignment.id, listed)
    return lesson


def _titles(ctx: Context, assignment: Assignment) -> dict[str, str]:
    """Every step, by its ordinary address."""
    if assignment.kind != "lesson":
        return assignment.exercises
    lesson = _lesson(ctx, assignment)
    return {lesson.key(step): step.title for step in lesson.steps}


def _find(ctx: Context, number: int, name: str) -> tuple[Assignment, dict[str, str], str]:
    titles = _titles(ctx, assignment_numbered(ctx, number))
    assignment = assignment_numbered(ctx, number)  # Read again: `_titles` may have updated it.
    for key in titles:
        if address_of(assignment, key) == f"assignment/{number}/step/{name}":
            return assignment, titles, key
    raise NotFound("This assignment has no such step. It may have been changed.")


def _exercise(ctx: Context, number: int, name: str) -> tuple[str, Exercise]:
    assignment, _, key = _find(ctx, number, name)
    if assignment.kind == "drills":
        return exercise_at(ctx, key)
    lesson = _lesson(ctx, assignment)
    for step in lesson.exercises:
        if lesson.key(step) == key and step.exercise:
            return key, step.exercise
    raise NotFound("This step is to be read: it has nothing to answer.")
