"""The clauses that the two games share."""

from collections.abc import Callable, Collection

from rummy_tutor.coach.reference.wording import Line, Topic, Wording, printed, ruling


def shared_clauses(in_print: Collection[str]) -> tuple[Wording, ...]:
    """Five of them are printed for one game and a ruling for the other: `in_print` says which."""

    def source(clause: str) -> Callable[[str], Line]:
        return printed if clause in in_print else ruling

    return (
        Wording("B8", Topic.AIM, "How to win", (
            printed(
                "Be the first to get rid of all your cards. That ends the round at once: you "
                "score 0, and everyone else scores the cards that they still hold."
            ),
            printed("Points are bad. After the last round, the lowest total wins."),
        )),
        Wording("B9", Topic.AIM, "A tie", (
            ruling("Players who tie for the lowest total all win."),
        )),
        Wording("B1", Topic.AIM, "The cards", (
            printed("Two ordinary packs are shuffled together, so each card has a twin."),
            source("B1")("With {jokers}, that makes 108 cards."),
        )),
        Wording("B2", Topic.AIM, "The players", (
            source("B2")("The game is for {players} players."),
        )),
        Wording("B4", Topic.TURN, "Your turn", (
            printed(
                "First get one card: draw from the draw pile, or take the top discard. Then lay "
                "down or lay off, if you can and want to. Last, throw one card on the discard pile."
            ),
        )),
        Wording("B3", Topic.TURN, "The two piles", (
            source("B3")(
                "The cards left after dealing lie face down as the draw pile. One is turned face "
                "up beside it to begin the discard pile."
            ),
        )),
        Wording("B15", Topic.TURN, "Who starts", (
            source("B15")("Each new round is started by the next player round the table."),
        )),
        Wording("B14", Topic.TURN, "Taking the discard", (
            ruling(
                "On your own turn you may take the top discard even after you have laid down. "
                "You may also throw it straight back."
            ),
        )),
        Wording("B5", Topic.MELDS, "Sets and runs", (
            printed(
                "A set is cards of the same rank, whatever their suits. A run is cards of the "
                "same suit that follow each other. Both are called melds."
            ),
            printed("A joker can stand for any card."),
        ), picture="7H 7C 7D | 4H 5H 6H 7H"),
        Wording("B11", Topic.MELDS, "Twins, and melds that look alike", (
            ruling(
                "A set may include twins, such as 9S 9S 9D, and there is no limit to how far it "
                "can grow. A joker in a set has that rank, but no suit."
            ),
            ruling(
                "Two sets may be of the same rank. Two runs may be in the same suit, even if "
                "they meet or overlap."
            ),
        )),
        Wording("B12", Topic.JOKERS, "A joker on the table", (ruling("{joker_swap}"),)),
        Wording("B6", Topic.LAYING, "Laying down", (
            printed(
                "Each round's contract says which melds you need. When you hold them all, you "
                "may put them on the table together, in one move. You do that once in a round, "
                "and you cannot go out until you have."
            ),
        )),
        Wording("B7", Topic.LAYING, "Laying off", (
            printed("Once you are down, you may add cards to your own melds and anyone else's."),
            ruling("You cannot begin another meld."),
        )),
        Wording("B10", Topic.LAYING, "When to lay off", (ruling("{lay_off_when}"),)),
        Wording("B13", Topic.CLAIMS, "One {claim} for each discard", (
            ruling(
                "Only one player gets a discard, and never the one who threw it. The card that "
                "it uncovers is out of play: nobody may have it."
            ),
            ruling("When the discard pile is empty, there is nothing to take or ask for."),
        )),
        Wording("B16", Topic.GOING_OUT, "When the draw pile runs out", (
            source("B16")(
                "When someone needs a card and the draw pile is empty, the discards under the top "
                "one are shuffled to make a new pile, up to {reshuffles} in a round. If no new "
                "pile can be made, the round stops and everyone scores what they hold."
            ),
            ruling(
                "You may {claim} however small the pile is. You get the discard before any "
                "shuffle, and if the round stops, the cards that you got count against you."
            ),
        )),
        Wording("B17", Topic.GOING_OUT, "When play is stuck", (
            ruling(
                "If {idle_turns} turns go by and no card leaves the draw pile, the round stops "
                "and everyone scores what they hold."
            ),
        )),
    )  # fmt: skip
