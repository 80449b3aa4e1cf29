"""The rule book of Shanghai Rummy."""

from rummy_tutor.coach.reference.both_games import shared_clauses
from rummy_tutor.coach.reference.slots import rounds_with_final
from rummy_tutor.coach.reference.tables import contract_table, points_table
from rummy_tutor.coach.reference.wording import Topic, Wording, printed, ruling

SHANGHAI_BOOK = (
    Wording("S7", Topic.CLAIMS, "Buying a discard", (
        printed(
            "When it is not your turn, you may buy the top discard. It comes with {penalty} from "
            "the draw pile and you throw nothing, so your hand grows by {gain}."
        ),
        printed("You have {claims} in each round, so a hand can reach {largest_hand}."),
    )),
    Wording("S8", Topic.CLAIMS, "Who gets the card", (
        ruling(
            "The player on turn chooses first. If they draw from the pile, the others who can "
            "buy are asked one by one, in playing order, and the first to say yes gets the card."
        ),
        ruling("The card turned up at the start of a round can be bought too."),
    )),
    Wording("S9", Topic.CLAIMS, "After laying down", (ruling("{claim_when_down}"),)),
    Wording("S6", Topic.JOKERS, "Jokers in a meld", (printed("{joker_limit}"),)),
    Wording("S10", Topic.GOING_OUT, "Your last card", (printed("{last_discard}"),)),
    *shared_clauses(in_print={"B1", "B2", "B16"}),
    Wording("S1", Topic.AIM, "Rounds and hands", (
        printed("A game has {rounds}. In each, every player is dealt {dealt}."),
    )),
    Wording("S2", Topic.CONTRACTS, "What each round asks for", (
        printed("Everyone has the same contract, and it changes with each round."),
    ), table=contract_table),
    Wording("S3", Topic.LAYING, "How many cards go down", (printed("{meld_length}"),)),
    Wording("S4", Topic.FINAL, "Everything at once", (
        printed(
            "In {final_rounds} you lay down your whole hand in one move, and throw nothing. The "
            "runs may be as long as you need, but every card must fit."
        ),
        ruling("Until you can do that, each turn ends with a discard as usual."),
    ), applies=rounds_with_final),
    Wording("S5", Topic.MELDS, "The ace", (printed("{ace}"),)),
    Wording("S11", Topic.JOKERS, "Throwing a joker", (ruling("{joker_discard}"),)),
    Wording("S12", Topic.POINTS, "What your cards cost", (
        printed("Only the cards left in your hand count. Those on the table cost nothing."),
    ), table=points_table),
)  # fmt: skip
