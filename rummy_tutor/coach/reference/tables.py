"""The reference's tables, worked out from the rules in force."""

from itertools import groupby

from rummy_tutor.coach.reference.wording import Table
from rummy_tutor.coach.words import contract_words
from rummy_tutor.engine.cards import ACE, CLUBS, JACK, KING, QUEEN, RANKS, card_of
from rummy_tutor.engine.contracts import Contract
from rummy_tutor.engine.rules import Rules

_RANK_NAMES = {JACK: "jack", QUEEN: "queen", KING: "king", ACE: "ace"}


def contract_table(rules: Rules) -> Table:
    rows = (
        (str(number), contract_words(contract).capitalize(), _cards_needed(contract))
        for number, contract in enumerate(rules.contracts, start=1)
    )
    return Table(("Round", "Contract", "Cards"), tuple(rows))


def points_table(rules: Rules) -> Table:
    by_points = groupby(RANKS, key=lambda rank: rules.points_of(card_of(rank, CLUBS)))
    rows = [(_span(list(ranks)).capitalize(), str(points)) for points, ranks in by_points]
    return Table(("Card", "Points each"), (*rows, ("Joker", str(rules.joker_points))))


def _cards_needed(contract: Contract) -> str:
    return "All" if contract.whole_hand else str(contract.size)


def _span(ranks: list[int]) -> str:
    ends = dict.fromkeys([ranks[0], ranks[-1]])
    return " to ".join(_RANK_NAMES.get(rank, str(rank)) for rank in ends)
