"""“How does your family play?”: questions whose answers are a rules file."""

from contextlib import suppress
from pathlib import Path
from typing import Any, TypedDict

from rummy_tutor.coach.reference.key_rules import differences
from rummy_tutor.engine.games import GAMES
from rummy_tutor.engine.rules import Rules
from rummy_tutor.play.files import FileError, write_text
from rummy_tutor.play.house.questions import answers_of, questions_for
from rummy_tutor.play.house.settings import rules_from
from rummy_tutor.play.house.spellings import NOT_YET
from rummy_tutor.play.house.toml_file import rules_text
from rummy_tutor.service.callers import Role
from rummy_tutor.service.routing import Context, NotAllowed, Route
from rummy_tutor.service.rules_in_force import fault_words, house_of
from rummy_tutor.service.settings import RULES_FILE_NAME
from rummy_tutor.wire.controls import Download, Option
from rummy_tutor.wire.page import Shown

PREVIOUS_FILE_NAME = "rules-previous.toml"

route = Route("house-rules", "house", "house/{game}")


class HouseOption(TypedDict):
    value: object  # As the rules file has it.
    label: str


class HouseQuestion(TypedDict):
    key: str
    text: str
    common: bool
    options: list[HouseOption]


class HouseForm(Option):
    questions: list[HouseQuestion]
    published: dict[str, object]  # A rules file's settings, as are the answers.
    answers: dict[str, object]


class RulesInForce(TypedDict):
    game: str
    title: str
    differences: list[str]


class HouseData(Shown):
    game: str
    games: list[HouseForm]
    in_force: RulesInForce | None
    fault: str
    locked: str  # Why the rules cannot be changed here; empty if they can.
    for_class: bool
    not_yet: list[str]


@route.show
def show(ctx: Context, game: str = "") -> HouseData:
    house = house_of(ctx.settings)
    rules = house.rules
    return {
        "title": "How does your family play?",
        "game": house.game(game or house.usual_game).name,
        "games": [_form(published, house.game(name)) for name, published in GAMES.items()],
        "in_force": _in_force(rules) if rules else None,
        "fault": fault_words(ctx, house) if house.fault else "",
        "locked": _why_locked(ctx),
        "for_class": ctx.settings.is_class,
        "not_yet": list(NOT_YET),
    }


@route.action
def save(ctx: Context, answers: dict[str, Any]) -> None:
    rules = rules_from(answers)
    _put_in_force(ctx, None if rules == GAMES[rules.name] else rules)


@route.action
def use_published(ctx: Context) -> None:
    _put_in_force(ctx, None)


@route.action
def download(ctx: Context, answers: dict[str, Any]) -> Download:
    return {"file": {"name": RULES_FILE_NAME, "text": rules_text(rules_from(answers))}}


def _in_force(rules: Rules) -> RulesInForce:
    return {"game": rules.name, "title": rules.full_title, "differences": differences(rules)}


def _form(published: Rules, in_force: Rules) -> HouseForm:
    return {
        "value": published.name,
        "label": published.full_title,
        "questions": [
            {
                "key": question.key,
                "text": question.text,
                "common": question.common,
                "options": [{"value": value, "label": label} for value, label in question.options],
            }
            for question in questions_for(published)
        ],
        "published": answers_of(published),
        "answers": answers_of(in_force),
    }


def _why_locked(ctx: Context) -> str:
    if ctx.caller.role is Role.STUDENT:
        return "Only your teacher can change the rules of this class."
    if ctx.settings.has_fixed_rules:
        return (
            "This tutor was given its rules when it was started (--rules), and those win. "
            "To change them here, start it without."
        )
    return "" if ctx.settings.data else "This tutor has no data folder to keep rules in."


def _put_in_force(ctx: Context, rules: Rules | None) -> None:
    path, old = ctx.settings.rules_path, house_of(ctx.settings)
    if (reason := _why_locked(ctx)) or path is None:
        raise NotAllowed(reason)
    if rules == old.rules and not old.fault:
        return
    if not old.fault:
        _require_no_assigned_drills(ctx, {each.name for each in (rules, old.rules) if each})
    # The old file may have been written by hand, so it is kept.
    try:
        with suppress(FileNotFoundError):
            _set_aside(path, keep=rules is not None)
    except OSError as error:
        raise FileError(f"{path} cannot be replaced: {error.strerror}.") from None
    if rules:
        write_text(path, rules_text(rules))


def _set_aside(path: Path, keep: bool) -> None:
    """With `keep` it is copied, so that no other kernel finds the rules missing for a moment."""
    previous = path.with_name(PREVIOUS_FILE_NAME)
    if keep:
        previous.write_bytes(path.read_bytes())
    else:
        path.replace(previous)


def _require_no_assigned_drills(ctx: Context, games: set[str]) -> None:
    """A drill is dealt afresh from the rules in force, so its cards would change in mid-work."""
    prefixes = tuple(f"drill/{game}/" for game in games)
    for assignment in ctx.store.assignments.all():
        if not assignment.closed and any(key.startswith(prefixes) for key in assignment.exercises):
            raise NotAllowed(
                f"New rules would change the cards of the assigned drills “{assignment.title}”. "
                "Close that assignment first."
            )
