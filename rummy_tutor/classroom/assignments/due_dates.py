"""Due dates, which keep the teacher's clock time whatever zone the server or a student is in."""

from datetime import datetime

from rummy_tutor.engine.errors import SetupError

_YEARS = range(2000, 2200)


def read_due(text: str) -> datetime | None:
    """A time with its offset from UTC, as in 2027-01-15T16:00+01:00. Empty is no due date."""
    if not text.strip():
        return None
    try:
        due = datetime.fromisoformat(text.strip())
    except ValueError:
        due = None
    if due is None or due.tzinfo is None or due.year not in _YEARS:
        raise SetupError(f"“{text:.40}” cannot be read as a due date. Choose a day and a time.")
    return due


def due_words(due: datetime | None) -> str:
    """Such as "Fri 15 Jan, 16:00 UTC+1", with the year if it is not this one."""
    if due is None:
        return ""
    year = "" if due.year == datetime.now(due.tzinfo).year else f" {due.year}"
    offset = f"{due:%z}"
    sign, hours, minutes = offset[0], int(offset[1:3]), offset[3:5]
    zone = f"UTC{sign}{hours}:{minutes}".removesuffix(":00").removesuffix("+0")
    return f"{due:%a} {due.day} {due:%b}{year}, {due:%H:%M} {zone}"
