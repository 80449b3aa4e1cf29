"""The rule book of Shanghai Rummy."""

from rummy_tutor.coach.reference.both_games import shared_clauses
from rummy_tutor.coach.reference.facts import rounds_with_final
from rummy_tutor.coach.reference.tables import contract_table, points_table
from rummy_tutor.coach.reference.wording import Topic, Wording, house, printed, ruling

SHANGHAI_BOOK = (
    Wording(
        "S7",
        Topic.CLAIMS,
        (printed("rulebook.buying", "rulebook.buy-price"), printed("rulebook.buys-and-hand")),
    ),
    Wording("S8", Topic.CLAIMS, (ruling("rulebook.buy-order"), ruling("rulebook.buy-upturned"))),
    Wording("S9", Topic.CLAIMS, (ruling("rulebook.claim-when-down"),)),
    Wording("S6", Topic.JOKERS, (printed("rulebook.joker-limit"),)),
    Wording("S10", Topic.GOING_OUT, (printed("rulebook.last-discard"),)),
    *shared_clauses(in_print={"B1", "B2", "B16"}),
    Wording("S1", Topic.AIM, (printed("rulebook.rounds", "rulebook.dealt-in-each"),)),
    Wording("S2", Topic.CONTRACTS, (printed("rulebook.contracts"),), table=contract_table),
    Wording("S3", Topic.LAYING, (printed("rulebook.meld-length"),)),
    Wording(
        "S4",
        Topic.FINAL,
        (
            printed("rulebook.final", "rulebook.final-runs"),
            house("rulebook.longer-final-sets"),
            ruling("rulebook.until-final"),
        ),
        applies=rounds_with_final,
    ),
    Wording("S5", Topic.MELDS, (printed("rulebook.ace"),)),
    Wording("S11", Topic.JOKERS, (ruling("rulebook.joker-discard"),)),
    Wording("S12", Topic.POINTS, (printed("rulebook.points"),), table=points_table),
)
