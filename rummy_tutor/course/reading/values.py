"""Cards, moves and rule ids in a lesson's settings."""

from collections.abc import Callable
from typing import TypeVar

from rummy_tutor.coach.reference.clauses import CLAUSE_IDS
from rummy_tutor.coach.reference.tips import TIP_IDS
from rummy_tutor.course.reading.fields import Field
from rummy_tutor.course.reading.problems import Fault, nearest, quoted
from rummy_tutor.engine.errors import RummyError
from rummy_tutor.engine.games import GAMES
from rummy_tutor.engine.rules import Rules

Value = TypeVar("Value")


def read_with(reader: Callable[[str], Value], field: Field) -> Value:
    """The field as the engine reads it. The engine's message holds the fix."""
    try:
        return reader(field.text)
    except RummyError as error:
        raise Fault(field.line, f"'{field.name}' cannot be read.", str(error)) from None


def read_game(field: Field) -> Rules:
    by_name = GAMES | {rules.full_title.lower(): rules for rules in GAMES.values()}
    return by_name.get(field.word) or GAMES[field.one_of(GAMES)]


def read_clauses(field: Field | None) -> tuple[str, ...]:
    """Ids of rules (`S5`) and of tips (`use-jokers`)."""
    known = {name.lower(): name for name in sorted(CLAUSE_IDS | TIP_IDS)}
    items = field.items(r"[,;\s]+") if field else ()
    for item in items:
        if item.text.lower() not in known:
            fix = nearest(item.text, known.values())
            raise Fault(item.line, f"There is no rule or tip called {quoted(item.text)}.", fix)
    return tuple(known[item.text.lower()] for item in items)
