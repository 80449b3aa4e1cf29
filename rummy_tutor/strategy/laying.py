"""The few lay-downs worth considering, and what each leaves in the hand."""

from collections.abc import Sequence
from typing import NamedTuple

from rummy_tutor.engine.cards import JOKER, Card, without
from rummy_tutor.engine.contracts import Kind, Need
from rummy_tutor.engine.melds import Meld
from rummy_tutor.engine.moves import Lay
from rummy_tutor.engine.state import Phase
from rummy_tutor.engine.view import View
from rummy_tutor.strategy.arranging import Slot, arrange
from rummy_tutor.strategy.goals import cards_short, goal_of
from rummy_tutor.strategy.plans import frame_numbers
from rummy_tutor.strategy.search import solve
from rummy_tutor.strategy.shedding import Shedding, shed
from rummy_tutor.strategy.templates import Template, held

LISTED = 4


class LayDown(NamedTuple):
    move: Lay
    then: Shedding
    """The best lay-offs that may follow in the same turn."""


def lay_downs(view: View) -> list[LayDown]:
    """Legal lay-downs that leave different cards, the one that sheds most first."""
    on_turn = view.phase is Phase.PLAY and view.waiting_on == view.seat
    if not on_turn or view.is_down or view.in_first_cycle:
        return []
    return lay_downs_of(view, view.hand)


def lay_downs_of(view: View, hand: Sequence[Card]) -> list[LayDown]:
    """The same for a hand that the seat may hold once it has drawn."""
    goal = goal_of(view)
    if cards_short(view) or (view.contract.whole_hand and goal.size != len(hand)):
        return []
    solution = solve(goal, held(hand))
    if solution.missing:
        return []
    by_cards_left: dict[tuple[Card, ...], LayDown] = {}
    for template in solution.templates:
        lay_down = _lay_down(view, hand, template)
        by_cards_left.setdefault(lay_down.then.left, lay_down)
    order = sorted(by_cards_left, key=lambda left: (max(len(left), 1), view.rules.score(left)))
    # Every way of going out comes to the same.
    return [by_cards_left[left] for left in order[: LISTED if len(order[0]) > 1 else 1]]


def after_laying(view: View, hand: Sequence[Card], melds: tuple[Meld, ...]) -> Shedding:
    """The best lay-offs in the turn in which `melds` go down from `hand`."""
    left = without(hand, (card for meld in melds for card in meld.cards))
    if view.rules.lay_off_at_once:
        return shed(left, view.melds + melds, view.rules)
    return Shedding((), tuple(sorted(left)), view.melds + melds)


def _lay_down(view: View, hand: Sequence[Card], template: Template) -> LayDown:
    rules, contract = view.rules, view.contract
    arranged = arrange(template, _far_from_runs_first(view, hand, template), held(hand).others())
    melds = tuple(
        _meld(need, arranged[number], view.seat)
        for need, number in zip(contract.needs, frame_numbers(contract), strict=True)
    )
    if rules.longer_melds and not rules.lay_off_at_once and not contract.whole_hand:
        melds = shed(without(hand, (c for meld in melds for c in meld.cards)), melds, rules).melds
    return LayDown(Lay(tuple(meld.written for meld in melds)), after_laying(view, hand, melds))


def _meld(need: Need, slots: list[Slot], owner: int) -> Meld:
    cards = tuple(slot.card or JOKER for slot in slots)
    return Meld(need.kind, cards, slots[0].rank, slots[0].suit, owner)


def _far_from_runs_first(view: View, hand: Sequence[Card], template: Template) -> list[Card]:
    """A set with a choice of suits should leave the card that a run may take."""
    runs = [(m.suit, m.rank, m.top_rank) for m in view.melds if m.kind is Kind.RUN]
    runs += [(f.suit, f.rank, f.rank + f.size - 1) for f in template if f.suit is not None]

    def distance(card: Card) -> int:
        steps = (max(low - card.rank, card.rank - top) for s, low, top in runs if s == card.suit)
        return min((step for step in steps if step > 0), default=99)

    return sorted(sorted(hand), key=distance, reverse=True)
