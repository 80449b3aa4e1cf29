"""Whether house rules make a game that can be played."""

from rummy_tutor.engine.playable import why_unplayable
from rummy_tutor.engine.rules import PLAYERS, PRINTED_PLAYERS, USUAL_PLAYERS, Rules
from rummy_tutor.play.house.values import RulesError


def require_playable(rules: Rules) -> None:
    for round in rules.rounds:
        if fault := fault_in_round(rules, round):
            raise RulesError(fault)


def fault_in_round(rules: Rules, round: int) -> str:
    """Empty if some table can play it: each game checks its own number of players.

    Rules that say nothing of packs must do without the third that a large table gets.
    """
    tables = PRINTED_PLAYERS if rules.packs == Rules.packs and not rules.jokers else PLAYERS
    if not all(why_unplayable(rules, players, round) for players in tables):
        return ""
    reason = why_unplayable(rules, USUAL_PLAYERS, round)
    return f"Round {round} ({rules.contract(round)}) cannot be played: {reason}."
