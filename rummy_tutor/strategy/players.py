"""The computer players. Each is a function of one seat's view and of nothing else."""

from collections.abc import Callable

from rummy_tutor.engine.moves import Move
from rummy_tutor.engine.view import View
from rummy_tutor.strategy.steady import steady

Player = Callable[[View], Move]

PLAYERS: dict[str, Player] = {"steady": steady}
