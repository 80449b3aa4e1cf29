"""The pruned search for lay-offs, against trying them all."""

import random

import pytest

from rummy_tutor.engine.cards import RANKS, SUITS, card_of
from rummy_tutor.engine.layoffs import lay_offs_on
from rummy_tutor.engine.melding import read_meld
from rummy_tutor.engine.melds import Written
from rummy_tutor.strategy.shedding import Shedding, shed_all
from tests.positions import house


def least_left(shedding, rules, seen):
    """By every order of every lay-off."""
    key = shedding.left, tuple((meld.rank, len(meld.cards), meld.jokers) for meld in shedding.melds)
    if key not in seen:
        later = [
            least_left(shedding.then(move, rules), rules, seen)
            for number, meld in enumerate(shedding.melds, start=1)
            for move in lay_offs_on(meld, number, set(shedding.left), rules)
        ]
        seen[key] = min([(len(shedding.left), rules.score(shedding.left)), *later])
    return seen[key]


def seeded_table(seed):
    chance = random.Random(seed)
    rules = house(
        "shanghai",
        packs=4,
        wild_twos=chance.choice([True, "black"]),
        ace=chance.choice(["high", "high-or-low"]),
        jokers_per_meld=chance.choice([1, "half", "fewer", "any"]),
        joker_limit_applies=chance.choice(["always", "lay-down"]),
    )
    groups = [[card_of(rank, 0)] * 3 for rank in chance.sample(RANKS[1:], chance.randint(0, 1))]
    for _ in range(chance.randint(1, 3)):
        size, suit = chance.choice([4, 4, 5, 10]), chance.choice(SUITS[:2])
        low = chance.randint(3, 15 - size)
        groups.append([card_of(low + step, suit) for step in range(size)])
    melds = tuple(read_meld(tuple(map(Written, group)), rules) for group in groups)
    real = chance.choices([card_of(rank, suit) for rank in RANKS for suit in SUITS[:2]], k=5)
    wilds = chance.choices(sorted(rules.wilds), k=chance.randint(0, 3))
    return tuple(sorted(real + wilds)), melds, rules


@pytest.mark.parametrize("first", range(0, 60, 20))
def test_no_order_of_lay_offs_leaves_less(first):
    for seed in range(first, first + 20):
        hand, melds, rules = seeded_table(seed)
        left = shed_all(hand, melds, rules).left
        best = least_left(Shedding((), hand, melds), rules, {})
        assert (len(left), rules.score(left)) == best, seed
