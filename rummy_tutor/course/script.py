"""Scripted moves on the real engine. Other seats pass on a discard unless told otherwise."""

from rummy_tutor.course.exercises.exercise import LEARNER
from rummy_tutor.engine.flow import advance
from rummy_tutor.engine.moves import BUY, KNOCK, PASS, Move
from rummy_tutor.engine.state import Phase, State


def after_passes(state: State) -> State:
    """The table once everyone who is asked before the learner has passed."""
    while state.phase is Phase.OFFER and state.waiting_on != LEARNER:
        state = advance(state, PASS)
    return state


def ready_for(state: State, move: Move) -> State:
    """The table on which a script's next move is made."""
    return state if move in (PASS, BUY, KNOCK) else after_passes(state)
