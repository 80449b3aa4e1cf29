"""Whether house rules make a game that can be played."""

from rummy_tutor.engine.playable import why_unplayable
from rummy_tutor.engine.rules import PLAYERS, PRINTED_PLAYERS, USUAL_PLAYERS, Rules
from rummy_tutor.play.house.values import RulesError


def require_playable(rules: Rules) -> None:
    """At some table, that is: each game checks its own number of players.

    Rules that say nothing of packs must do without the third that a large table gets.
    """
    tables = PRINTED_PLAYERS if rules.packs == Rules.packs and not rules.jokers else PLAYERS
    for round, contract in enumerate(rules.contracts, start=1):
        if all(why_unplayable(rules, players, round) for players in tables):
            reason = why_unplayable(rules, USUAL_PLAYERS, round)
            raise RulesError(f"Round {round} ({contract}) cannot be played: {reason}.")
