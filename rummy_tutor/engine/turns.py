"""How turns and rounds begin and end."""

from rummy_tutor.engine.claims import next_to_ask
from rummy_tutor.engine.events import Ending
from rummy_tutor.engine.rules import IDLE_TURNS, Claim
from rummy_tutor.engine.state import Holding, Phase, State


def begin_turn(state: State) -> State:
    if state.rules.claim is Claim.KNOCK:
        return ask_next(state, after=state.turn)
    return state.but(phase=Phase.DRAW, waiting_on=state.turn)


def ask_next(state: State, after: int) -> State:
    """Offer the discard to the next seat that may claim it, or go on with the turn."""
    seat = next_to_ask(state, after)
    if seat is None:
        return resume_turn(state)
    return state.but(phase=Phase.OFFER, waiting_on=seat, knocker=None)


def resume_turn(state: State) -> State:
    """Back to the player on turn: knocks come before their draw, and buys after it."""
    to_draw = state.rules.claim is Claim.KNOCK and state.turn_has_draw
    return state.but(
        phase=Phase.DRAW if to_draw else Phase.PLAY, waiting_on=state.turn, knocker=None
    )


def end_turn(state: State) -> State:
    seat = state.turn
    if state.turns_played - state.last_drawing_turn >= IDLE_TURNS:
        return end_round(state, Ending.STALLED)
    return begin_turn(
        state.but(
            holdings=holdings_with(state, seat, state.holdings[seat]._replace(locked=(), fresh=())),
            turn=(seat + 1) % state.players,
            turns_played=state.turns_played + 1,
            just_laid=False,
        )
    )


def end_round(state: State, ending: Ending) -> State:
    row = tuple(map(state.rules.score, state.hands))
    return state.but(
        phase=Phase.OVER, waiting_on=None, knocker=None, ending=ending, scores=(*state.scores, row)
    )


def holdings_with(state: State, seat: int, holding: Holding) -> tuple[Holding, ...]:
    return (*state.holdings[:seat], holding, *state.holdings[seat + 1 :])
