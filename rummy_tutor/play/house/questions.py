"""The settings of a rules file, as plain questions."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from rummy_tutor.engine.cards import RANK_LETTERS, RANKS
from rummy_tutor.engine.contracts import Contract, Kind
from rummy_tutor.engine.rules import Rules
from rummy_tutor.play.house.keys import CARDS_DEALT, CLAIMS, KEYS, PENALTY_CARDS


@dataclass(frozen=True)
class Question:
    key: str
    text: str
    options: tuple[tuple[object, str], ...]
    """Each value as the file has it, with its label."""
    common: bool = False


def _numbers(values: Iterable[int]) -> tuple[tuple[object, str], ...]:
    return tuple((value, str(value)) for value in values)


_YES_NO = ((True, "Yes"), (False, "No"))
_QUESTIONS = (
    Question("ace", "Where can an ace go in a run?",
        (("high", "Only after the king"), ("high-or-low", "Also before the two")), common=True),
    Question("jokers_per_meld", "How many jokers may one set or run have?",
        (*_numbers(range(1, 5)), ("any", "Any")), common=True),
    Question("joker_swap", "Once down, may you swap the real card for a joker in a run?",
        _YES_NO, common=True),
    Question("last_discard", "Must you throw a last card to go out?", _YES_NO, common=True),
    Question("claims", "How many {claim}s does each player get in a round?",
        _numbers(CLAIMS), common=True),
    Question("cards_dealt", "How many cards is each player dealt?",
        _numbers(CARDS_DEALT), common=True),
    Question("penalty_cards", "How many extra cards come with a {claim}?", _numbers(PENALTY_CARDS)),
    Question("claim_after_laying_down", "May you {claim} after you have laid down?", _YES_NO),
    Question("lay_off", "When may you start adding cards to melds on the table?",
        (("same-turn", "As soon as you are down"), ("next-turn", "From your next turn"))),
    Question("discard_jokers", "May you throw a joker away?", _YES_NO),
    Question("longer_melds", "May you lay down longer melds than the contract asks for?", _YES_NO),
    Question("longer_final_sets", "In a whole-hand round, may sets be longer too?", _YES_NO),
    Question("starter_draws", "Does the starter draw, as well as having an extra card?", _YES_NO),
    Question("refuser_takes", "Must whoever refuses a knock take the card?", _YES_NO),
    Question("protect_needed_knocks",
        "Must a knock be allowed if the player holds too few cards for the contract?", _YES_NO),
)  # fmt: skip


def questions_for(game: Rules) -> list[Question]:
    """Contracts and points are not among them: those are typed, not chosen."""
    return [
        Question(each.key, each.text.format(claim=game.claim), each.options, each.common)
        for each in _QUESTIONS
        if KEYS[each.key].suits(game)
    ]


def answers_of(rules: Rules) -> dict[str, object]:
    """Every setting in full. With its `base`, `rules_from` reads it back as these rules."""
    keys = {name: key for name, key in KEYS.items() if key.suits(rules)}
    return {name: key.write(getattr(rules, key.field), rules) for name, key in keys.items()} | {
        "contracts": list(map(_contract_text, rules.contracts)),
        "points": {RANK_LETTERS[r]: points for r, points in zip(RANKS, rules.points, strict=True)},
        "joker_points": rules.joker_points,
    }


def _contract_text(contract: Contract) -> str:
    parts = []
    for need, alike in groupby(contract.needs):
        count = len(list(alike))
        size = "" if need.kind is Kind.PAIR else f" of {need.size}"
        parts.append(f"{count} {need.kind}{'s' * (count > 1)}{size}")
    return ", ".join(parts + ["whole hand"] * contract.whole_hand)
