"""Each matter that house rules can change, in a sentence that stands by itself."""

from collections.abc import Collection
from dataclasses import dataclass

from rummy_tutor.coach.reference.slots import slots
from rummy_tutor.coach.reference.tables import points_table
from rummy_tutor.coach.words import contract_words, listed, spelt
from rummy_tutor.engine.games import GAMES
from rummy_tutor.engine.rules import Claim, Rules


@dataclass(frozen=True)
class KeyRule:
    text: str
    subjects: tuple[str, ...]
    """The clauses and the skills that it bears on."""


def key_rules(rules: Rules) -> dict[str, KeyRule]:
    said, own = slots(rules), rules.clauses

    def rule(text: str, *subjects: str) -> KeyRule:
        return KeyRule(text.format_map(said), subjects)

    found = {
        "deal": rule("Each player is dealt {dealt}.", own.deal),
        "contracts": rule(_contracts(rules), own.contracts, "contracts"),
        "ace": rule("{ace}", own.ace, "runs"),
        "joker_limit": rule("{joker_limit}", own.jokers_in_meld, "jokers"),
        "joker_swap": rule("{joker_swap}", "B12", "jokers"),
        "joker_discard": rule("{joker_discard}", own.joker_discard, "jokers"),
        "meld_length": rule("{meld_length}", own.meld_sizes, "laying-down"),
        "final_sets": rule(_final_sets(rules), own.final, "whole-hand"),
        "lay_off_when": rule("{lay_off_when}", "B10", "laying-off"),
        "last_discard": rule("{last_discard}", own.going_out, "going-out"),
        "claims": rule(_claims(rules), own.claim, "claiming"),
        "claim_when_down": rule("{claim_when_down}", own.claim_when_down, "claiming"),
        "points": rule(_points(rules), own.points, "scoring"),
    }
    if rules.claim is Claim.KNOCK:
        must = "must" if rules.refuser_takes else "need not"
        needed = "cannot" if rules.needed_knocks_protected else "can still"
        found |= {
            "starter_draw": rule("{starter_draw}", "N2"),
            "refusal": rule(
                f"Whoever refuses a knock {must} take the card.", "N12", "answering-knocks"
            ),
            "needed_knocks": rule(
                f"A player who holds too few cards for the contract {needed} be refused a knock.",
                *("N18", "answering-knocks"),
            ),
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
        return "There is no {claim}ing."
    extra = "{penalty} from the draw pile" if rules.penalty_cards else "no extra cards"
    return f"You have {{claims}} in each round. With each you get the discard and {extra}."


def _final_sets(rules: Rules) -> str:
    melds = "Both sets and runs" if rules.longer_final_sets else "Only runs"
    return (
        "In a whole-hand round every card goes down at once, with no discard. "
        f"{melds} may be longer than the contract says."
    )


def _contracts(rules: Rules) -> str:
    usual = GAMES[rules.name].contracts
    changed = [n for n in rules.rounds if usual[n - 1 : n] != (rules.contract(n),)]
    length = f"A game has {spelt(len(rules.contracts), 'round')}"
    if not changed:
        return f"{length}."
    if len(changed) > 2:
        return f"{length}, with contracts of your own in rounds {listed(changed)}."
    needs = (f"Round {n} needs {contract_words(rules.contract(n))}." for n in changed)
    return f"{length}. {' '.join(needs)}"


def _points(rules: Rules) -> str:
    costs = (f"{cards.lower()} ({points})" for cards, points in points_table(rules).rows)
    return f"Points for cards left in your hand: {listed(costs)}."
