"""The root of every error that input can cause."""


class RummyError(Exception):
    """Something given to the tutor cannot be used; the message says why."""


class NotationError(RummyError, ValueError):
    """Text that cannot be read as cards, melds or a move."""


class SetupError(RummyError, ValueError):
    """Rules, players, rounds or a position that cannot be played."""
