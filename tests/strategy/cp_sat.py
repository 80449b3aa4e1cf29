"""`missing` as a CP-SAT model that shares no idea with the solver, and seeded hands to try."""

import random

from ortools.sat.python import cp_model

from rummy_tutor.engine.cards import ACE, JOKER, RANKS, REAL_CARDS, SUITS, card_of
from rummy_tutor.engine.contracts import LONGEST_RUN, Kind
from rummy_tutor.engine.deck import USUAL_DECK


def cp_sat_missing(hand, rules, contract, longer=False):
    """With `longer`, melds outside a final may exceed their size too, which can never help."""
    model = cp_model.CpModel()
    used, sizes = {card: [] for card in (*REAL_CARDS, JOKER)}, []
    total = rules.final_size(max(len(hand), contract.size))
    for need in contract.needs:
        grows = rules.may_exceed(need, contract) and (longer or contract.whole_hand)
        extra = (total - contract.size if contract.whole_hand else 1) if grows else 0
        lengths = range(need.size, need.size + extra + 1)
        real, size = (_run if need.kind is Kind.RUN else _set)(model, lengths, rules)
        jokers = model.new_int_var(0, rules.joker_limit or 4, "")
        model.add(sum(real.values()) + jokers == size)
        model.add(sum(real.values()) >= 1)
        for card, count in (*real.items(), (JOKER, jokers)):
            used[card].append(count)
        sizes.append(size)
    if contract.whole_hand:
        model.add(sum(sizes) == total)
    lacking = []
    for card, counts in used.items():
        lacking.append(model.new_int_var(0, card.copies - hand.count(card), ""))
        model.add(sum(counts) <= hand.count(card) + lacking[-1])
    model.minimize(sum(lacking))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    assert solver.solve(model) == cp_model.OPTIMAL
    return round(solver.objective_value)


def _run(model, lengths, rules):
    windows = [
        ({card_of(low + i, suit) for i in range(length)}, model.new_bool_var(""))
        for length in lengths
        if length <= LONGEST_RUN
        for suit in SUITS
        for low in range(1 if rules.ace_low else 2, ACE - length + 2)
    ]
    model.add_exactly_one(chosen for _, chosen in windows)
    real = {card: model.new_bool_var("") for card in REAL_CARDS}
    for card, present in real.items():
        model.add(present <= sum(chosen for cards, chosen in windows if card in cards))
    return real, sum(len(cards) * chosen for cards, chosen in windows)


def _set(model, lengths, rules):
    ranks = {rank: model.new_bool_var("") for rank in RANKS}
    model.add_exactly_one(ranks.values())
    real = {card: model.new_int_var(0, 2, "") for card in REAL_CARDS}
    for rank, chosen in ranks.items():
        model.add(sum(real[card_of(rank, suit)] for suit in SUITS) <= min(lengths[-1], 8) * chosen)
    return real, model.new_int_var(lengths[0], lengths[-1], "")


def seeded_hand(rules, seed, awkward=True):
    """A dealt hand with some claims; an awkward one has few suits or ranks, and many jokers."""
    chance = random.Random(seed)
    size = rules.dealt + chance.randint(0, rules.claims_per_round) * (1 + rules.penalty_cards)
    if not awkward:
        return chance.sample(USUAL_DECK.cards, size)
    suits, ranks = chance.choice(
        [(SUITS[:1], RANKS), (SUITS, (ACE, 2, 3, 13)), (SUITS[:2], range(4, 10)), (SUITS, RANKS)]
    )
    jokers = [JOKER] * chance.randint(0, 4)
    pool = [card for card in USUAL_DECK.cards if card.suit in suits and card.rank in ranks]
    return chance.sample(pool, size - len(jokers)) + jokers
