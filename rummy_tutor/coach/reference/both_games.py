"""The clauses that the two games share."""

from collections.abc import Callable, Collection

from rummy_tutor.coach.reference.wording import Draft, Topic, Wording, printed, ruling


def shared_clauses(in_print: Collection[str]) -> tuple[Wording, ...]:
    """Five of them are printed for one game and a ruling for the other: `in_print` says which."""

    def source(clause: str) -> Callable[..., Draft]:
        return printed if clause in in_print else ruling

    return (
        Wording("B8", Topic.AIM, (printed("rulebook.going-out"), printed("rulebook.lowest-total"))),
        Wording("B9", Topic.AIM, (ruling("rulebook.tie"),)),
        Wording(
            "B1",
            Topic.AIM,
            (
                printed("rulebook.packs"),
                source("B1")("rulebook.jokers-in-pack"),
                ruling("rulebook.larger-tables"),
            ),
        ),
        Wording(
            "B2", Topic.AIM, (source("B2")("rulebook.players"), ruling("rulebook.other-tables"))
        ),
        Wording("B4", Topic.TURN, (printed("rulebook.turn"),)),
        Wording("B3", Topic.TURN, (source("B3")("rulebook.piles"),)),
        Wording("B15", Topic.TURN, (source("B15")("rulebook.next-starter"),)),
        Wording("B14", Topic.TURN, (ruling("rulebook.taking"),)),
        Wording(
            "B5",
            Topic.MELDS,
            (printed("rulebook.sets-and-runs"), printed("rulebook.joker-stands-in")),
            picture="7H 7C 7D | 4H 5H 6H 7H",
        ),
        Wording(
            "B11",
            Topic.MELDS,
            (ruling("rulebook.twins"), ruling("rulebook.like-sets"), ruling("rulebook.like-runs")),
        ),
        Wording("B12", Topic.JOKERS, (ruling("rulebook.joker-swap"),)),
        Wording("B6", Topic.LAYING, (printed("rulebook.laying-down"),)),
        Wording(
            "B7", Topic.LAYING, (printed("rulebook.laying-off"), ruling("rulebook.no-new-melds"))
        ),
        Wording("B10", Topic.LAYING, (ruling("rulebook.lay-off-when"),)),
        Wording(
            "B13", Topic.CLAIMS, (ruling("rulebook.one-claim"), ruling("rulebook.empty-discards"))
        ),
        Wording(
            "B16",
            Topic.GOING_OUT,
            (source("B16")("rulebook.reshuffle"), ruling("rulebook.claim-at-empty-pile")),
        ),
        Wording("B17", Topic.GOING_OUT, (ruling("rulebook.stalled"),)),
    )
