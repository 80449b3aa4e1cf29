"""Each setting of a rules file: the field of `Rules` that it sets, and the values it takes."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from rummy_tutor.engine.rules import Rules
from rummy_tutor.play.house import values
from rummy_tutor.play.house.values import RulesError

__all__ = ["KEYS", "Key", "RulesError", "key_named", "plain"]

CLAIMS = range(7)
PENALTY_CARDS = range(4)
CARDS_DEALT = range(5, 17)


@dataclass(frozen=True)
class Key:
    field: str
    read: Callable[[str, object, Rules], object]
    """From the key's name, its value in the file, and the base game."""
    write: Callable[[Any, Rules], object] = lambda value, base: value
    knocks_only: bool = False


def plain(text: object) -> str:
    """A key or a word as it is compared: in lower case, with `_` between its parts."""
    return "_".join(re.split(r"[\s_–-]+", str(text).strip().removesuffix(".").lower()))


def _switch(field: str, knocks_only: bool = False) -> Key:
    answers = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

    def read(name: str, value: object, base: Rules) -> bool:
        if plain(value) not in answers:
            raise RulesError(f"{name} is true or false, not {value!r:.40}.")
        return answers[plain(value)]

    return Key(field, read, knocks_only=knocks_only)


def _choice(field: str, choices: Mapping[str, bool]) -> Key:
    def read(name: str, value: object, base: Rules) -> bool:
        for word, meaning in choices.items():
            if plain(value).removesuffix("_only") == plain(word):
                return meaning
        offered = " or ".join(f'"{word}"' for word in choices)
        raise RulesError(f"{name} is {offered}, not {value!r:.40}.")

    return Key(field, read, lambda value, base: next(w for w in choices if choices[w] == value))


def _number(field: str, allowed: range) -> Key:
    least, most = allowed[0], allowed[-1]
    return Key(field, lambda name, value, base: values.whole_number(name, value, least, most))


def _joker_limit(name: str, value: object, base: Rules) -> int | None:
    if plain(value) in ("any", "unlimited", "no_limit"):
        return None
    return values.whole_number(f'{name}, unless "any",', value, 1, 4)


KEYS = {
    "ace": _choice("ace_low", {"high": False, "high-or-low": True}),
    "jokers_per_meld": Key("joker_limit", _joker_limit, lambda limit, base: limit or "any"),
    "joker_swap": _switch("joker_swap"),
    "discard_jokers": _switch("discard_jokers"),
    "lay_off": _choice("lay_off_at_once", {"same-turn": True, "next-turn": False}),
    "last_discard": _switch("last_discard_needed"),
    "longer_melds": _switch("longer_melds"),
    "longer_final_sets": _switch("longer_final_sets"),
    "claims": _number("claims_per_round", CLAIMS),
    "penalty_cards": _number("penalty_cards", PENALTY_CARDS),
    "claim_after_laying_down": _switch("claim_when_down"),
    "starter_draws": _switch("starter_draws", knocks_only=True),
    "refuser_takes": _switch("refuser_takes", knocks_only=True),
    "protect_needed_knocks": _switch("needed_knocks_protected", knocks_only=True),
    "cards_dealt": _number("dealt", CARDS_DEALT),
    "joker_points": _number("joker_points", range(values.MOST_POINTS + 1)),
    "contracts": Key(
        "contracts",
        lambda name, value, base: values.read_contracts(value),
        lambda contracts, base: list(map(str, contracts)),
    ),
    "points": Key(
        "points", lambda name, value, base: values.read_points(value, base), values.write_points
    ),
}

_NAMES = {name: name for name in ("format", "base", *KEYS)} | {
    "buys": "claims",
    "knocks": "claims",
    "buy_after_laying_down": "claim_after_laying_down",
    "knock_after_laying_down": "claim_after_laying_down",
}
_NOT_YET = {
    "wild": "wild cards other than jokers",
    "player": "another number of players than 3 to 5 (choose that for each game)",
    "pack": "another number of packs than two",
    "deck": "another number of packs than two",
}


def key_named(written: object) -> str:
    name = plain(written)
    if name in _NAMES:
        return _NAMES[name]
    for word, what in _NOT_YET.items():
        if word in name:
            raise RulesError(f"{written!s:.40}: Rummy Tutor cannot play with {what} yet.")
    nearest = get_close_matches(name[:100], _NAMES, n=1, cutoff=0.5)
    advice = f"Did you mean {nearest[0]}?" if nearest else f"The settings: {', '.join(KEYS)}."
    raise RulesError(f"There is no setting called {written!s:.40}. {advice}")
