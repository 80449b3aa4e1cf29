"""A position to present, as a saved game that stops at the decision."""

import json
from typing import Literal

from rummy_tutor.course.exercises.exercise import LEARNER
from rummy_tutor.engine.errors import SetupError
from rummy_tutor.engine.moves import DRAW, PASS
from rummy_tutor.engine.notation import read_cards
from rummy_tutor.engine.rules import Claim, Rules
from rummy_tutor.engine.state import Phase
from rummy_tutor.play.game import Game
from rummy_tutor.play.match import Match

Moment = Literal["play", "draw", "claim"]

_NEXT_SEAT, _LAST_SEAT = 1, 2


def typed_position(
    rules: Rules,
    round: int,
    moment: Moment,
    hand: str,
    discard: str = "",
    own_melds: str = "",
    other_melds: str = "",
) -> str:
    """A table of three. The cards that are not named are dealt at random."""
    if not read_cards(hand):
        raise SetupError("Type the cards in the hand, such as 7H 7C 7D KS JK.")
    if moment != "play" and not read_cards(discard):
        raise SetupError("That decision is about the top discard, so type one, such as 9H.")
    melds = {LEARNER: own_melds, _LAST_SEAT: other_melds}
    game = Game.from_position(
        rules,
        round,
        [hand, None, None],
        discards=discard,
        melds={seat: text for seat, text in melds.items() if text.strip()},
        turn=_NEXT_SEAT if moment == "claim" else LEARNER,
        discarder=_LAST_SEAT,
        drawn=moment == "play",
    )
    if moment == "claim" and rules.claim is Claim.BUY:
        game.play(DRAW)
    while game.state.phase is Phase.OFFER and game.waiting_on != LEARNER:
        game.play(PASS)
    if game.waiting_on != LEARNER:
        raise SetupError(f"This hand would not be asked whether to {rules.claim}. Is it down?")
    return json.dumps(game.to_dict())


def position_before(game: Match, place: int) -> str:
    """Where the move at that place in the log was chosen. No name goes with it."""
    if game.state_before(place).waiting_on is None:
        raise SetupError("There is nothing to decide here: the round is over.")
    saved = game.to_dict()
    del saved["names"]
    return json.dumps(saved | {"moves": saved["moves"][:place]})
