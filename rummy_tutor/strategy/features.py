"""The numbers that describe a position to the fitted model."""

from collections.abc import Sequence
from math import inf, log
from typing import NamedTuple

from rummy_tutor.engine.cards import JOKER, Card
from rummy_tutor.engine.contracts import Kind
from rummy_tutor.engine.melds import Meld
from rummy_tutor.engine.view import View
from rummy_tutor.strategy.opponents import Feed, next_seat
from rummy_tutor.strategy.search import Goal, Solution, solve
from rummy_tutor.strategy.shedding import fitting_mask
from rummy_tutor.strategy.templates import JOKER_BIT, REAL_MASK, Fit, Held, Template
from rummy_tutor.strategy.waiting import Gaps, Waits, gaps_of

_ONE_SUIT = 0xFFFF
_MOST_CLAIMS = 3  # The weights have seen no more, so that is what having no limit counts as.


class Race(NamedTuple):
    """How near the opponents are to ending the round."""

    constant: float
    down_with_one: float
    down_with_two: float
    down_with_three: float
    down_with_more: float
    down_and_open: float
    """Opponents who are down, times the share of unseen cards that lay off."""
    not_down: float
    their_claims: float
    cycles: float
    cycles_by_size: float
    contract_size: float
    run_cards: float


class Building(NamedTuple):
    """A hand that is not down yet."""

    missing: float
    log_missing: float
    ready: float
    first_wait: float
    """For the next out; see `Waits`."""
    later_wait: float
    log_wait: float
    broke: float
    """The last discard raised the cards missing."""
    pairs: float
    neighbours: float
    loose: float
    """Cards that neither the plan nor a lay-off would shed."""
    loose_points: float
    points: float
    jokers: float
    claims_left: float
    must_claim: float


class Emptying(NamedTuple):
    """The cards of a hand that is down, none of which can be laid off."""

    two_or_more: float
    three_or_more: float
    cards: float
    points: float
    far: float
    """Cards that are not even one card away from the end of a run."""
    closed: float
    """The share of unseen cards that do not lay off."""
    closed_by_cards: float


class Gift(NamedTuple):
    """What a discard hands to the opponents."""

    lay_off: float
    lay_off_by_size: float
    pick_next: float
    pick_other: float


def race_of(view: View, unseen: Held) -> Race:
    others = [seat for seat in range(view.players) if seat != view.seat]
    sizes = [view.hand_sizes[seat] for seat in others if view.down[seat]]
    cycles = min(view.turns_played / view.players, 15)
    contract = view.contract
    return Race(
        1,
        sizes.count(1),
        sizes.count(2),
        sizes.count(3),
        sum(size > 3 for size in sizes),
        len(sizes) * share(fitting_mask(view.melds, view.rules), unseen),
        len(others) - len(sizes),
        sum(_claims(view, view.claims_used[seat]) for seat in others) / len(others),
        cycles,
        cycles / contract.size,
        contract.size,
        sum(need.size for need in contract.needs if need.kind is Kind.RUN),
    )


def _claims(view: View, count: int) -> int:
    return min(count, _MOST_CLAIMS) if view.claims_allowed is None else count


def share(mask: int, unseen: Held) -> float:
    """The chance that an unseen card is one of `mask`."""
    return unseen.copies(mask) / (unseen.copies(REAL_MASK | JOKER_BIT) or 1)


def gift_of(view: View, feeds: Sequence[Feed]) -> Gift:
    taker = next_seat(view)
    lay_off = any(feed.melds for feed in feeds)
    return Gift(
        lay_off,
        sum(1 / view.hand_sizes[feed.seat] for feed in feeds if feed.melds),
        any(feed.picked for feed in feeds if feed.seat == taker),
        any(feed.picked for feed in feeds if feed.seat != taker),
    )


def near_runs(melds: Sequence[Meld], fitting: int) -> int:
    """The cards that one more lay-off would bring to the end of a run."""
    ends = 0
    for meld in melds:
        if meld.suit is not None:
            for rank in (meld.rank - 2, meld.top_rank + 2):
                ends |= 1 << meld.suit * 16 + rank if 0 < rank < 16 else 0
    return ends & REAL_MASK & ~fitting


