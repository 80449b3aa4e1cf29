"""The schema's history. A file's `user_version` counts the migrations that it has had.

Only ever append: a released migration has already run on someone's data. Statements are split at
semicolons, so none may contain one.
"""

LEARNERS_AND_TABLES = """
CREATE TABLE learners (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    created REAL NOT NULL
);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    opening TEXT NOT NULL,
    options TEXT NOT NULL,
    revision INTEGER NOT NULL,
    move_count INTEGER NOT NULL,
    round INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    updated REAL NOT NULL
);
CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_learner ON seats (learner_id);
CREATE TABLE receipts (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    request_id TEXT NOT NULL,
    outcome TEXT NOT NULL,
    created REAL NOT NULL,
    PRIMARY KEY (learner_id, request_id)
) WITHOUT ROWID;
CREATE INDEX receipts_by_age ON receipts (created)
"""

ATTEMPTS = """
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    exercise TEXT NOT NULL,
    answer TEXT NOT NULL,
    passed INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    solution_shown INTEGER NOT NULL,
    skill TEXT NOT NULL,
    mistake TEXT NOT NULL,
    created REAL NOT NULL
);
CREATE INDEX attempts_by_exercise ON attempts (learner_id, exercise, passed);
CREATE TABLE help_shown (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    exercise TEXT NOT NULL,
    hints INTEGER NOT NULL,
    solution_shown INTEGER NOT NULL,
    PRIMARY KEY (learner_id, exercise)
) WITHOUT ROWID
"""

CLASS = """
CREATE TABLE topics (name TEXT PRIMARY KEY, change INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO topics VALUES ('*', 0);
CREATE TABLE school_class (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    name TEXT NOT NULL,
    code TEXT NOT NULL,
    teacher_id INTEGER NOT NULL REFERENCES learners,
    password_hash TEXT NOT NULL,
    salt TEXT NOT NULL,
    joining_open INTEGER NOT NULL,
    projector INTEGER NOT NULL,
    paused INTEGER NOT NULL
);
CREATE TABLE students (
    learner_id INTEGER PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    pin_hash TEXT,
    slip_hash TEXT UNIQUE,
    wrong_guesses INTEGER NOT NULL DEFAULT 0,
    next_guess REAL NOT NULL DEFAULT 0,
    hand_raised REAL
);
CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    expires REAL NOT NULL
) WITHOUT ROWID;
CREATE TABLE presence (
    learner_id INTEGER PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    address TEXT NOT NULL,
    title TEXT NOT NULL,
    arrived REAL NOT NULL,
    seen REAL NOT NULL
)
"""

PROGRESS = """
CREATE TABLE missed_positions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    position TEXT NOT NULL,
    UNIQUE (learner_id, position)
);
CREATE TABLE milestones (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (learner_id, name)
) WITHOUT ROWID
"""

MIGRATIONS = [
    LEARNERS_AND_TABLES,
    ATTEMPTS,
    CLASS,
    PROGRESS,
]
