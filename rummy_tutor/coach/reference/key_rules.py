"""Each matter that house rules can change, in a sentence that stands by itself."""

from collections.abc import Collection
from dataclasses import dataclass

from rummy_tutor.coach import phrases
from rummy_tutor.coach.messages import Message, say, sentences
from rummy_tutor.coach.reference.facts import stated
from rummy_tutor.coach.reference.tables import card_points
from rummy_tutor.engine.games import GAMES
from rummy_tutor.engine.rules import Claim, Rules


@dataclass(frozen=True)
class KeyRule:
    text: str
    subjects: tuple[str, ...]
    """The clauses and the skills that it bears on."""


def key_rules(rules: Rules) -> dict[str, KeyRule]:
    own = rules.clauses

    def rule(id: str, *subjects: str) -> KeyRule:
        return KeyRule(stated(rules, id), subjects)

    found = {
        "deal": rule("rulebook.dealt", own.deal),
        "contracts": KeyRule(str(_contracts(rules)), (own.contracts, "contracts")),
        "ace": rule("rulebook.ace", own.ace, "runs"),
        "joker_limit": rule("rulebook.joker-limit", own.jokers_in_meld, "jokers"),
        "joker_swap": rule("rulebook.joker-swap", "B12", "jokers"),
        "joker_discard": rule("rulebook.joker-discard", own.joker_discard, "jokers"),
        "meld_length": rule("rulebook.meld-length", own.meld_sizes, "laying-down"),
        "final_sets": rule("summary.final", own.final, "whole-hand"),
        "lay_off_when": rule("rulebook.lay-off-when", "B10", "laying-off"),
        "last_discard": rule("rulebook.last-discard", own.going_out, "going-out"),
        "claims": KeyRule(_claims(rules), (own.claim, "claiming")),
        "claim_when_down": rule("rulebook.claim-when-down", own.claim_when_down, "claiming"),
        "points": KeyRule(str(_points(rules)), (own.points, "scoring")),
    }
    if rules.claim is Claim.KNOCK:
        found |= {
            "starter_draw": rule("rulebook.starter-draw", "N2"),
            "refusal": rule("summary.refusal", "N12", "answering-knocks"),
            "needed_knocks": rule("summary.needed-knocks", "N18", "answering-knocks"),
        }
    return found


def differences(rules: Rules, subjects: Collection[str] | None = None) -> list[str]:
    """Where these rules depart from the published game: all, or those about some subjects."""
    published = key_rules(GAMES[rules.name])
    return [
        rule.text
        for name, rule in key_rules(rules).items()
        if rule != published[name] and (subjects is None or set(rule.subjects) & set(subjects))
    ]


def _claims(rules: Rules) -> str:
    if not rules.claims_per_round:
        return stated(rules, "summary.no-claims")
    return stated(rules, "rulebook.claims-each-round", "summary.price")


def _contracts(rules: Rules) -> Message:
    usual, rounds = GAMES[rules.name].contracts, len(rules.contracts)
    changed = [n for n in rules.rounds if usual[n - 1 : n] != (rules.contract(n),)]
    if len(changed) > 2:
        return say("summary.own-contracts", rounds=rounds, changed=changed)
    needs = (
        say("narration.new-round", round=n, contract=phrases.contract(rules.contract(n)))
        for n in changed
    )
    return sentences(say("rulebook.rounds", rounds=rounds), *needs)


def _points(rules: Rules) -> Message:
    costs = [say("summary.cost", cards=cards, points=each) for cards, each in card_points(rules)]
    return say("summary.points", costs=costs)
