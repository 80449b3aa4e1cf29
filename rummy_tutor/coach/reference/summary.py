"""The rules in few enough words for one sheet of paper."""

from rummy_tutor.coach.reference.key_rules import key_rules
from rummy_tutor.coach.reference.slots import rounds_with_final, rounds_with_pair
from rummy_tutor.coach.words import spelt
from rummy_tutor.engine.cards import JOKERS
from rummy_tutor.engine.games import GAMES
from rummy_tutor.engine.rules import Claim, Rules


def summary(rules: Rules) -> dict[str, list[tuple[str, bool]]]:
    """Under each heading its lines, and whether each is a house rule."""
    usual = {line for lines in _lines(GAMES[rules.name]).values() for line in lines}
    return {
        heading: [(line, line not in usual) for line in lines if line]
        for heading, lines in _lines(rules).items()
    }


def _lines(rules: Rules) -> dict[str, list[str]]:
    """A line that does not apply to these rules is empty."""
    key = {name: rule.text for name, rule in key_rules(rules).items()}
    has_final = bool(rounds_with_final(rules))
    return {
        "The deal": [
            f"Use two packs and {spelt(JOKERS, 'joker')}. {key['deal']} Turn one card up.",
            f"The starter gets an extra card. {key.get('starter_draw', '')}"
            * rules.starter_extra_card,
        ],
        "Your turn": [
            "Draw from the pile, or take the top discard. Lay down or lay off if you can and "
            "want to. Then throw one card.",
            "Nobody lays down on their first turn." * rules.first_cycle_wait,
        ],
        "Melds": [
            "A set is three or more cards of one rank. A run is four or more of one suit, in "
            "order.",
            "A pair is two cards of one rank. Nothing may be added to it."
            * bool(rounds_with_pair(rules)),
            key["ace"],
        ],
        "Jokers": [
            f"A joker stands for any card. {key['joker_limit']}",
            key["joker_swap"],
            key["joker_discard"],
        ],
        "Laying down and laying off": [
            "Lay down the whole contract at once. After that you may lay off: add cards to "
            "anyone's melds.",
            key["meld_length"],
            key["lay_off_when"],
        ],
        f"{rules.claim.capitalize()}ing": _claiming(rules, key),
        "Going out": [
            key["last_discard"],
            key["final_sets"] * has_final,
            "Whoever goes out scores 0; the others score the cards that they hold. The lowest "
            "total wins the game.",
        ],
    }


def _claiming(rules: Rules, key: dict[str, str]) -> list[str]:
    if not rules.claims_per_round:
        return [key["claims"]]
    how = {
        Claim.BUY: "If the player on turn draws from the pile, the others may buy the top "
        "discard. The first in playing order gets it.",
        Claim.KNOCK: "Out of turn, knock to ask for the top discard. The player on turn allows "
        "it and then draws from the pile, or refuses.",
    }
    return [
        how[rules.claim],
        key["claims"],
        "You cannot throw those cards on your next turn." * rules.locks_claimed_cards,
        key.get("refusal", "") * rules.refuser_takes,
        key.get("needed_knocks", "") * rules.needed_knocks_protected,
        key["claim_when_down"],
    ]
