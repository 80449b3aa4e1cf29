"""The rules by which a game is played here: the house's, if it has any."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING
from weakref import finalize

from rummy_tutor.engine.games import rules_named
from rummy_tutor.engine.rules import Rules
from rummy_tutor.service.routing import Context
from rummy_tutor.service.settings import Settings

if TYPE_CHECKING:
    from rummy_tutor.service.service import Service


def rules_in_force(ctx: Context, game_name: str) -> Rules:
    """The rules file that the tutor was started with, if it starts from that game."""
    published = rules_named(game_name)
    house = _house_rules(ctx.settings.rules_file) if ctx.settings.rules_file else published
    return house if house.name == published.name else published


def service_with(rules: Rules) -> "Service":
    """The user's own tutor, with house rules that a notebook holds as a value."""
    from rummy_tutor.play.house.toml_file import rules_text
    from rummy_tutor.service.service import Service

    folder = TemporaryDirectory()
    path = Path(folder.name, "rules.toml")
    path.write_text(rules_text(rules), encoding="utf-8")
    service = Service(replace(Settings.from_environment(), rules_file=path))
    finalize(service, folder.cleanup)
    return service


@lru_cache(maxsize=4)
def _house_rules(path: Path) -> Rules:
    from rummy_tutor.play.house.toml_file import load_rules

    return load_rules(path)
