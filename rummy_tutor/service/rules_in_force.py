"""The rules by which a game is played here: the house's, if it has any."""

from functools import lru_cache
from pathlib import Path

from rummy_tutor.engine.games import rules_named
from rummy_tutor.engine.rules import Rules
from rummy_tutor.service.routing import Context


def rules_in_force(ctx: Context, game_name: str) -> Rules:
    """The rules file that the tutor was started with, if it starts from that game."""
    published = rules_named(game_name)
    house = _house_rules(ctx.settings.rules_file) if ctx.settings.rules_file else published
    return house if house.name == published.name else published


@lru_cache(maxsize=4)
def _house_rules(path: Path) -> Rules:
    from rummy_tutor.play.house.toml_file import load_rules

    return load_rules(path)
