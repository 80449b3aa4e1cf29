"""Where the coach's weights can be trusted."""

from dataclasses import replace
from functools import lru_cache

from rummy_tutor.engine.games import published
from rummy_tutor.engine.rules import PRINTED_PLAYERS, Rules


@lru_cache(maxsize=16)
def is_fitted(rules: Rules, players: int) -> bool:
    """Whether the weights were checked at such a table: a published game, under any name."""
    game = published(rules)
    names = {name: getattr(game, name) for name in ("title", "full_title", "claim_word")}
    return players in PRINTED_PLAYERS and replace(rules, **names) == game
