"""Spaced review: mistakes from lessons, drills and games, asked again when they are due.

In an address, an exercise's key is one part, with dots for its slashes.
"""

from rummy_tutor.coach.glossary import glossary
from rummy_tutor.course.exercises.exercise import Exercise
from rummy_tutor.course.progress.game_positions import exercise_from
from rummy_tutor.engine.errors import RummyError
from rummy_tutor.service.aids import require_aids
from rummy_tutor.service.callers import Role
from rummy_tutor.service.games.game_mistakes import KEY_PREFIX
from rummy_tutor.service.learning import exercises
from rummy_tutor.service.learning.lesson_links import lesson_named
from rummy_tutor.service.learning.progress import Progress
from rummy_tutor.service.routing import Context, Go, NotFound, Page, Route

overview = Route("mistakes", "mistakes")
reference = Route("table-rules", "mistakes/{item}/rules")
route = Route("mistake", "mistakes/{item}")

_HERE = "mistakes/"
_MOST_TRIED = 20


@overview.show
def open_first_due(ctx: Context) -> Page | Go:
    require_aids(ctx)
    progress = Progress(ctx)
    return _open_one(ctx, progress.due) or {"title": "Review", "review": progress.review_data()}


@route.show
def show(ctx: Context, item: str) -> Page:
    key, title, exercise = _find(ctx, item)
    others = [other for other in Progress(ctx).due if other != key]
    return {
        "title": "Review",
        "heading": title,
        "others": len(others),
        "rules": f"{_HERE}{item}/rules",
        "glossary": glossary(exercise.rules),
        "exercise": exercises.exercise_data(ctx, key, exercise) | {"done": False},
    }


@reference.show
def show_rules(ctx: Context, item: str) -> Page:
    """The exercise's own rules: a lesson's, a drill's, or those of the game that it came from."""
    from rummy_tutor.service.home.reference import reference_page

    return dict(reference_page(_find(ctx, item)[2].rules))


@route.action
def onward(ctx: Context, item: str) -> Go:
    """To the next one that is due. One left unanswered waits at the back of the queue."""
    due, key = Progress(ctx).due, _key(item)
    at = due.index(key) if key in due else -1
    return _open_one(ctx, due[at + 1 :] + due[: max(at, 0)]) or Go("" if at >= 0 else "mistakes")


@route.action
def answer(ctx: Context, item: str, text: str) -> Page:
    key, _, exercise = _find(ctx, item)
    return exercises.answer(ctx, key, exercise, text)


@route.action
def hint(ctx: Context, item: str) -> None:
    key, _, exercise = _find(ctx, item)
    exercises.hint(ctx, key, exercise)


@route.action
def reveal(ctx: Context, item: str) -> None:
    exercises.reveal(ctx, _find(ctx, item)[0])


def _open_one(ctx: Context, keys: list[str]) -> Go | None:
    for key in keys[:_MOST_TRIED]:
        item = key.removeprefix(_HERE).replace("/", ".")
        try:
            _find(ctx, item)
        except RummyError:
            continue  # House rules can take a drill away, and a teacher can take aids away.
        # Hints left over from last time would give the answer away.
        ctx.store.attempts.withdraw_help(ctx.caller.id, key)
        return Go(_HERE + item)
    return None


def _key(item: str) -> str:
    return _HERE + item if (_HERE + item).startswith(KEY_PREFIX) else item.replace(".", "/")


def _find(ctx: Context, item: str) -> tuple[str, str, Exercise]:
    """The exercise's key, a heading for it, and the exercise."""
    require_aids(ctx)
    key = _key(item)
    match key.split("/"):
        case ["lesson", lesson_id, step_id]:
            lesson = lesson_named(ctx, lesson_id)
            for step in lesson.steps:
                if step.id == step_id and step.exercise:
                    return lesson.key(step), f"{lesson.title}: {step.title}", step.exercise
        case ["drill", *_]:
            from rummy_tutor.service.learning.drills import drill_at, exercise_at

            key, exercise = exercise_at(ctx, key)
            return key, drill_at(ctx, key).title, exercise
        case _ if (number := key.removeprefix(KEY_PREFIX)).isdecimal() and len(number) < 10:
            owner = None if ctx.caller.role is Role.TEACHER else ctx.caller.id
            if position := ctx.store.progress.position(int(number), owner):
                return f"{KEY_PREFIX}{int(number)}", "From a game", exercise_from(position)
    raise NotFound("There is no such exercise to review. It may have been changed.")
