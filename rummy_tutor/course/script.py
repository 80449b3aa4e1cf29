"""Scripted moves on the real engine. Other seats pass on a discard unless told otherwise."""

from rummy_tutor.course.exercises.exercise import LEARNER
from rummy_tutor.engine.moves import PASS
from rummy_tutor.engine.state import Phase, State
from rummy_tutor.play.match import Match


def let_others_pass(game: Match) -> None:
    """Everyone who is asked before the learner passes."""
    while game.state.phase is Phase.OFFER and game.waiting_on != LEARNER:
        game.play(PASS)


def after_passes(state: State) -> State:
    game = Match.at(state)
    let_others_pass(game)
    return game.state
