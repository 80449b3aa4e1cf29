"""Marks the tests that `python start.py test --quick` leaves out."""

from pathlib import Path

TESTS = Path(__file__).parent
SERVED_FOLDERS = (TESTS / "browser", TESTS / "server")


def pytest_itemcollected(item):
    is_there = any(map(item.path.is_relative_to, SERVED_FOLDERS))
    if is_there and ("served" in item.fixturenames or not item.get_closest_marker("unserved")):
        item.add_marker("served")
