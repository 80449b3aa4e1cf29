"""Strategy tips. Their ids are stable, because the coach's comments link to them."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from rummy_tutor.coach.reference.slots import rounds_with_final, slots
from rummy_tutor.engine.rules import Claim, Rules


@dataclass(frozen=True)
class Tip:
    id: str
    title: str
    text: str
    applies: Callable[[Rules], object] = lambda rules: True


_TIPS = (
    Tip(
        "keep-melds",
        "Build the contract first",
        "Keep the cards that bring you closest to this round's contract. A fine run is worth "
        "nothing in a round that asks only for sets.",
    ),
    Tip(
        "keep-neighbours",
        "Keep cards that go together",
        "When the contract has runs, sort your hand by suit as soon as it is dealt, and keep "
        "neighbours like 6H 7H, which can grow at either end. For sets, keep two of a rank.",
    ),
    Tip(
        "take-what-helps",
        "Take the discard when it helps",
        "Take the top discard when it fills a gap, or gives you many more ways to fill one. "
        "Otherwise draw: an unknown card might help, and it tells the others nothing.",
    ),
    Tip(
        "live-cards",
        "Wait for cards that can still come",
        "There are only two of each card. If both are in melds or buried in the discard pile, "
        "stop waiting and change your plan.",
    ),
    Tip(
        "claim-sparingly",
        "Only {claim} for a card that you need",
        "Each {claim} leaves you {gain} more to get rid of. That is a fair price for a card that "
        "fills a gap in your contract, and seldom worth paying for anything else.",
    ),
    Tip(
        "refuse-knocks",
        "You can say no",
        "Someone who knocks needs that card. Refusing holds them up, and usually pays even when "
        "you do not want the card yourself.",
        lambda rules: rules.claim is Claim.KNOCK,
    ),
    Tip(
        "read-opponents",
        "Watch what the others want",
        "Every card that a player takes or asks for shows what they collect. When two throws "
        "are equally good for you, choose the one that is no use to them.",
    ),
    Tip(
        "use-jokers",
        "Put jokers to work",
        "A joker left in your hand costs {joker_points} points, so get it on the table early. "
        "Jokers matter most in the hard contracts, but you cannot save one for them: each round "
        "is a new deal.",
    ),
    Tip(
        "lay-down-timing",
        "Choose when to lay down",
        "{claim_when_down} Even so, it is nearly always best to lay down at once: until you do, "
        "every card in your hand can be counted against you.",
    ),
    Tip(
        "lay-off",
        "Look at every meld",
        "Before you throw, check each meld on the table. One card laid off can make room for "
        "another.",
    ),
    Tip(
        "shed-points",
        "Throw costly cards first",
        "Among cards that you do not need, throw the one worth most points. This matters more "
        "once someone else has laid down.",
    ),
    Tip(
        "plan-the-final",
        "Plan {final_rounds} from the deal",
        "Every card must fit at once, so one stray card stops you. A {claim} seldom pays here, "
        "even for a card that you need: it adds {gain} that must fit too.",
        rounds_with_final,
    ),
)
TIP_IDS = frozenset(tip.id for tip in _TIPS)


def tips(rules: Rules) -> dict[str, Tip]:
    words = slots(rules)
    return {
        tip.id: replace(tip, title=tip.title.format_map(words), text=tip.text.format_map(words))
        for tip in _TIPS
        if tip.applies(rules)
    }
