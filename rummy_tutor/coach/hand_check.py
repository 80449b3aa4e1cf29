"""The coach's opinion of a hand by itself, such as one held at a real table."""

from dataclasses import dataclass

from rummy_tutor.coach import words
from rummy_tutor.engine.cards import Card, Cards, without
from rummy_tutor.engine.melds import cards_of
from rummy_tutor.engine.position import Position, state_at
from rummy_tutor.engine.rules import USUAL_PLAYERS, Rules
from rummy_tutor.engine.view import view_of
from rummy_tutor.strategy.arranging import Slot
from rummy_tutor.strategy.laying import LayDown, lay_downs
from rummy_tutor.strategy.plans import Plan


@dataclass(frozen=True)
class HandCheck:
    can_go_down: bool
    verdict: str
    melds: tuple[tuple[Slot, ...], ...]
    spare: Cards
    outs: Cards
    outs_words: str
    advice: str


def check_hand(
    hand: Cards, plan: Plan, rules: Rules, round: int, players: int = USUAL_PLAYERS
) -> HandCheck:
    """`plan` is the solver's for this hand and round. Nothing else on the table is known."""
    position = Position(round=round, hands=[str(hand), *[None] * (players - 1)], drawn=True)
    for lay_down in lay_downs(view_of(state_at(position, rules, seed=0), 0)):
        return _going_down(hand, lay_down, rules)
    helping = words.counted(plan.live_outs, "card")
    return HandCheck(
        can_go_down=False,
        verdict=_short_words(plan, rules, round),
        melds=tuple(meld.slots for meld in plan.melds),
        spare=plan.spare,
        outs=plan.outs,
        outs_words=f"Counting both packs, that is {helping} outside your hand." * bool(plan.outs),
        advice=_throw_words(plan),
    )


def _going_down(hand: Cards, lay_down: LayDown, rules: Rules) -> HandCheck:
    groups, (lay_offs, left, _) = lay_down.move.groups, lay_down.then
    steps = ["lay down these melds"]
    if lay_offs:
        steps.append(f"lay off {words.listed(move.card for move in lay_offs)} on them")
    throwable = list(filter(rules.may_discard, left))
    if throwable:
        steps.append(f"throw {max(throwable, key=lambda card: (rules.points_of(card), card.rank))}")
    ending = " That takes you out." * (len(left) == bool(throwable))
    return HandCheck(
        can_go_down=True,
        verdict="Yes, this hand can go down.",
        melds=tuple(tuple(map(_filled, cards_of(group))) for group in groups),
        spare=Cards(without(hand, lay_down.move.cards)),
        outs=Cards(),
        outs_words="",
        advice=f"After your draw, {', then '.join(steps)}.{ending}",
    )


def _filled(card: Card) -> Slot:
    return Slot(card, card.rank, None)


def _short_words(plan: Plan, rules: Rules, round: int) -> str:
    if not plan.missing:
        return "Not yet: the melds are there, but you must also keep a card to throw."
    short = f"Not yet: this hand is {words.spelt(plan.missing, 'card')} short."
    if not rules.contract(round).whole_hand:
        return short
    size = sum(len(meld.slots) for meld in plan.melds)
    return f"{short} After your draw you hold {size} cards, and all of them must fit."


def _throw_words(plan: Plan) -> str:
    if not plan.discards:
        return "You hold only jokers, and they cannot be thrown."
    best, *others = plan.discards
    if best not in plan.spare:
        return f"Every card has a place. If you must throw one, {best} is the least loss."
    next_best = [card for card in others if card in plan.spare][:2]
    then = f" Next best: {words.listed(next_best, 'or')}." * bool(next_best)
    return f"Throw {best}: your melds do not need it.{then}"
