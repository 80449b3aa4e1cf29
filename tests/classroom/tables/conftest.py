import pytest

from rummy_tutor.classroom.tables import seating
from tests.classroom.tables.room import Room


@pytest.fixture
def room_of(tmp_path, monkeypatch):
    """Makes a room whose deals are the same on every run, though they differ from each other."""
    seeds = iter(range(2**127, 2**127 + 100))
    monkeypatch.setattr(seating, "randbits", lambda _bits: next(seeds))
    return lambda students: Room(tmp_path, students)
