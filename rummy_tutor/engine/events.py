"""The public history of a round: what everyone at the table saw."""

from enum import StrEnum
from typing import NamedTuple

from rummy_tutor.engine.cards import Card
from rummy_tutor.engine.melds import Meld


class Act(StrEnum):
    TURNED_UP = "turned-up"
    """The first discard; the seat is the starter's."""
    DREW = "drew"
    """`card` is the discard that they left, if there was one to take."""
    TOOK = "took"
    PASSED = "passed"
    """Did not want `card` out of turn."""
    KNOCKED = "knocked"
    ALLOWED = "allowed"
    REFUSED = "refused"
    CLAIMED = "claimed"
    """Got `card` by a buy or an allowed knock."""
    LAID_DOWN = "laid-down"
    LAID_OFF = "laid-off"
    SWAPPED = "swapped"
    DISCARDED = "discarded"
    KEPT_ALL = "kept-all"
    """Ended the turn with no card that may be discarded."""
    RESHUFFLED = "reshuffled"


class Event(NamedTuple):
    act: Act
    seat: int
    card: Card | None = None
    other: int | None = None
    """The knocker who was answered."""
    melds: tuple[Meld, ...] = ()
    """The melds laid down, or the one laid off on, as they then stood."""
    number: int = 0
    """The number of the first of `melds`."""
    unseen: int = 0
    """How many cards the seat got face down."""
    freed: Card | None = None
    """The wild card that a swap took into the hand."""


class Ending(StrEnum):
    WENT_OUT = "went-out"
    NO_CARDS = "no-cards"
    STALLED = "stalled"
