"""Every answer that a learner gives, and the help that they had with it."""

import time
from dataclasses import astuple, dataclass, field

from rummy_tutor.store.database import Database
from rummy_tutor.store.topics import ATTEMPTS, Topics

GAVE_UP = "gave-up"
"""The `mistake` of an attempt that has no answer: the learner asked for the solution instead."""

_COLUMNS = "exercise, answer, passed, hints, solution_shown, skill, mistake, created"


@dataclass(frozen=True)
class Help:
    """What a learner has been shown of an exercise since they last passed it."""

    hints: int = 0
    solution_shown: bool = False


@dataclass(frozen=True)
class Attempt:
    exercise: str  # The address that shows it, such as "lesson/sets/find-a-set".
    answer: str
    passed: bool
    hints: int
    solution_shown: bool
    skill: str
    mistake: str  # Empty for a pass.
    created: float = field(default_factory=time.time)

    @property
    def gave_up(self) -> bool:
        return self.mistake == GAVE_UP


class Attempts:
    def __init__(self, db: Database) -> None:
        self._db = db

    def record(self, learner_id: int, attempt: Attempt) -> None:
        """Keep the attempt. After a pass, the next try starts with no help."""
        self._db.write(
            f"INSERT INTO attempts (learner_id, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            learner_id,
            *astuple(attempt),
        )
        Topics(self._db).touch(ATTEMPTS)
        if attempt.passed:
            self.withdraw_help(learner_id, attempt.exercise)

    def withdraw_help(self, learner_id: int, exercise: str) -> None:
        sql = "DELETE FROM help_shown WHERE learner_id = ? AND exercise = ?"
        self._db.write(sql, learner_id, exercise)

    def of(self, learner_id: int, prefix: str = "") -> list[Attempt]:
        """Oldest first, at the exercises whose addresses start with `prefix`."""
        rows = self._db.read(
            f"SELECT {_COLUMNS} FROM attempts "
            "WHERE learner_id = ? AND exercise BETWEEN ? AND ? ORDER BY id",
            learner_id,
            *_starting_with(prefix),
        )
        return [
            Attempt(exercise, answer, bool(passed), hints, bool(shown), *rest)
            for exercise, answer, passed, hints, shown, *rest in rows
        ]

    def any_by(self, learner_id: int) -> bool:
        sql = "SELECT 1 FROM attempts WHERE learner_id = ? LIMIT 1"
        return bool(self._db.read(sql, learner_id))

    def passed(self, learner_id: int, prefix: str = "") -> set[str]:
        rows = self._db.read(
            "SELECT exercise FROM attempts "
            "WHERE learner_id = ? AND exercise BETWEEN ? AND ? AND passed",
            learner_id,
            *_starting_with(prefix),
        )
        return {row["exercise"] for row in rows}

    def help(self, learner_id: int, exercise: str) -> Help:
        rows = self._db.read(
            "SELECT hints, solution_shown FROM help_shown WHERE learner_id = ? AND exercise = ?",
            learner_id,
            exercise,
        )
        return Help(rows[0]["hints"], bool(rows[0]["solution_shown"])) if rows else Help()

    def show_help(self, learner_id: int, exercise: str, shown: Help) -> None:
        """Help only ever grows, whichever of two tabs writes last."""
        self._db.write(
            "INSERT INTO help_shown VALUES (?, ?, ?, ?) ON CONFLICT (learner_id, exercise) "
            "DO UPDATE SET hints = max(hints, excluded.hints), "
            "solution_shown = max(solution_shown, excluded.solution_shown)",
            learner_id,
            exercise,
            *astuple(shown),
        )


def _starting_with(prefix: str) -> tuple[str, str]:
    # A range, unlike LIKE, uses the index and gives no meaning to an underscore.
    return prefix, prefix + "\U0010ffff"
