"""Finding a lesson, and naming the places that it leads on to."""

from rummy_tutor.course.catalogue import course, find_lesson
from rummy_tutor.course.lesson import Lesson
from rummy_tutor.course.reading.lessons import LessonError
from rummy_tutor.engine.games import GAMES
from rummy_tutor.service.callers import Role
from rummy_tutor.service.routing import Context, NotFound, Page

_GAME_PAGES = {
    "sample": "Follow a sample round of {game}",
    "play": "Play {game}",
    "practice": "Practise {game}",
    "rules": "Read the rules of {game}",
}
_OTHER_PAGES = {"learn": "See the whole course", "practice": "Practise"}


def lesson_named(ctx: Context, lesson_id: str) -> Lesson:
    try:
        lesson = find_lesson(lesson_id.lower(), ctx.settings.lesson_folders)
    except LessonError:
        if ctx.caller.role is not Role.STUDENT:
            raise
        # The problems quote solutions.
        raise NotFound("This lesson needs mending first. Please tell your teacher.") from None
    if lesson is None:
        raise NotFound(f"There is no lesson called “{lesson_id}”. Check the address for a slip.")
    return lesson


def onward_links(ctx: Context, lesson: Lesson) -> list[Page]:
    """Where the lesson says to go next or, if it does not say, the next lesson of its track."""
    labels = {address: _label(ctx, address) for address in lesson.next or _following(ctx, lesson)}
    return [{"address": address, "label": label} for address, label in labels.items() if label]


def _following(ctx: Context, lesson: Lesson) -> list[str]:
    track = [each.id for each in course(ctx.settings.lesson_folders) if each.track == lesson.track]
    later = track[track.index(lesson.id) + 1 :]
    return [f"lesson/{lesson_id}" for lesson_id in later[:1]]


def _label(ctx: Context, address: str) -> str:
    """Empty for an address that leads nowhere."""
    page, name, *_ = [*address.split("/"), ""]
    if name in GAMES and page in _GAME_PAGES:
        return _GAME_PAGES[page].format(game=GAMES[name].title)
    try:
        return f"Next lesson: {lesson_named(ctx, name).title}" if name else _OTHER_PAGES[page]
    except (NotFound, LessonError):
        return ""
