"""Templates (a window for each run, a rank for each set) and how well a hand fills one.

Cards are bits here: bit `card` of a mask stands for that card, the joker included.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from rummy_tutor.engine.cards import ACE, JOKER, JOKERS, LOW_ACE, RANKS, SUITS, Card, card_of
from rummy_tutor.engine.contracts import LONGEST_RUN

JOKER_BIT = 1 << JOKER
RANK_MASK = {rank: sum(1 << card_of(rank, suit) for suit in SUITS) for rank in RANKS}
REAL_MASK = sum(RANK_MASK.values())


class Held(NamedTuple):
    """Some cards, as masks of those held at least once and those held twice."""

    once: int
    twice: int
    jokers: int

    def plus(self, card: int) -> "Held":
        once, twice, jokers = self
        if card == JOKER:
            return Held(once, twice, jokers + 1)
        return Held(once | 1 << card, twice | once & 1 << card, jokers)

    def minus(self, card: int) -> "Held":
        once, twice, jokers = self
        if card == JOKER:
            return Held(once, twice, jokers - 1)
        if twice >> card & 1:
            return Held(once, twice ^ 1 << card, jokers)
        return Held(once & ~(1 << card), twice, jokers)

    def copies(self, mask: int) -> int:
        """How many of these cards are among those in `mask`."""
        real = (self.once & mask).bit_count() + (self.twice & mask).bit_count()
        return real + self.jokers if mask & JOKER_BIT else real

    def others(self) -> "Held":
        """The rest of the 108 cards."""
        return Held(REAL_MASK & ~self.twice, REAL_MASK & ~self.once, max(JOKERS - self.jokers, 0))


def held(cards: Iterable[int]) -> Held:
    once = twice = jokers = 0
    for card in cards:
        if card == JOKER:
            jokers += 1
        else:
            twice |= once & 1 << card
            once |= 1 << card
    return Held(once, twice, jokers)


def cards_in(mask: int) -> Iterator[Card]:
    while mask:
        lowest = mask & -mask
        yield Card(lowest.bit_length() - 1)
        mask ^= lowest


class Frame(NamedTuple):
    """The place of one meld in a template."""

    mask: int
    size: int
    joker_room: int
    suit: int | None  # None for a set
    rank: int  # a set's rank or a run's lowest, where 1 is the low ace


Template = tuple[Frame, ...]  # runs come before sets


@cache
def frames(is_run: bool, size: int, ace_low: bool, joker_limit: int | None) -> tuple[Frame, ...]:
    """Every place where a meld of this kind and size could lie."""
    room = size - 1 if joker_limit is None else min(joker_limit, size - 1)
    if not is_run:
        return tuple(Frame(RANK_MASK[rank], size, room, None, rank) for rank in RANKS)
    lowest = LOW_ACE if ace_low and size < LONGEST_RUN else 2
    return tuple(
        Frame(sum(1 << card_of(low + i, suit) for i in range(size)), size, room, suit, low)
        for suit in SUITS
        for low in range(lowest, ACE - size + 2)
    )


class Fit(NamedTuple):
    """How many slots a hand fills, which cards would fill one more, and which it can spare."""

    filled: int
    outs: int
    spare: int


def _fit_real_cards(template: Sequence[Frame], once: int, twice: int) -> tuple[int, int, int]:
    # A run wants one exact card where a set takes any suit, so serving runs first is optimal.
    filled = outs = 0
    wanted: dict[int, int] = {}
    for mask, size, _, suit, _ in template:
        if suit is None:
            wanted[mask] = wanted.get(mask, 0) + size
        else:
            got = once & mask
            filled += got.bit_count()
            outs |= mask ^ got
            once ^= got & ~twice
            twice &= ~got
    for mask, size in wanted.items():
        count = (once & mask).bit_count() + (twice & mask).bit_count()
        if count > size:
            filled += size
            continue
        filled += count
        once &= ~mask
        if count < size:
            outs |= mask
    return filled, outs, once


def fit_with_room(template: Template, hand: Held) -> Fit:
    """The fit, when it is known that the gaps have room for another joker."""
    filled, outs, spare = _fit_real_cards(template, hand.once, hand.twice)
    return Fit(filled + hand.jokers, outs | JOKER_BIT, spare)


def fit(template: Template, hand: Held) -> Fit:
    """The exact fit under the limit on jokers in a meld.

    Filling slots is a flow problem, so the answer is its smallest cut: either every joker is in
    use, or some melds are starved of real cards and all the others are full. A card is an out
    when it raises every smallest cut, and spare when losing it lowers none.
    """
    best, outs, spare = fit_with_room(template, hand)
    total = sum(frame.size for frame in template)
    for count in range(len(template) + 1):
        for starved in combinations(template, count):
            cut, cut_outs, cut_spare = _fit_real_cards(starved, hand.once, hand.twice)
            cut += total
            for frame in starved:
                cut += frame.joker_room - frame.size
            if hand.jokers:
                cut_spare |= JOKER_BIT
            if cut < best:
                best, outs, spare = cut, cut_outs, cut_spare
            elif cut == best:
                outs &= cut_outs
                spare &= cut_spare
    return Fit(best, outs, spare)


def is_crowded(template: Template) -> bool:
    """Whether the template might want a third copy of some card."""
    once = twice = 0
    for mask, size, _, suit, _ in template:
        for _ in range(1 if suit is not None else (size + 3) // 4):
            if twice & mask:
                return True
            twice |= once & mask
            once |= mask
    return False


@lru_cache(maxsize=1024)
def can_be_supplied(template: Template) -> bool:
    """Whether the 108 cards can fill the template."""
    everything = Held(REAL_MASK, REAL_MASK, JOKERS)
    return fit(template, everything).filled == sum(frame.size for frame in template)
