"""How far each student has come with an assignment."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from enum import StrEnum
from math import inf

from rummy_tutor.store.assignments import AssignedGame, Assignment
from rummy_tutor.store.attempt_log import Entry
from rummy_tutor.store.store import Store

STUDENT_SEAT = 0


class Status(StrEnum):
    NOT_STARTED = "not started"
    STARTED = "started"
    HANDED_IN = "handed in"  # Unfinished.
    DONE = "done"


class Mark(StrEnum):
    UNTRIED = "not tried"
    WRONG = "not right yet"
    HELPED = "right with help"
    RETRIED = "right after more tries"
    FIRST = "right first time"


@dataclass
class AssignmentProgress:
    """One student's work, from when it was set until they handed it in or it was closed."""

    assignment: Assignment
    has_started: bool = False
    handed_in: float | None = None
    tries: dict[str, list[Entry]] = field(default_factory=dict)  # By exercise, oldest first.
    games: list[AssignedGame] = field(default_factory=list)

    @property
    def ends(self) -> float:
        return min(self.handed_in or inf, self.assignment.closed or inf)

    @property
    def has_ended(self) -> bool:
        return self.ends < inf

    def pass_at(self, exercise: str) -> Entry | None:
        return next((entry for entry in self.tries.get(exercise, ()) if entry.passed), None)

    def mark(self, exercise: str) -> Mark:
        passing = self.pass_at(exercise)
        if passing is None:
            return Mark.WRONG if exercise in self.tries else Mark.UNTRIED
        if passing.had_help:
            return Mark.HELPED
        return Mark.FIRST if passing is self.tries[exercise][0] else Mark.RETRIED

    def count(self, mark: Mark) -> int:
        return sum(self.mark(exercise) is mark for exercise in self.assignment.exercises)

    @property
    def right(self) -> int:
        return sum(self.pass_at(exercise) is not None for exercise in self.assignment.exercises)

    @property
    def attempts(self) -> int:
        return len(self.games) + sum(map(len, self.tries.values()))

    @property
    def finished_games(self) -> list[AssignedGame]:
        return [game for game in self.games if game.is_over and game.updated <= self.ends]

    @property
    def finished(self) -> float | None:
        """When it was done. Something that is only read is handed in at its last step."""
        if self.assignment.kind == "game":
            return next((game.updated for game in self.finished_games), None)
        if not self.assignment.exercises:
            return self.handed_in
        passes = list(map(self.pass_at, self.assignment.exercises))
        return max(entry.created for entry in passes if entry) if all(passes) else None

    @property
    def status(self) -> Status:
        if self.finished:
            return Status.DONE
        if self.handed_in:
            return Status.HANDED_IN
        return Status.STARTED if self.has_started or self.tries else Status.NOT_STARTED

    @property
    def is_late(self) -> bool:
        due, ended = self.assignment.due, self.finished or self.handed_in
        return bool(due and ended and ended > due.timestamp())

    @property
    def is_under_way(self) -> bool:
        """Whether there is an exercise or a game that they have begun and that still counts."""
        in_a_game = any(not game.is_over for game in self.games)
        return not self.has_ended and (self.status is Status.STARTED or in_a_game)


def progress_of(store: Store, assignment: Assignment, learner_id: int) -> AssignmentProgress:
    return _gather(store, assignment, learner_id)[learner_id]


def class_progress(store: Store, assignment: Assignment) -> dict[int, AssignmentProgress]:
    """By student id. Call it in a transaction: it stores the scores of newly finished games."""
    gathered = _gather(store, assignment, None)
    return {student.id: gathered[student.id] for student in store.students.all()}


def _gather(store: Store, assignment: Assignment, who: int | None) -> dict[int, AssignmentProgress]:
    gathered: dict[int, AssignmentProgress] = defaultdict(lambda: AssignmentProgress(assignment))
    for learner_id, handed_in in store.assignments.work(assignment.id, who).items():
        gathered[learner_id] = AssignmentProgress(assignment, True, handed_in)
    for entry in store.attempt_log.at(assignment.exercises, who):
        progress = gathered[entry.learner_id]
        if entry.id > assignment.after_attempt and entry.created <= progress.ends:
            progress.tries.setdefault(entry.exercise, []).append(entry)
    for game in _scored(store, store.assignments.games(assignment.id, who)):
        gathered[game.learner_id].games.append(game)
    return gathered


def _scored(store: Store, games: list[AssignedGame]) -> list[AssignedGame]:
    """A score takes a replay, so each is worked out once, and before the write lock is taken."""
    scored = {
        game.table_id: replace(game, points=_points(store, game))
        for game in games
        if game.is_over and game.points is None
    }
    for game in scored.values():
        store.assignments.keep_score(game)
    return [scored.get(game.table_id, game) for game in games]


def _points(store: Store, game: AssignedGame) -> int:
    return sum(row[STUDENT_SEAT] for row in store.tables.load(game.table_id).game.state.scores)
