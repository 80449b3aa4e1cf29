"""The computer players. Each is a function of one seat's view and of nothing else."""

from collections.abc import Callable
from functools import wraps

from rummy_tutor.engine.moves import Move
from rummy_tutor.engine.view import View, require_view
from rummy_tutor.strategy.beginner import beginner
from rummy_tutor.strategy.expert import expert
from rummy_tutor.strategy.steady import steady

Player = Callable[[View], Move]


def _checked(player: Player) -> Player:
    @wraps(player)
    def play(view: View) -> Move:
        require_view(view)
        return player(view)

    return play


PLAYERS = {player.__name__: _checked(player) for player in (beginner, steady, expert)}
