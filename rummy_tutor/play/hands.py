"""Questions about cards that need no game: their points, their legality, their plan."""

from collections.abc import Iterable

from rummy_tutor.coach.verdicts import Verdict, check_melds
from rummy_tutor.engine.cards import Card
from rummy_tutor.engine.errors import SetupError
from rummy_tutor.engine.games import rules_named
from rummy_tutor.engine.notation import read_cards
from rummy_tutor.engine.rules import Rules
from rummy_tutor.strategy.plans import Plan, plan_for

LARGEST_HAND = 30


def score(cards: str | Iterable[str | Card], rules: str | Rules) -> int:
    """The points that these cards cost at the end of a round."""
    return rules_named(rules).score(read_cards(cards))


def check(melds: str, rules: str | Rules, round: int | None = None) -> Verdict:
    """Whether the melds are that round's lay-down or, with no round, legal melds at all."""
    return check_melds(melds, rules_named(rules), round)


def plan(hand: str | Iterable[str | Card], rules: str | Rules, round: int) -> Plan:
    """How far the hand is from that round's contract, what would help, and what to throw."""
    rules, cards = rules_named(rules), read_cards(hand)
    if len(cards) > LARGEST_HAND:
        raise SetupError(f"That is {len(cards)} cards; a hand has {LARGEST_HAND} at most.")
    return plan_for(cards, rules, rules.contract(round))
