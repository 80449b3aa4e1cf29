"""The rule book of Nordic Contract Rummy."""

from rummy_tutor.coach.reference.both_games import shared_clauses
from rummy_tutor.coach.reference.facts import (
    rounds_needing_claim,
    rounds_with_final,
    rounds_with_pair,
)
from rummy_tutor.coach.reference.tables import contract_table, points_table
from rummy_tutor.coach.reference.wording import Topic, Wording, printed, ruling

NORDIC_BOOK = (
    Wording(
        "N11",
        Topic.CLAIMS,
        (
            printed("rulebook.knocking", "rulebook.knock-price"),
            printed("rulebook.claims-each-round", "rulebook.refused-knock"),
        ),
    ),
    Wording(
        "N12", Topic.CLAIMS, (ruling("rulebook.knock-order"), ruling("rulebook.after-refusal"))
    ),
    Wording(
        "N13",
        Topic.CLAIMS,
        (
            printed("rulebook.locked"),
            ruling("rulebook.lock-details"),
            ruling("rulebook.lock-lifts"),
        ),
    ),
    Wording("N14", Topic.CLAIMS, (printed("rulebook.claim-when-down"),)),
    Wording("N9", Topic.JOKERS, (ruling("rulebook.joker-limit"),)),
    Wording(
        "N16", Topic.GOING_OUT, (printed("rulebook.last-discard"), ruling("rulebook.last-lay-off"))
    ),
    *shared_clauses(in_print={"B3", "B15"}),
    Wording("N1", Topic.AIM, (printed("rulebook.rounds", "rulebook.dealt-with-extra"),)),
    Wording("N2", Topic.TURN, (ruling("rulebook.starter-draw"), ruling("rulebook.knock-upturned"))),
    Wording(
        "N3",
        Topic.MELDS,
        (printed("rulebook.bigger-sets"), printed("rulebook.swedish-names")),
        picture="QH QC QD JK",
    ),
    Wording("N4", Topic.CONTRACTS, (printed("rulebook.contracts"),), table=contract_table),
    Wording(
        "N5",
        Topic.MELDS,
        (printed("rulebook.pair"), ruling("rulebook.pair-details")),
        applies=rounds_with_pair,
    ),
    Wording("N6", Topic.LAYING, (ruling("rulebook.meld-length"),)),
    Wording(
        "N7",
        Topic.FINAL,
        (printed("rulebook.final"), ruling("rulebook.until-final"), ruling("rulebook.final-sets")),
        applies=rounds_with_final,
    ),
    Wording("N8", Topic.MELDS, (ruling("rulebook.ace"), ruling("rulebook.longest-run"))),
    Wording(
        "N10", Topic.JOKERS, (printed("rulebook.joker-discard"), ruling("rulebook.only-jokers"))
    ),
    Wording(
        "N15", Topic.LAYING, (printed("rulebook.first-cycle"), ruling("rulebook.first-cycle-means"))
    ),
    Wording(
        "N17",
        Topic.POINTS,
        (printed("rulebook.points"), ruling("rulebook.twos")),
        table=points_table,
    ),
    Wording(
        "N18",
        Topic.CLAIMS,
        (ruling("rulebook.claim-rounds"), ruling("rulebook.needed-knocks")),
        applies=rounds_needing_claim,
    ),
)
