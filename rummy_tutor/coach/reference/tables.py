"""The reference's tables, worked out from the rules in force."""

from itertools import groupby

from rummy_tutor.coach import phrases
from rummy_tutor.coach.messages import Message, say
from rummy_tutor.coach.reference.wording import Table
from rummy_tutor.engine.cards import CLUBS, JACK, JOKER, RANKS, card_of
from rummy_tutor.engine.rules import Rules

_BY_CHANCE = 2  # as when a five costs 5, and a ten 10


def contract_table(rules: Rules) -> Table:
    rows = (
        (
            str(number),
            phrases.contract_label(contract),
            str(say("rulebook.all-cards") if contract.whole_hand else contract.size),
        )
        for number, contract in enumerate(rules.contracts, start=1)
    )
    return Table(_head("round", "contract", "cards"), tuple(rows))


def points_table(rules: Rules) -> Table:
    rows = (
        (str(say("phrases.label", name=cards)), str(points)) for cards, points in card_points(rules)
    )
    return Table(_head("card", "points"), tuple(rows))


def card_points(rules: Rules) -> list[tuple[Message | int, Message | int]]:
    """Each stretch of ranks that cost the same, or their face value, and then the joker."""
    costs = {rank: rules.points_of(card_of(rank, CLUBS)) for rank in RANKS}
    at_face = [rank for rank in RANKS if rank < JACK and costs[rank] == rank]
    is_stretch = len(at_face) > _BY_CHANCE and at_face[-1] - at_face[0] == len(at_face) - 1

    def cost(rank: int) -> Message | int:
        return say("rulebook.face-value") if is_stretch and rank in at_face else costs[rank]

    spans = [(_span(list(ranks)), points) for points, ranks in groupby(RANKS, key=cost)]
    return [*spans, (phrases.card(JOKER), rules.joker_points)]


def _head(*columns: str) -> tuple[str, ...]:
    return tuple(str(say("rulebook.column", name=name)) for name in columns)


def _span(ranks: list[int]) -> Message | int:
    low, high = (rank if rank < JACK else phrases.rank(rank) for rank in (ranks[0], ranks[-1]))
    return low if low == high else say("rulebook.rank-span", low=low, high=high)
