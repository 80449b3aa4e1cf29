"""How well a learner knows each skill."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from rummy_tutor.course.progress.marks import Answer, marks_of
from rummy_tutor.course.skills import SKILLS

RECENT = 8
"""Only a skill's latest exercises count, so that early mistakes are outgrown."""
ENOUGH = 4
MASTERED_FROM = 0.8
WEAK_BELOW = 0.5


class Level(StrEnum):
    NEW = "not started"
    WEAK = "needs work"
    LEARNING = "getting there"
    MASTERED = "mastered"


@dataclass(frozen=True)
class Mastery:
    scores: tuple[float, ...] = ()
    """The latest mark at each of the skill's recent exercises."""

    @property
    def accuracy(self) -> float:
        return sum(self.scores) / max(len(self.scores), 1)

    @property
    def strength(self) -> float:
        """From 0 to 1: the accuracy, held down until there is enough to go on."""
        return sum(self.scores) / max(len(self.scores), ENOUGH)

    @property
    def level(self) -> Level:
        if not self.scores:
            return Level.NEW
        if self.accuracy < WEAK_BELOW:
            return Level.WEAK
        is_proven = len(self.scores) >= ENOUGH and self.accuracy >= MASTERED_FROM
        return Level.MASTERED if is_proven else Level.LEARNING


def mastery_of(attempts: Iterable[Answer]) -> dict[str, Mastery]:
    """Every skill's mastery, from one learner's attempts, oldest first."""
    latest: dict[str, dict[str, float]] = {skill: {} for skill in SKILLS}
    for mark in marks_of(attempts):
        scores = latest.get(mark.skill, {})
        scores.pop(mark.exercise, None)
        scores[mark.exercise] = mark.score
    return {skill: Mastery(tuple(scores.values())[-RECENT:]) for skill, scores in latest.items()}
