"""Counts over everyone's attempts and games. Each reads a whole table, so none is for polling."""

from sqlite3 import Row

from rummy_tutor.store.database import Database

# A row for each learner and exercise. Beside min(), SQLite takes bare columns from that same row.
_FIRST_ATTEMPTS = """
SELECT learner_id, exercise, skill, min(id), passed AND NOT hints AND NOT solution_shown AS unaided
FROM attempts GROUP BY learner_id, exercise
"""


def exercises_by_skill(db: Database) -> list[Row]:
    """learner_id, skill, tried, and how many were `unaided`: right first time with no help."""
    return db.read(
        "SELECT learner_id, skill, count(*) AS tried, sum(unaided) AS unaided "
        f"FROM ({_FIRST_ATTEMPTS}) GROUP BY learner_id, skill"
    )


def attempts_by_learner(db: Database) -> dict[int, Row]:
    """attempts, how many of them were `helped`, and exercises `passed`."""
    rows = db.read(
        "SELECT learner_id, count(*) AS attempts, sum(hints OR solution_shown) AS helped, "
        "count(DISTINCT CASE WHEN passed THEN exercise END) AS passed "
        "FROM attempts GROUP BY learner_id"
    )
    return {row["learner_id"]: row for row in rows}


def games_by_learner(db: Database) -> dict[int, Row]:
    """Games `started` and `finished`."""
    rows = db.read(
        "SELECT learner_id, count(DISTINCT id) AS started, "
        "count(DISTINCT CASE WHEN finished THEN id END) AS finished "
        "FROM seats JOIN tables ON id = table_id GROUP BY learner_id"
    )
    return {row["learner_id"]: row for row in rows}
