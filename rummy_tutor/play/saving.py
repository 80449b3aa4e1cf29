"""The saved game: its rules, its opening, its players and every move, as JSON."""

import json
from typing import Any

from rummy_tutor.engine.errors import RummyError
from rummy_tutor.play.files import PathLike, read_text, write_text

FORMAT = 1
LARGEST_FILE = 2_000_000
MOST_MOVES = 50_000

_PARTS = {"rules": dict, "start": dict, "bots": list, "moves": list}


class SavedGameError(RummyError):
    """A saved game cannot be opened."""


def write_saved(path: PathLike, data: dict[str, Any]) -> None:
    write_text(path, json.dumps(data, indent=1) + "\n")


def read_saved(path: PathLike) -> object:
    text = read_text(path, LARGEST_FILE)
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        if text.lstrip().startswith("{"):
            raise SavedGameError("It is cut off or damaged.") from None
        raise SavedGameError("It is not a saved game." if text else "It is empty.") from None


def checked(data: object) -> dict[str, Any]:
    """The data, if it has the shape of a saved game that this release can read."""
    if not isinstance(data, dict) or type(data.get("format")) is not int or data["format"] < 1:
        raise SavedGameError("It is not a saved game.")
    if data["format"] > FORMAT:
        raise SavedGameError("It was saved by a newer Rummy Tutor. Upgrade to open it.")
    for part, kind in _PARTS.items():
        if not isinstance(data.get(part), kind):
            raise SavedGameError(f'Its "{part}" part is missing or damaged.')
    if len(data["moves"]) > MOST_MOVES:
        raise SavedGameError(f"It has more than {MOST_MOVES:,} moves, which is the limit.")
    return data
