"""The values that the reference's and the glossary's sentences depend on."""

from functools import lru_cache

from rummy_tutor.coach import phrases
from rummy_tutor.coach.messages import Given, say, sentences
from rummy_tutor.engine.contracts import Kind
from rummy_tutor.engine.rules import IDLE_TURNS, PRINTED_PLAYERS, RESHUFFLES, Rules

_AS_THEY_ARE = (
    *("dealt", "joker_points", "starter_draws", "ace_low", "longer_melds", "longer_final_sets"),
    *("claim_when_down", "refuser_takes", "needed_knocks_protected", "lay_off_at_once"),
    *("joker_swap", "discard_jokers", "last_discard_needed"),
)


def stated(rules: Rules, *ids: str) -> str:
    """Those entries of the catalogue, one after another, as they read under these rules."""
    return str(sentences(*(say(id, **facts(rules)) for id in ids)))


@lru_cache(maxsize=16)
def facts(rules: Rules) -> dict[str, Given]:
    gain = rules.penalty_cards + 1
    return {name: getattr(rules, name) for name in _AS_THEY_ARE} | {
        "rounds": len(rules.contracts),
        "jokers": rules.deck().jokers,
        "fewest_players": PRINTED_PLAYERS[0],
        "most_players": PRINTED_PLAYERS[-1],
        "joker_limit": "none" if rules.joker_limit is None else rules.joker_limit,
        "claim": phrases.claim(rules),
        "claims": rules.claims_per_round,
        "penalty": rules.penalty_cards,
        "gain": gain,
        "largest_hand": rules.largest_hand(1) - 1,
        "reshuffles": RESHUFFLES,
        "idle_turns": IDLE_TURNS,
        "final_rounds": rounds_with_final(rules),
        "pair_rounds": rounds_with_pair(rules),
        "claim_rounds": rounds_needing_claim(rules),
    }


def rounds_with_final(rules: Rules) -> list[int]:
    return [n for n in rules.rounds if rules.contract(n).whole_hand]


def rounds_with_pair(rules: Rules) -> list[int]:
    return [n for n in rules.rounds if any(x.kind is Kind.PAIR for x in rules.contract(n).needs)]


def rounds_needing_claim(rules: Rules) -> list[int]:
    return [n for n in rules.rounds if rules.contract(n).size > rules.dealt_in(n) + 1]
