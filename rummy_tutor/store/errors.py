"""What can go wrong with stored data, in words that say what to do about it."""

import errno
import sqlite3
from pathlib import Path

from rummy_tutor.engine.errors import RummyError


class StoreError(RummyError):
    """The data could not be read or written. Nothing on disk was changed."""


_DAMAGED = (
    "{path} is damaged, or is not Rummy Tutor's data. It has been left as it is. "
    "Put a backup in its place, or move it away to start afresh."
)
_UNWRITABLE = (
    "Rummy Tutor cannot write to {path}. Allow writing there, or choose another folder with --data."
)
_FULL = (
    "The disk that holds {path} is full, so that was not saved. Free some space, then try again."
)
_BUSY = "Another program is holding on to {path}, so that was not saved. Try again in a moment."
_FAILING = (
    "The disk would not read or write {path}, so that was not saved. "
    "Check that it has free space and is not a network drive."
)
_BY_SQLITE_CODE = {
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_CANTOPEN: _UNWRITABLE,
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
    sqlite3.SQLITE_PERM: _UNWRITABLE,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_BUSY: _BUSY,
    sqlite3.SQLITE_IOERR: _FAILING,
}


def damaged(path: Path | str) -> StoreError:
    return StoreError(_DAMAGED.format(path=path))


def explained(error: sqlite3.Error | OSError, path: Path | str) -> Exception:
    """A `StoreError` if the disk or the file is at fault; the error itself if our SQL is."""
    if isinstance(error, OSError):
        sentence: str | None = _FULL if error.errno == errno.ENOSPC else _UNWRITABLE
    else:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        sentence = _BY_SQLITE_CODE.get(primary_code)
    return StoreError(sentence.format(path=path)) if sentence else error
