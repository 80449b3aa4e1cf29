"""The order of lay-offs that sheds most."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rummy_tutor.engine.cards import DISTINCT_CARDS, Card, without
from rummy_tutor.engine.contracts import Kind
from rummy_tutor.engine.layoffs import extended, lay_offs_on
from rummy_tutor.engine.melds import Meld
from rummy_tutor.engine.moves import Add
from rummy_tutor.engine.rules import Rules
from rummy_tutor.engine.state import Hand

_EVERY_CARD = set(DISTINCT_CARDS)


class Shedding(NamedTuple):
    lay_offs: tuple[Add, ...]
    left: Hand
    melds: tuple[Meld, ...]
    """The table afterwards."""

    def then(self, move: Add, rules: Rules) -> "Shedding":
        place = move.meld - 1
        meld = extended(self.melds[place], move, rules)
        assert isinstance(meld, Meld)
        melds = (*self.melds[:place], meld, *self.melds[place + 1 :])
        return Shedding((*self.lay_offs, move), without(self.left, [move.card]), melds)


def fitting_mask(melds: Sequence[Meld], rules: Rules) -> int:
    """The cards that could be laid off now."""
    mask = 0
    for meld in melds:
        mask |= meld_mask(meld, rules)
    return mask


@lru_cache(maxsize=256)
def meld_mask(meld: Meld, rules: Rules) -> int:
    return sum({1 << move.card for move in lay_offs_on(meld, 1, _EVERY_CARD, rules)})


def shed(hand: Sequence[Card], melds: tuple[Meld, ...], rules: Rules) -> Shedding:
    """The lay-offs that leave the fewest cards, then the fewest points, and a discard if needed."""
    hand = tuple(sorted(hand))
    best = shed_all(hand, melds, rules)
    if best.left or not rules.last_discard_needed or not hand:
        return best
    for kept in filter(rules.may_discard, dict.fromkeys(hand)):
        rest = shed_all(without(hand, [kept]), melds, rules)
        if not rest.left:
            return rest._replace(left=(kept,))
    all_but_last = Shedding((), hand, melds)
    for move in best.lay_offs[:-1]:
        all_but_last = all_but_last.then(move, rules)
    return all_but_last


def shed_all(hand: Hand, melds: tuple[Meld, ...], rules: Rules) -> Shedding:
    """The same with no card kept back. The hand must be sorted."""
    start = Shedding((), hand, melds)
    fitting = fitting_mask(melds, rules)
    if not any(fitting >> card & 1 for card in hand):
        return start
    # Only runs offer a choice: a card laid there may open the way for another card.
    reached = {hand: start}
    for number, meld in enumerate(melds, start=1):
        if meld.kind is Kind.RUN and any(meld_mask(meld, rules) >> card & 1 for card in hand):
            for shedding in _extensions(list(reached.values()), number, rules):
                reached.setdefault(shedding.left, shedding)
    endings = (_fill_sets(shedding, rules) for shedding in reached.values())
    return min(endings, key=lambda ending: (len(ending.left), rules.score(ending.left)))


def _extensions(starts: list[Shedding], number: int, rules: Rules) -> list[Shedding]:
    """`starts`, and all that follows from each by lengthening one run."""
    found = list(starts)
    known = set()
    for shedding in found:
        run = shedding.melds[number - 1]
        # Wild cards all do the same, so the costliest speaks for them.
        wilds = sorted(rules.wilds.intersection(shedding.left), key=rules.points_of)
        for move in lay_offs_on(run, number, set(shedding.left).difference(wilds[:-1]), rules):
            longer = shedding.then(move, rules)
            key = longer.left, longer.melds[number - 1]
            if key not in known:
                known.add(key)
                found.append(longer)
    return found


def _fill_sets(shedding: Shedding, rules: Rules) -> Shedding:
    sets = [n for n, meld in enumerate(shedding.melds, start=1) if meld.kind is Kind.SET]
    # Real cards first, since they may make room for wild ones.
    wilds = sorted(filter(rules.is_wild, shedding.left), key=rules.points_of, reverse=True)
    for card in (*without(shedding.left, wilds), *wilds):
        for number in sets:
            if meld_mask(shedding.melds[number - 1], rules) >> card & 1:
                shedding = shedding.then(Add(card, number), rules)
                break
    return shedding
