"""Branch and bound over templates: the exact core of the contract solver."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import NamedTuple

from rummy_tutor.engine.cards import ACE, DISTINCT_CARDS, SUITS
from rummy_tutor.engine.deck import LARGEST_DECK, Deck
from rummy_tutor.strategy.templates import (
    EVERY_LAYER,
    JOKER_BIT,
    LAYER,
    RANK_MASK,
    REAL_MASK,
    Fit,
    Frame,
    Held,
    Supply,
    Template,
    can_be_supplied,
    fit,
    fit_with_room,
    is_crowded,
    supply_of,
)

# A hand that can lay down has no outs to find, and may complete thousands of templates.
COMPLETE_TEMPLATES_KEPT = 24
# A tiny hand ties on millions of templates of a large contract. Past this, try each card instead.
MOST_TEMPLATES = 4000

Shape = tuple[tuple[Frame, ...], ...]  # for each meld, where it could lie; equal melds adjoin


@dataclass(frozen=True, eq=False)
class Goal:
    """A contract as the search sees it. A whole-hand final has a shape for each way to split."""

    shapes: tuple[Shape, ...]
    """Smallest first. Some exceed `size`, where a longer run can be easier than a short one."""
    size: int
    deck: Deck
    clash: Callable[[Frame, Template], bool] | None = None
    """Whether the rules forbid a meld beside those already chosen."""

    @cached_property
    def may_run_out(self) -> bool:
        """Whether the deck could lack the cards for some template."""
        return any(_may_run_out(shape, self.deck) for shape in self.shapes)


class Solution(NamedTuple):
    """Every template that leaves a hand the fewest cards short, each with its fit."""

    missing: int
    outs: int
    spare: int
    templates: tuple[Template, ...]
    fits: tuple[Fit, ...]


@lru_cache(maxsize=512)
def fewest_missing(goal: Goal, hand: Held) -> int:
    return goal.size - _search(goal, supply_of(hand, goal.deck.wild_mask), keep_ties=False)[0]


@lru_cache(maxsize=96)
def solve(goal: Goal, hand: Held, most_missing: int | None = None) -> Solution:
    """A caller who knows that the hand lacks `most_missing` cards at worst shortens the search."""
    supply = supply_of(hand, goal.deck.wild_mask)
    floor = 0 if most_missing is None else goal.size - most_missing
    filled, found = _search(goal, supply, keep_ties=True, floor=floor)
    fits = tuple(known or fit_with_room(template, supply) for template, known in found)
    outs = spare = 0
    for _, more_outs, more_spare in fits:
        outs |= more_outs
        spare |= more_spare
    missing, templates = goal.size - filled, tuple(template for template, _ in found)
    if len(found) == MOST_TEMPLATES:
        untried = (card for card in DISTINCT_CARDS if not outs >> card & 1)
        outs |= sum(1 << c for c in untried if fewest_missing(goal, hand.plus(c)) < missing)
    return Solution(missing, outs & _not_all_held(hand, goal.deck), spare, templates, fits)


def after_discard(goal: Goal, hand: Held, card: int) -> tuple[int, int]:
    """The cards missing, and the outs, once `card` has left the hand."""
    solution = solve(goal, hand)
    bit = 1 << card
    if not solution.spare & bit or len(solution.fits) == MOST_TEMPLATES:
        solution = solve(goal, hand.minus(card), solution.missing + 1)
        return solution.missing, solution.outs
    outs = 0
    for _, more_outs, spare in solution.fits:
        if spare & bit:
            outs |= more_outs
    return solution.missing, outs & solution.outs


def _may_run_out(shape: Shape, deck: Deck) -> bool:
    """At worst every set has one rank and every run one window, with that rank in it."""
    firsts = [options[0] for options in shape]
    runs = sum(frame.suit is not None for frame in firsts)
    in_sets = sum(frame.size for frame in firsts if frame.suit is None)
    has_twos = any(frame.rank <= 2 for options in shape for frame in options)
    if has_twos and deck.wild_mask != JOKER_BIT:
        return True
    return runs > deck.packs or runs + in_sets > deck.packs * len(SUITS)


def _not_all_held(hand: Held, deck: Deck) -> int:
    real = REAL_MASK & ~(hand.stack >> LAYER * (deck.packs - 1))
    return real | JOKER_BIT if hand.jokers < deck.jokers else real


def _ranked(options: tuple[Frame, ...], stack: int) -> list[tuple[int, Frame]]:
    """The frames, by how many real cards each would hold if it had the hand to itself."""
    if options[0].suit is not None:
        once = stack & REAL_MASK
        ranked = [((once & frame[0]).bit_count(), frame) for frame in options]
    else:
        size = options[0].size
        counts = [(stack & _OF_RANK[frame[4]]).bit_count() for frame in options]
        ranked = [(n if n < size else size, f) for n, f in zip(counts, options, strict=True)]
    ranked.sort(key=itemgetter(0), reverse=True)
    return ranked


def _search(
    goal: Goal, hand: Supply, keep_ties: bool, floor: int = 0
) -> tuple[int, list[tuple[Template, Fit | None]]]:
    """The most slots that the hand can fill, less any beyond the goal's, and the templates that do.

    A template must fill `floor` slots to be worth a look.
    This is the hot loop of every hint and simulation, hence the closure and the bare integers.
    """
    wilds, deck, clash = hand.wilds, goal.deck, goal.clash
    may_run_out = goal.may_run_out
    best = -1
    found: list[tuple[Template, Fit | None]] = []
    rankings: dict[int, list[tuple[int, Frame]]] = {}

    def consider(template: Template, real: int, room: int) -> None:
        nonlocal best, floor
        known = None
        filled = real + wilds
        if room < wilds or (room == wilds and keep_ties):
            known = fit(template, hand)
            filled = known.filled - excess
        if filled < floor:
            return
        if may_run_out and is_crowded(template) and not can_be_supplied(template, deck):
            return
        if filled > best:
            best = filled
            found.clear()
        found.append((template, known))
        enough = len(found) == (COMPLETE_TEMPLATES_KEPT if best == goal.size else MOST_TEMPLATES)
        floor = best if keep_ties and not enough else best + 1

    def descend(
        level: int, start: int, stack: int, real: int, room: int, ceiling: int, chosen: Template
    ) -> None:
        # `room` counts the gaps that may take a wild card; `ceiling` is the most that the
        # template could fill with endless wild cards.
        ranked, alike, later = levels[level]
        _, size, cap, suit, _ = ranked[0][1]
        hope = real + later + wilds
        for index in range(start, len(ranked)):
            alone, frame = ranked[index]
            short = size - cap - alone if alone + cap < size else 0
            if hope + alone * (alike + 1) < floor or ceiling - short * (alike + 1) < floor:
                return
            got = stack & (_OF_RANK[frame[4]] if suit is None else frame[0])
            gain = got.bit_count()
            surplus = gain - size if gain > size else 0
            gain -= surplus
            if hope + gain + alone * alike < floor or (clash and clash(frame, chosen)):
                continue
            more_room = room + (cap if size - gain > cap else size - gain)
            if level == last:
                consider((*chosen, frame), real + gain, more_room)
                continue
            if suit is None:
                # Only later sets read this rank again, and they only count its cards.
                left = stack ^ got | _SOME[surplus] << frame[4]
            else:
                copies = stack & got * EVERY_LAYER
                left = stack ^ copies | copies >> LAYER
            descend(  # noqa: F821
                level + 1, index if alike else 0, left, real + gain, more_room, ceiling - short,
                (*chosen, frame),
            )  # fmt: skip

    cards = hand.real.bit_count() + wilds
    for shape in goal.shapes:
        levels: list[tuple[list[tuple[int, Frame]], int, int]] = []
        below, excess = 0, -goal.size
        for options in reversed(shape):
            if id(options) not in rankings:
                rankings[id(options)] = _ranked(options, hand.real)
            ranked = rankings[id(options)]
            if levels and levels[0][0] is ranked:
                levels.insert(0, (ranked, levels[0][1] + 1, levels[0][2]))
            else:
                levels.insert(0, (ranked, 0, below))
            below += ranked[0][0]
            excess += options[0].size
        if cards - excess < floor:
            break
        last = len(levels) - 1
        descend(0, 0, hand.real, -excess, 0, goal.size, ())
    del descend  # It refers to itself, which would leave the whole search to the cycle collector.
    return best, found


_OF_RANK = [RANK_MASK.get(rank, 0) * EVERY_LAYER for rank in range(ACE + 1)]
# Stacks of none to every card of rank 0, to be shifted to a rank.
_SOME = [sum(1 << 16 * n for n in range(count)) for count in range(4 * LARGEST_DECK.packs + 1)]
