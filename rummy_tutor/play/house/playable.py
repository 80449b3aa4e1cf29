"""Whether house rules make a game that can be played."""

from rummy_tutor.engine.cards import JOKERS, PACKS, SUITS
from rummy_tutor.engine.contracts import LONGEST_RUN, Contract, Kind
from rummy_tutor.engine.rules import Rules
from rummy_tutor.play.house.values import RulesError
from rummy_tutor.strategy.goals import goal_for

LARGEST_HAND = 24


def require_playable(rules: Rules) -> None:
    largest = rules.dealt + 1 + rules.claims_per_round * (1 + rules.penalty_cards)
    if largest > LARGEST_HAND:
        raise RulesError(
            f"With {rules.dealt} cards dealt and {rules.claims_per_round} {rules.claim}s, a hand "
            f"could grow to {largest} cards; the limit is {LARGEST_HAND}. Deal fewer cards, or "
            f"allow fewer {rules.claim}s or penalty cards."
        )
    for round, contract in enumerate(rules.contracts, start=1):
        if reason := _why_not(rules, contract, largest):
            raise RulesError(f"Round {round} ({contract}) cannot be played: {reason}.")


def _why_not(rules: Rules, contract: Contract, largest: int) -> str | None:
    largest_set = PACKS * len(SUITS) + (rules.joker_limit or JOKERS)
    for need in contract.needs:
        if need.kind is Kind.RUN and need.size > LONGEST_RUN:
            return f"a run has {LONGEST_RUN} cards at most"
        if need.kind is Kind.SET and need.size > largest_set:
            return f"two packs and the jokers allowed make a set of {largest_set} at most"
    keeps_one = rules.last_discard_needed and not contract.whole_hand
    if contract.size + keeps_one > largest:
        return (
            f"it takes {contract.size} cards{' and a last discard' * keeps_one}, but the deal, "
            f"a draw and every {rules.claim} make only {largest}"
        )
    size = rules.final_size(contract.size)
    if contract.whole_hand and goal_for(rules, contract, size).size < size:
        return f"its melds cannot hold all {size} cards of a hand"
    if _jokers_needed(rules, contract, size if contract.whole_hand else contract.size) > JOKERS:
        return "two packs and four jokers cannot supply it"
    return None


def _jokers_needed(rules: Rules, contract: Contract, size: int) -> int:
    """Melds that fit in a hand can keep out of each other's way, so only big sets need any."""
    of_one_rank, real = PACKS * len(SUITS), 0
    over = sum(max(n.size - of_one_rank, 0) for n in contract.needs if n.kind is not Kind.RUN)
    for need in contract.needs:
        most = LONGEST_RUN if need.kind is Kind.RUN else of_one_rank
        real += most if rules.may_exceed(need, contract) else min(need.size, most)
    return max(over, size - real)
