"""The parts of the reference and the glossary that change with the rules."""

from collections.abc import Sequence

from rummy_tutor.coach.words import listed, number_word, spelt
from rummy_tutor.engine.cards import JOKERS
from rummy_tutor.engine.contracts import Kind
from rummy_tutor.engine.rules import IDLE_TURNS, PLAYERS, RESHUFFLES, Rules


def slots(rules: Rules) -> dict[str, str]:
    return _amounts(rules) | _meld_options(rules) | _claim_options(rules) | _turn_options(rules)


def _rounds(numbers: Sequence[int]) -> str:
    return f"round{'s' * (len(numbers) > 1)} {listed(numbers)}"


def rounds_with_final(rules: Rules) -> list[int]:
    return [n for n in rules.rounds if rules.contract(n).whole_hand]


def rounds_with_pair(rules: Rules) -> list[int]:
    return [n for n in rules.rounds if any(x.kind is Kind.PAIR for x in rules.contract(n).needs)]


def rounds_needing_claim(rules: Rules) -> list[int]:
    return [n for n in rules.rounds if rules.contract(n).size > rules.dealt + 1]


def _amounts(rules: Rules) -> dict[str, str]:
    gain = rules.penalty_cards + 1
    return {
        "claim": rules.claim.value,
        "rounds": spelt(len(rules.contracts), "round"),
        "dealt": spelt(rules.dealt, "card"),
        "jokers": spelt(JOKERS, "joker"),
        "players": f"{number_word(PLAYERS[0])} to {number_word(PLAYERS[-1])}",
        "claims": spelt(rules.claims_per_round, rules.claim.value),
        "penalty": spelt(rules.penalty_cards, "card"),
        "gain": spelt(gain, "card"),
        "largest_hand": spelt(rules.dealt + gain * rules.claims_per_round, "card"),
        "joker_points": str(rules.joker_points),
        "reshuffles": spelt(RESHUFFLES, "time"),
        "idle_turns": str(IDLE_TURNS),
        "final_rounds": _rounds(rounds_with_final(rules)),
        "pair_rounds": _rounds(rounds_with_pair(rules)),
        "claim_rounds": _rounds(rounds_needing_claim(rules)),
    }


def _meld_options(rules: Rules) -> dict[str, str]:
    limit = rules.joker_limit
    return {
        "ace": (
            "An ace can end a run (JH QH KH AH) or start one (AH 2H 3H 4H), but it never sits "
            "in the middle: KH AH 2H 3H is no run."
            if rules.ace_low
            else "An ace comes only after the king: JH QH KH AH is a run. AH 2H 3H 4H is not, "
            "and neither is KH AH 2H 3H."
        ),
        "joker_limit": (
            "A meld can have as many jokers as you like, as long as one card in it is real."
            if limit is None
            else f"A meld never has more than {spelt(limit, 'joker')}, even when cards are "
            "added to it later."
            if limit
            else "Jokers cannot be used in melds."
        ),
        "meld_length": (
            "A set or run may have more cards than the contract asks for."
            if rules.longer_melds
            else "Lay down just what the contract asks for: no extra melds, and no extra cards "
            "in them. Spare cards can be laid off afterwards."
        ),
        "final_sets": (
            "Both its sets and its runs may be longer than the contract says."
            if rules.longer_final_sets
            else "Its sets cannot be longer than the contract says, so every spare card must fit "
            "in a run."
        ),
        "joker_swap": (
            "Once you are down, you may put the real card in the place of a joker in a run, and "
            "take the joker into your hand."
            if rules.joker_swap
            else "A joker on the table remains the card that it was laid for. Nobody can move "
            "it or swap it for the real card."
        ),
    }


def _claim_options(rules: Rules) -> dict[str, str]:
    return {
        "claim_when_down": (
            f"You may still {rules.claim} after you have laid down."
            if rules.claim_when_down
            else f"Once you have laid down, you cannot {rules.claim} again in that round."
        ),
        "after_refusal": (
            "If they refuse, they must take the card themselves."
            if rules.refuser_takes
            else "If they refuse, the next player is asked. When nobody is left to ask, the turn "
            "goes on as usual, with a draw or a take."
        ),
        "needed_knocks": (
            "Nobody may refuse a player who holds too few cards for the contract."
            if rules.needed_knocks_protected
            else "Knocks can be refused even then, though a computer player never refuses "
            "someone who holds too few cards. If everyone refuses, nobody goes out."
        ),
    }


def _turn_options(rules: Rules) -> dict[str, str]:
    return {
        "lay_off_when": (
            "You may lay off straight after laying down, in the same turn."
            if rules.lay_off_at_once
            else "After laying down, you must wait until your next turn to lay off."
        ),
        "starter_draw": (
            "The starter draws on their first turn like everyone else."
            if rules.starter_draws
            else "The extra card counts as the starter's draw, so on their first turn they "
            "neither draw nor take."
        ),
        "joker_discard": (
            "You are allowed to throw a joker."
            if rules.discard_jokers
            else "You can never throw a joker."
        ),
        "last_discard": (
            "To go out you must throw your last card. So you cannot lay down or lay off in a "
            "way that leaves you nothing to throw."
            if rules.last_discard_needed
            else "You usually go out by throwing your last card, but you do not have to keep "
            "one to throw."
        ),
        "last_lay_off": (
            "Your last card is thrown even if it fits a meld."
            if rules.last_discard_needed
            else "If a lay-down or lay-off uses your last card, you are out."
        ),
    }
