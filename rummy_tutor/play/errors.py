"""A move that came too late."""

from rummy_tutor.engine.errors import RummyError


class StaleTable(RummyError):
    """A move was meant for a position that the table has since left."""

    code = "stale"

    def __init__(self) -> None:
        super().__init__("The game had already moved on, so that was not played. Here it is now.")
