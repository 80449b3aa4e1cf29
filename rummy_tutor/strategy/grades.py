"""Five grades, from the points that a move is estimated to lose."""

from enum import StrEnum


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def severity(self) -> int:
        """0 for the best, up to 4 for a blunder."""
        return list(Grade).index(self)


TOO_CLOSE_TO_TELL = 0.5  # points
# The least loss that earns each grade.
THRESHOLDS = {Grade.INACCURACY: 3.0, Grade.MISTAKE: 7.0, Grade.BLUNDER: 15.0}


def grade_of(loss: float) -> Grade:
    for grade, least in reversed(THRESHOLDS.items()):
        if loss >= least:
            return grade
    return Grade.GOOD if loss else Grade.BEST