def emptying_of(view: View, hand: Sequence[Card], melds: Sequence[Meld], unseen: Held) -> Emptying:
    fitting = fitting_mask(melds, view.rules)
    near, count, closed = near_runs(melds, fitting), len(hand), 1 - share(fitting, unseen)
    far = sum(not near >> card & 1 for card in hand)
    points = view.rules.score(hand)
    return Emptying(count > 1, count > 2, count, points, far, closed, closed * min(count, 4))


def log_wait(wait: float) -> float:
    return log(1 + 30 * wait)


class _Plan(NamedTuple):
    template: Template
    fit: Fit
    gaps: Gaps


class BuildingReader:
    """Describes the hands that one seat might hold, sharing work between them."""

    def __init__(self, view: View, unseen: Held, most_plans: float = inf) -> None:
        """Waits are reckoned along `most_plans` templates at most, those with most live outs."""
        self._view, self._unseen, self._wild = view, unseen, view.deck.wild_mask
        self._most_plans = most_plans
        self._fitting = fitting_mask(view.melds, view.rules) | self._wild
        self._waits = Waits(unseen, self._wild)
        kinds = {need.kind is Kind.RUN for need in view.contract.needs}
        self._has_runs, self._has_sets = True in kinds, False in kinds

    def read(self, goal: Goal, hand: Held, points: int, short: bool) -> Building:
        return self._describe(hand, points, short, *self._plans(solve(goal, hand), hand))

    def after_discards(
        self, goal: Goal, hand: Held, points: int, short: bool, cards: Sequence[Card]
    ) -> list[Building]:
        missing, plans = self._plans(solve(goal, hand), hand)
        found = []
        for card in cards:
            rest, left = hand.minus(card), points - self._view.rules.points_of(card)
            # The best templates without a spare card are those that could spare it.
            if kept := [plan for plan in plans if plan.fit.spare >> card & 1]:
                found.append(self._describe(rest, left, short, missing, kept))
            else:
                others = self._plans(solve(goal, rest, missing + 1), rest)
                broken = self._describe(rest, left, short, *others)
                found.append(broken._replace(broke=broken.missing > missing))
        return found

    def _plans(self, solution: Solution, hand: Held) -> tuple[int, list[_Plan]]:
        """The best templates, those with most live outs first."""
        missing, _, _, templates, fits = solution
        pairs = zip(templates, fits, strict=True)
        ranked = sorted(pairs, key=lambda pair: -self._unseen.copies(pair[1].outs))
        return missing, [
            _Plan(template, fit, gaps_of(template, fit, hand) if place < self._most_plans else ())
            for place, (template, fit) in enumerate(ranked)
        ]

    def _describe(
        self, hand: Held, points: int, short: bool, missing: int, plans: list[_Plan]
    ) -> Building:
        outs = 0
        for plan in plans:
            outs |= plan.fit.outs
        first, later = self._waits.wait(frozenset([plan.gaps for plan in plans]), missing, outs)
        loose, loose_points = min(self._loose(hand, plan.template) for plan in plans[:3])
        real, view = hand.without(self._wild), self._view
        once = real.once
        return Building(
            missing,
            log(1 + missing),
            not missing,
            first,
            later,
            log_wait(first + later),
            0,
            _paired_ranks(real) if self._has_sets else 0,
            (once & once >> 1).bit_count() + (once & once >> 2).bit_count() / 2
            if self._has_runs
            else 0,
            loose,
            loose_points,
            points,
            hand.copies(self._wild),
            _claims(view, view.claims_left(view.seat)),
            short,
        )

    def _loose(self, hand: Held, template: Template) -> tuple[int, int]:
        shed = 0 if self._view.contract.whole_hand else self._fitting
        for mask, _, _, suit, _ in template:
            if suit is None:
                shed |= mask
                continue
            hand = hand.less(mask)
            if not self._view.contract.whole_hand:
                shed |= (mask << 1 | mask >> 1) & ~mask
        cards = hand.without(shed | self._wild).cards()
        return len(cards), self._view.rules.score(cards)


def _paired_ranks(hand: Held) -> int:
    seen = paired = 0
    for shift in range(0, JOKER, 16):
        suit = hand.once >> shift & _ONE_SUIT
        paired |= seen & suit | hand.twice >> shift & _ONE_SUIT
        seen |= suit
    return paired.bit_count()
