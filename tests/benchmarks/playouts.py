"""What the strategy benchmarks share: finishing a round, and a mean with its interval."""

from statistics import fmean

from rummy_tutor.engine.flow import advance
from rummy_tutor.engine.view import view_of
from rummy_tutor.play.simulation_results import margin_of
from rummy_tutor.strategy.steady import steady


def played_out(state, seat, player=steady):
    """The seat's score for the round less the others' mean, when they play as `steady`."""
    while (mover := state.waiting_on) is not None:
        state = advance(state, (player if mover == seat else steady)(view_of(state, mover)))
    scores = state.scores[-1]
    return scores[seat] - (sum(scores) - scores[seat]) / (state.players - 1)


def with_interval(values):
    mean, margin = fmean(values), margin_of(values) or float("inf")
    return f"{mean:.1f} ({mean - margin:.1f} to {mean + margin:.1f})"
