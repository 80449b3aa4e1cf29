"""A contract under some rules, turned into what the search looks for."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from rummy_tutor.engine.cards import JOKERS, PACKS, SUITS
from rummy_tutor.engine.contracts import LONGEST_RUN, Contract, Kind, Need
from rummy_tutor.engine.rules import Claim, Rules
from rummy_tutor.engine.state import Phase
from rummy_tutor.engine.view import View
from rummy_tutor.strategy.search import Goal, Shape
from rummy_tutor.strategy.templates import frames


@lru_cache(maxsize=256)
def goal_for(rules: Rules, contract: Contract, size: int) -> Goal:
    """The goal of `size` cards, or the nearest size that the contract can be laid down in."""
    if not contract.whole_hand or size <= contract.size:
        return Goal((_shape(contract.needs, rules),), contract.size)
    splits = _splits(contract.needs, size - contract.size, rules, contract)
    shapes = tuple(dict.fromkeys(_shape(split, rules) for split in splits))
    return Goal(shapes, size) if shapes else goal_for(rules, contract, size - 1)


def goal_of(view: View, claims: int = 0) -> Goal:
    """The seat's goal as its hand will stand after its draw, and after that many more claims."""
    size = 0
    if view.contract.whole_hand:
        size = len(view.hand) + (not has_drawn(view)) + claims * (1 + view.rules.penalty_cards)
    return _goal_of_round(view.rules, view.round, size)


def has_drawn(view: View) -> bool:
    if view.seat != view.turn:
        return False
    bought_after = view.phase is Phase.OFFER and view.rules.claim is Claim.BUY
    return view.phase is Phase.PLAY or bought_after or not view.turn_has_draw


def cards_short(view: View) -> int:
    """How many more cards than its hand and a draw the seat needs before it could lay down."""
    kept_back = view.rules.last_discard_needed and not view.contract.whole_hand
    return max(view.contract.size + kept_back - len(view.hand) - (not has_drawn(view)), 0)


def claim_overfills(view: View) -> bool:
    """Whether a claim would bring more cards than the melds of a final can hold."""
    size = len(view.hand) + 2 + view.rules.penalty_cards
    return view.contract.whole_hand and goal_of(view, claims=1).size < size


@lru_cache(maxsize=256)
def _goal_of_round(rules: Rules, round: int, size: int) -> Goal:
    # Spares each decision the hashing of a contract.
    return goal_for(rules, rules.contracts[round - 1], size)


def _in_search_order(needs: Sequence[Need]) -> list[Need]:
    return sorted(needs, key=lambda need: (need.kind is not Kind.RUN, -need.size))


def _shape(needs: Sequence[Need], rules: Rules) -> Shape:
    return tuple(
        frames(need.kind is Kind.RUN, need.size, rules.ace_low, rules.joker_limit)
        for need in _in_search_order(needs)
    )


def _splits(
    needs: Sequence[Need], extra: int, rules: Rules, contract: Contract
) -> Iterator[tuple[Need, ...]]:
    """Every way to share `extra` cards among the melds that may grow."""
    if not needs:
        if not extra:
            yield ()
        return
    need = needs[0]
    longest = LONGEST_RUN if need.kind is Kind.RUN else len(SUITS) * PACKS + _most_jokers(rules)
    room = longest - need.size if rules.may_exceed(need, contract) else 0
    for added in range(min(room, extra) + 1):
        for rest in _splits(needs[1:], extra - added, rules, contract):
            yield (Need(need.kind, need.size + added), *rest)


def _most_jokers(rules: Rules) -> int:
    return JOKERS if rules.joker_limit is None else min(rules.joker_limit, JOKERS)
