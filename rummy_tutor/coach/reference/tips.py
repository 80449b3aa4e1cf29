"""Strategy tips. Their ids are stable, because the coach's comments link to them."""

from dataclasses import dataclass

from rummy_tutor.coach.messages import say
from rummy_tutor.coach.reference.facts import facts, rounds_with_final
from rummy_tutor.engine.rules import Claim, Rules


@dataclass(frozen=True)
class Tip:
    id: str
    title: str
    text: str


_IN_ORDER = (
    *("keep-melds", "keep-neighbours", "take-what-helps", "live-cards", "claim-sparingly"),
    *("refuse-knocks", "read-opponents", "use-jokers", "lay-down-timing", "lay-off"),
    *("shed-points", "plan-the-final"),
)
TIP_IDS = frozenset(_IN_ORDER)


def tips(rules: Rules) -> dict[str, Tip]:
    values = facts(rules)
    applies = {
        "refuse-knocks": rules.claim is Claim.KNOCK,
        "plan-the-final": bool(rounds_with_final(rules)),
    }
    return {
        id: Tip(id, str(say("tips.title", tip=id, **values)), str(say(f"tips.{id}", **values)))
        for id in _IN_ORDER
        if applies.get(id, True)
    }
