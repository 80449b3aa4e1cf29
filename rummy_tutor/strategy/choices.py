"""The moves to offer a seat."""

from rummy_tutor.engine.legal import plain_moves
from rummy_tutor.engine.moves import Move
from rummy_tutor.engine.view import View, require_view
from rummy_tutor.strategy.turn import every_lay_down


def legal_moves(view: View) -> list[Move]:
    """Every legal move, with a few different lay-downs (best first) standing for all of them."""
    require_view(view)
    return [*(lay_down.move for lay_down in every_lay_down(view)), *plain_moves(view)]
