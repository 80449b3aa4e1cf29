"""Spaced review: a mistake comes back at growing intervals until it stays put right."""

from collections.abc import Iterable
from typing import NamedTuple

from rummy_tutor.course.progress.marks import (
    DAY,
    FRESH_AFTER,
    HOUR,
    MISSED,
    UNAIDED,
    Answer,
    marks_of,
)

# A little under whole days, so that an evening's work is due the next evening.
WAITS = (FRESH_AFTER, DAY - 4 * HOUR, 3 * DAY - 4 * HOUR, 7 * DAY - 4 * HOUR)


class Revisit(NamedTuple):
    due: float
    exercise: str
    passes: int
    """Unaided passes, each when due, since the last mistake."""


def revisits(attempts: Iterable[Answer]) -> list[Revisit]:
    """What is still to come back, soonest first, from one learner's attempts, oldest first."""
    attempts = list(attempts)
    waiting: dict[str, Revisit] = {}
    for exercise, _, score, time in marks_of(attempts):
        held = waiting.get(exercise)
        if score == MISSED:
            passes = 0
        elif held and time >= held.due:
            passes = held.passes + (score == UNAIDED)
        else:
            continue
        if passes < len(WAITS):
            waiting[exercise] = Revisit(time + WAITS[passes], exercise, passes)
        else:
            del waiting[exercise]
    # An answer given while the last go is still fresh would earn no mark.
    fresh_at = {attempt.exercise: attempt.created + FRESH_AFTER for attempt in attempts}
    return sorted(r._replace(due=max(r.due, fresh_at[r.exercise])) for r in waiting.values())
