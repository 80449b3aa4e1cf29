"""The reference's tables, worked out from the rules in force."""

from itertools import groupby

from rummy_tutor.coach import phrases
from rummy_tutor.coach.messages import Message, say
from rummy_tutor.coach.reference.wording import Table
from rummy_tutor.engine.cards import CLUBS, JACK, JOKER, RANKS, card_of
from rummy_tutor.engine.rules import Rules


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


def card_points(rules: Rules) -> list[tuple[Message | int, int]]:
    """Each stretch of ranks that cost the same, and then the joker."""
    by_points = groupby(RANKS, key=lambda rank: rules.points_of(card_of(rank, CLUBS)))
    spans = [(_span(list(ranks)), points) for points, ranks in by_points]
    return [*spans, (phrases.card(JOKER), rules.joker_points)]


def _head(*columns: str) -> tuple[str, ...]:
    return tuple(str(say("rulebook.column", name=name)) for name in columns)


def _span(ranks: list[int]) -> Message | int:
    low, high = (rank if rank < JACK else phrases.rank(rank) for rank in (ranks[0], ranks[-1]))
    return low if low == high else say("rulebook.rank-span", low=low, high=high)
