"""The rule book of Nordic Contract Rummy."""

from rummy_tutor.coach.reference.both_games import shared_clauses
from rummy_tutor.coach.reference.slots import (
    rounds_needing_claim,
    rounds_with_final,
    rounds_with_pair,
)
from rummy_tutor.coach.reference.tables import contract_table, points_table
from rummy_tutor.coach.reference.wording import Topic, Wording, printed, ruling

NORDIC_BOOK = (
    Wording("N11", Topic.CLAIMS, "Knocking for a discard", (
        printed(
            "When it is not your turn, you may knock to ask for the top discard. The player on "
            "turn says yes or no. If yes, you get it, and {penalty} from the draw pile as a "
            "penalty."
        ),
        printed("You have {claims} in each round. A knock that is refused does not count."),
    )),
    Wording("N12", Topic.CLAIMS, "Asking and answering", (
        ruling(
            "Before each turn, those who can knock are asked one by one, in playing order. If "
            "the player on turn allows a knock, they must then draw from the pile."
        ),
        ruling("{after_refusal}"),
    )),
    Wording("N13", Topic.CLAIMS, "Locked cards", (
        printed("The cards from a knock are locked: you cannot throw them on your next turn."),
        ruling(
            "When that turn ends, they are free. Meanwhile you may use them in melds. If you "
            "also hold a locked card's twin, you may throw the twin; meld one of the two, and it "
            "is the locked one that goes."
        ),
        ruling("If you have nothing else that you may throw, you may throw a locked card."),
    )),
    Wording("N14", Topic.CLAIMS, "After laying down", (printed("{claim_when_down}"),)),
    Wording("N9", Topic.JOKERS, "Jokers in a meld", (ruling("{joker_limit}"),)),
    Wording("N16", Topic.GOING_OUT, "Your last card", (
        printed("{last_discard}"),
        ruling("{last_lay_off}"),
    )),
    *shared_clauses(in_print={"B3", "B15"}),
    Wording("N1", Topic.AIM, "Rounds and hands", (
        printed(
            "A game has {rounds}. In each, every player is dealt {dealt}, and the player who "
            "starts gets one extra."
        ),
    )),
    Wording("N2", Topic.TURN, "The starter's first turn", (
        ruling("{starter_draw}"),
        ruling("Before that turn, all the others may knock for the card that was turned up."),
    )),
    Wording("N3", Topic.MELDS, "Bigger sets", (
        printed(
            "A set has at least three cards. Four of a kind and five of a kind are just bigger "
            "sets, and jokers can be part of them."
        ),
        printed("At a Swedish table, a set is a triss and a run is a stege."),
    ), picture="QH QC QD JK"),
    Wording("N4", Topic.CONTRACTS, "What each round asks for", (
        printed("Everyone has the same contract, and it changes with each round."),
    ), table=contract_table),
    Wording("N5", Topic.MELDS, "The pair", (
        printed("In {pair_rounds} you also need a pair. No card can ever be added to it."),
        ruling(
            "A pair is two cards of the same rank, or any card with a joker. Twins will do, and "
            "it may have the same rank as another meld."
        ),
    ), applies=rounds_with_pair),
    Wording("N6", Topic.LAYING, "How many cards go down", (ruling("{meld_length}"),)),
    Wording("N7", Topic.FINAL, "Everything at once", (
        printed("In {final_rounds} you lay down your whole hand in one move, and throw nothing."),
        ruling("Until you can do that, each turn ends with a discard as usual."),
        ruling("{final_sets}"),
    ), applies=rounds_with_final),
    Wording("N8", Topic.MELDS, "The ace", (
        ruling("{ace}"),
        ruling("No run is longer than 13 cards."),
    )),
    Wording("N10", Topic.JOKERS, "Throwing a joker", (
        printed("{joker_discard}"),
        ruling(
            "If you have nothing but jokers and may not throw them, lay them off. If none fits, "
            "you pass and your turn ends; nobody may then have the old top discard."
        ),
    )),
    Wording("N15", Topic.LAYING, "Not at the very start", (
        printed("Nobody may lay down until play has gone once round the table."),
        ruling("That means everyone's first turn in each round."),
    )),
    Wording("N17", Topic.POINTS, "What your cards cost", (
        printed("Only the cards left in your hand count. Those on the table cost nothing."),
        ruling("A two is an ordinary card in melds. Only jokers stand for other cards."),
    ), table=points_table),
    Wording("N18", Topic.CLAIMS, "Rounds that need a knock", (
        ruling(
            "In {claim_rounds} the contract takes more cards than you hold after drawing, so "
            "you cannot lay down without a knock."
        ),
        ruling("{needed_knocks}"),
    ), applies=rounds_needing_claim),
)  # fmt: skip
