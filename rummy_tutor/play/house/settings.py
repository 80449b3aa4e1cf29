"""`Rules` to and from plain settings, as a rules file and a saved game hold them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rummy_tutor.engine.errors import SetupError
from rummy_tutor.engine.games import GAMES, rules_named
from rummy_tutor.engine.rules import Claim, Rules
from rummy_tutor.play.house.keys import KEYS, RulesError, key_named, plain
from rummy_tutor.play.house.playable import require_playable

FORMAT = 1


def rules_from(settings: Mapping[str, object]) -> Rules:
    given: dict[str, object] = {}
    for written, value in settings.items():
        name = key_named(written)
        if name in given:
            raise RulesError(f"{name} is set twice. Keep one of the two.")
        given[name] = value
    _require_known_format(given.pop("format", FORMAT))
    base = _base(given.pop("base", None))
    changes: dict[str, Any] = {}
    for name, value in given.items():
        key = KEYS[name]
        changes[key.field] = key.read(name, value, base)
        differs = changes[key.field] != getattr(base, key.field)
        if differs and key.knocks_only and base.claim is not Claim.KNOCK:
            raise RulesError(f"{name} belongs to games with knocks, and {base.title} has none.")
    rules = replace(base, **changes)
    if rules == base:
        return base
    rules = replace(rules, title=f"house {base.title}", full_title=f"{base} with house rules")
    require_playable(rules)
    return rules


def settings_of(rules: Rules) -> dict[str, object]:
    """The base game and every setting that differs from it."""
    base = rules_named(rules.name)
    differing = {
        name: key
        for name, key in KEYS.items()
        if getattr(rules, key.field) != getattr(base, key.field)
    }
    covered = {key.field: getattr(rules, key.field) for key in differing.values()}
    if replace(base, title=rules.title, full_title=rules.full_title, **covered) != rules:
        raise SetupError(f"These rules differ from {base} in a way that cannot be stored.")
    written = {name: key.write(getattr(rules, key.field), base) for name, key in differing.items()}
    return {"base": base.name, **written}


def _base(name: object) -> Rules:
    for game in GAMES.values():
        if plain(name) in (game.name, plain(game.full_title)):
            return game
    choices = " or ".join(f'base = "{game}"' for game in GAMES)
    if name is None:
        raise RulesError(f"Say which game the rules start from: {choices}.")
    raise RulesError(f"There is no game called {name!r:.40} to start from. Write {choices}.")


def _require_known_format(version: object) -> None:
    if type(version) is int and version > FORMAT:
        raise RulesError("These rules come from a newer Rummy Tutor. Upgrade to use them.")
    if str(version) != str(FORMAT):
        raise RulesError(f"format must be {FORMAT}, or be left out.")
