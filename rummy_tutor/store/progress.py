"""What is kept of a learner's progress besides their attempts."""

from rummy_tutor.store.database import Database


class ProgressNotes:
    def __init__(self, db: Database) -> None:
        self._db = db

    def keep_position(self, learner_id: int, position: str) -> int | None:
        """The new position's id, or None if this learner has it already."""
        sql = "INSERT OR IGNORE INTO missed_positions (learner_id, position) VALUES (?, ?)"
        inserted = self._db.write(sql, learner_id, position)
        return inserted.lastrowid if inserted.rowcount else None

    def position(self, position_id: int, learner_id: int | None) -> str | None:
        """That position, if it is the learner's. With None for the learner, anyone's."""
        rows = self._db.read(
            "SELECT position FROM missed_positions "
            "WHERE id = ? AND learner_id = coalesce(?, learner_id)",
            position_id,
            learner_id,
        )
        return rows[0]["position"] if rows else None

    def reach(self, learner_id: int, milestone: str) -> None:
        """Note something that has no exercise to pass, such as the end of a sample round."""
        if milestone not in self.milestones(learner_id):
            self._db.write("INSERT OR IGNORE INTO milestones VALUES (?, ?)", learner_id, milestone)

    def milestones(self, learner_id: int) -> set[str]:
        rows = self._db.read("SELECT name FROM milestones WHERE learner_id = ?", learner_id)
        return {row["name"] for row in rows}

    def kinds_played(self, learner_id: int) -> set[str]:
        """The kinds of table at which the learner has got beyond a round."""
        rows = self._db.read(
            "SELECT DISTINCT kind FROM seats JOIN tables ON id = seats.table_id "
            "WHERE learner_id = ? AND (finished OR EXISTS "
            "(SELECT * FROM moves WHERE moves.table_id = id AND entry = '\"next\"'))",
            learner_id,
        )
        return {row["kind"] for row in rows}
