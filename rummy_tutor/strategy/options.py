"""A legal move, with what it loses and the facts that a coach can cite."""

from dataclasses import dataclass

from rummy_tutor.engine.cards import Card, Cards
from rummy_tutor.engine.moves import Discard, Move
from rummy_tutor.strategy.grades import Grade, grade_of
from rummy_tutor.strategy.opponents import Feed
from rummy_tutor.strategy.parts import Parts


@dataclass(frozen=True, kw_only=True)
class Option:
    """The facts describe `hand`, and never count on a card that is still face down."""

    move: Move
    loss: float
    """Estimated points lost against the best move; exactly 0 when as good."""
    parts: Parts
    """What the loss is made of."""
    alike: tuple[Move, ...] = ()
    """Other lay-offs of the same card that come to the same."""
    hand: Cards
    """What the seat holds right after the move: with the discard, if it takes or claims it."""
    points: int
    """What `hand` would score."""
    missing_before: int
    missing_after: int
    """Both are 0 once down. A claim in a final makes the lay-down longer, so this can rise."""
    outs: Cards
    """The cards that would lower `missing_after` or, once down, could be laid off."""
    live_outs: int
    """Copies of the outs among the `unseen`."""
    unseen: int
    """Cards that are not in the hand, the discards or the melds, nor an opponent's known pick."""
    top_helps: bool
    """For a draw, take, claim, pass or answer: whether the top discard is an out or melds."""
    feeds: tuple[Feed, ...]
    """Whom a discard would help; for `allow` and `refuse`, the knocker, evidence or none."""
    then: tuple[Move, ...]
    """The best rest of the turn after melding or a take: more melding, and a discard."""
    kept: Cards
    """What the seat then ends its turn with."""
    sheds: Cards
    """The cards that reach the table by this move and the lay-offs of `then`."""
    goes_out: bool
    """Whether the move and `then` empty the hand."""
    wins: bool
    """Whether it leads to going out on this turn for certain, as a draw or a refusal also may."""
    danger: float
    """The estimated chance that an opponent goes out within three of the seat's turns."""

    @property
    def thrown(self) -> Card | None:
        """The discard that ends the turn, where that is known."""
        last = (self.move, *self.then)[-1]
        return last.card if isinstance(last, Discard) else None

    @property
    def grade(self) -> Grade:
        return grade_of(self.loss)
