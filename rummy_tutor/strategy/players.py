"""The computer players. Each is a function of one seat's view and of nothing else."""

from collections.abc import Callable

from rummy_tutor.engine.moves import Move
from rummy_tutor.engine.view import View
from rummy_tutor.strategy.beginner import beginner
from rummy_tutor.strategy.costs import expert
from rummy_tutor.strategy.steady import steady

Player = Callable[[View], Move]

PLAYERS: dict[str, Player] = {"beginner": beginner, "steady": steady, "expert": expert}
