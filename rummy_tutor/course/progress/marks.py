"""Attempts turned into marks. Only a first answer shows what someone knew."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol

MINUTE, HOUR, DAY = 60, 3600, 86400
FRESH_AFTER = 10 * MINUTE
"""Until an exercise has been left alone this long, more answers are the same go at it."""

UNAIDED, HINTED, MISSED = 1.0, 0.5, 0.0


class Answer(Protocol):
    """The parts of a stored attempt that matter here."""

    @property
    def exercise(self) -> str: ...
    @property
    def skill(self) -> str: ...
    @property
    def passed(self) -> bool: ...
    @property
    def hints(self) -> int: ...
    @property
    def solution_shown(self) -> bool: ...
    @property
    def created(self) -> float: ...


class Mark(NamedTuple):
    exercise: str
    skill: str
    score: float
    time: float


def marks_of(attempts: Iterable[Answer]) -> Iterator[Mark]:
    """A mark for each go at an exercise, from one learner's attempts, oldest first."""
    last_answered: dict[str, float] = {}
    for attempt in attempts:
        before = last_answered.get(attempt.exercise)
        last_answered[attempt.exercise] = attempt.created
        if before is None or attempt.created - before >= FRESH_AFTER:
            yield Mark(attempt.exercise, attempt.skill, _score(attempt), attempt.created)


def _score(attempt: Answer) -> float:
    if not attempt.passed or attempt.solution_shown:
        return MISSED
    return HINTED if attempt.hints else UNAIDED
