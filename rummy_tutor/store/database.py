"""One SQLite connection: opened with care, migrated, and locked only while it writes."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rummy_tutor.store.errors import StoreError, damaged, explained
from rummy_tutor.store.migrations import MIGRATIONS

APPLICATION_ID = int.from_bytes(b"Rumy")
LOCK_WAIT_SECONDS = 10


def flush_log(location: str) -> None:
    """Force an open database's commits onto the disk, whichever connections made them."""
    # SQLite keeps its locks on other files, so closing this one releases none.
    with Path(f"{Path(location).resolve()}-wal").open("r+b", buffering=0) as log:
        os.fsync(log)


class Database:
    """The first `write` takes the write lock, and it is held until `commit` or `rollback`.

    Many kernels share the file, so do slow thinking before the first write.
    """

    def __init__(self, path: Path | None) -> None:
        """Open the file at `path`, making it if need be. `None` keeps the data in memory."""
        self.location = str(path or ":memory:")
        self.on_rollback: list[Callable[[], None]] = []
        self._commits = self._flushed = 0
        with self._explaining():
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            # Notebook cells and widget messages may arrive on different threads; the service
            # takes them one at a time.
            self._connection = sqlite3.connect(
                path.resolve() if path else self.location,  # Its log lies beside a link's target.
                timeout=LOCK_WAIT_SECONDS,
                isolation_level=None,
                check_same_thread=False,
            )
        self._connection.row_factory = sqlite3.Row
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def read(self, sql: str, *values: object) -> list[sqlite3.Row]:
        try:
            return self._connection.execute(sql, values).fetchall()
        except sqlite3.Error:
            with self._explaining():  # Entered only now: it costs as much as a short query.
                raise

    def write(self, sql: str, *values: object) -> sqlite3.Cursor:
        with self._explaining():
            self._begin()
            return self._connection.execute(sql, values)

    def insert(self, sql: str, *values: object) -> int:
        """Write one row, and give its id. RETURNING would need SQLite 3.35."""
        return self.write(sql, *values).lastrowid or 0

    def write_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        with self._explaining():
            self._begin()
            self._connection.executemany(sql, rows)

    @property
    def has_writes(self) -> bool:
        return self._connection.in_transaction

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commit what the block wrote, or nothing at all if it raises."""
        changes_before = self._connection.total_changes
        try:
            yield
            if self.has_writes:
                with self._explaining():
                    self._connection.commit()
                self._commits += 1
        except BaseException:
            self._connection.rollback()
            if self._connection.total_changes != changes_before:
                for forget in self.on_rollback:
                    forget()
            raise

    def leave_flushing_to_caller(self) -> None:
        """A commit then survives a crash, but a power cut only once it has been flushed."""
        self.read("PRAGMA synchronous = NORMAL")

    def flush(self) -> None:
        if self._flushed != self._commits and self.location != ":memory:":
            self._flushed = self._commits
            with self._explaining():
                flush_log(self.location)

    def version(self) -> int:
        """A number that changes whenever any connection, this one included, commits."""
        return self._pragma("data_version") + self._commits

    def check_intact(self) -> None:
        """Read the whole file, and refuse it if any page is damaged."""
        if self.read("PRAGMA quick_check(1)")[0][0] != "ok":
            raise damaged(self.location)

    def close(self) -> None:
        self._connection.close()

    def _prepare(self) -> None:
        # Judge the file before anything is written to it: even turning WAL on is a write.
        schema_version = self._schema_version()
        for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            self.read(f"PRAGMA {setting}")
        self.read("PRAGMA secure_delete = ON")  # So that a removed student leaves no trace.
        # Up to 16 MB, taken only as needed: a year of attempts would churn the default 2 MB.
        self.read("PRAGMA cache_size = -16384")
        if schema_version < len(MIGRATIONS):
            with self.transaction():
                self.write(f"PRAGMA application_id = {APPLICATION_ID}")
                # Asked again under the lock, as another kernel may have just migrated.
                for migration in MIGRATIONS[self._schema_version() :]:
                    for statement in migration.split(";"):
                        self.write(statement)
                self.write(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _schema_version(self) -> int:
        version, application, objects = self.read(
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_user_version, pragma_application_id"
        )[0]
        if objects and application != APPLICATION_ID:
            raise damaged(self.location)
        if version > len(MIGRATIONS):
            raise StoreError(
                f"{self.location} was saved by a newer Rummy Tutor. It has been left as it is. "
                "Update Rummy Tutor to open it, or choose another folder with --data."
            )
        return int(version)

    def _pragma(self, name: str) -> int:
        return int(self.read(f"PRAGMA {name}")[0][0])

    def _begin(self) -> None:
        if not self.has_writes:
            self._connection.execute("BEGIN IMMEDIATE")

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            clearer = explained(error, self.location)
            if clearer is error:
                raise
            raise clearer from error
