"""A class's results: a row for each student, or a row for each answer."""

from collections import Counter
from collections.abc import Callable, Mapping
from datetime import datetime

from rummy_tutor.classroom.assignments.columns import assignment_columns
from rummy_tutor.classroom.sheet import Sheet, Value
from rummy_tutor.classroom.tables.columns import table_columns
from rummy_tutor.course.skills import SKILLS
from rummy_tutor.store import tallies
from rummy_tutor.store.store import Store

Columns = Mapping[str, Mapping[int, Value]]  # heading -> student's id -> value

ATTEMPT_COLUMNS = ["name", "time", "exercise", "skill", "attempt", "answer", "passed", "mistake"]
ATTEMPT_COLUMNS += ["hints", "solution_shown"]


def _attendance(store: Store) -> Columns:
    everywhere = store.presence.all()
    return {
        "joined": {student.id: student.has_joined for student in store.students.all()},
        "last_seen": {who: datetime.fromtimestamp(at.seen) for who, at in everywhere.items()},
    }


def _work(store: Store) -> Columns:
    tried, unaided = Counter[int](), Counter[int]()
    for row in tallies.exercises_by_skill(store.db):
        tried[row["learner_id"]] += row["tried"]
        unaided[row["learner_id"]] += row["unaided"]
    attempts, games = tallies.attempts_by_learner(store.db), tallies.games_by_learner(store.db)
    counts = {
        "exercises_tried": tried,
        "exercises_passed": {who: row["passed"] for who, row in attempts.items()},
        "right_first_time": unaided,
        "attempts": {who: row["attempts"] for who, row in attempts.items()},
        "attempts_with_help": {who: row["helped"] for who, row in attempts.items()},
        "games_started": {who: row["started"] for who, row in games.items()},
        "games_finished": {who: row["finished"] for who, row in games.items()},
    }
    zeros = {student.id: 0 for student in store.students.all()}
    return {heading: zeros | dict(column) for heading, column in counts.items()}


# Further columns for each student, after those above.
EXTRA_COLUMNS: list[Callable[[Store], Columns]] = [assignment_columns, table_columns]


def students_sheet(store: Store) -> Sheet:
    sources = (_attendance, _work, *EXTRA_COLUMNS)
    return _by_student(store, {k: v for source in sources for k, v in source(store).items()})


def skills_sheet(store: Store) -> Sheet:
    """The percentage of each student's exercises in a skill that were right first time, unaided."""
    columns: dict[str, dict[int, Value]] = {skill: {} for skill in SKILLS}
    for who, skill, tried, unaided in tallies.exercises_by_skill(store.db):
        columns.setdefault(skill, {})[who] = round(100 * unaided / tried)
    return _by_student(store, {skill: cells for skill, cells in columns.items() if skill and cells})


def attempts_sheet(store: Store) -> Sheet:
    rows: list[list[Value]] = []
    for student in store.students.all():
        tries = Counter[str]()
        for made in store.attempts.of(student.id):
            tries[made.exercise] += 1
            when, attempt = datetime.fromtimestamp(made.created), tries[made.exercise]
            outcome = made.answer, made.passed, made.mistake, made.hints, made.solution_shown
            rows.append([student.name, when, made.exercise, made.skill, attempt, *outcome])
    return Sheet(ATTEMPT_COLUMNS, rows)


def _by_student(store: Store, columns: Columns) -> Sheet:
    rows = [
        [student.name, *(column.get(student.id) for column in columns.values())]
        for student in store.students.all()
    ]
    return Sheet(["name", *columns], rows)
