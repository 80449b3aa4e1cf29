"""The course's table of contents. It replays no bundled lesson, so it is quick to make."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rummy_tutor.course.catalogue import BUNDLED, lesson_files, load
from rummy_tutor.course.lesson import TRACKS, Lesson
from rummy_tutor.course.prose import plain_text
from rummy_tutor.course.reading import limits
from rummy_tutor.course.reading.lessons import read_heading
from rummy_tutor.course.reading.outline import read_outline
from rummy_tutor.course.reading.steps import step_id
from rummy_tutor.play.files import read_text


@dataclass(frozen=True, kw_only=True)
class Entry:
    id: str
    title: str
    summary: str
    track: str
    order: int
    kind: str
    skill: str | None
    picture: tuple[str, ...]
    exercises: tuple[str, ...]
    """The keys under which attempts at them are stored."""

    @property
    def address(self) -> str:
        return f"lesson/{self.id}"


def contents(places: Iterable[Path] = ()) -> list[Entry]:
    """The same lessons as `catalogue.course`, in the same order."""
    by_id: dict[str, Entry] = {}
    for lesson in (load(path) for place in places for path in lesson_files(place)):
        if isinstance(lesson, Lesson):
            by_id.setdefault(lesson.id, _entry(lesson, [step.id for step in lesson.exercises]))
    for entry in _bundled():
        by_id.setdefault(entry.id, entry)
    tracks = list(TRACKS)
    return sorted(by_id.values(), key=lambda each: (tracks.index(each.track), each.order, each.id))


@cache
def _bundled() -> list[Entry]:
    entries = []
    for path in lesson_files(BUNDLED):
        outline = read_outline(read_text(path, limits.FILE_BYTES))
        lesson = read_heading(outline, str(path))
        steps = [] if lesson.is_walkthrough else [(part, part.fields()) for part in outline.steps]
        entries.append(_entry(lesson, [step_id(*step) for step in steps if "goal" in step[1]]))
    return entries


def _entry(lesson: Lesson, exercise_ids: list[str]) -> Entry:
    return Entry(
        id=lesson.id,
        title=lesson.title,
        summary=plain_text(lesson.summary[:1]),
        track=lesson.track,
        order=lesson.order,
        kind=lesson.kind,
        skill=lesson.skill,
        picture=tuple(map(str, lesson.picture)),
        exercises=tuple(f"lesson/{lesson.id}/{step}" for step in exercise_ids),
    )
