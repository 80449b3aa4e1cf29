"""The rules as data. A game is one `Rules` value, and no code asks for its name."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cached_property

from rummy_tutor.engine.cards import JOKER, Card
from rummy_tutor.engine.contracts import Contract, Kind, Need
from rummy_tutor.engine.drawable import Drawable
from rummy_tutor.engine.errors import SetupError

PLAYERS = range(3, 6)
RESHUFFLES = 2
IDLE_TURNS = 40


class Claim(StrEnum):
    """How a discard is had out of turn."""

    BUY = "buy"
    """Offered after the player on turn has drawn; nobody can refuse."""
    KNOCK = "knock"
    """Offered before the player on turn draws; they allow it or refuse."""


@dataclass(frozen=True)
class Clauses:
    """Where a game's rule book settles each matter that the games number differently."""

    deal: str
    contracts: str
    meld_sizes: str
    short_meld: str
    final: str
    ace: str
    jokers_in_meld: str
    joker_discard: str
    claim: str
    claim_order: str
    claim_when_down: str
    going_out: str
    points: str
    twos: str


@dataclass(frozen=True, repr=False)
class Rules(Drawable):
    name: str
    """The published game that these rules are, or start from: a key for addresses and files."""
    title: str
    """Its name inside a sentence."""
    full_title: str
    clauses: Clauses
    contracts: tuple[Contract, ...]
    dealt: int
    points: tuple[int, ...]
    """For the ranks from two up to the ace."""
    joker_points: int

    starter_extra_card: bool
    starter_draws: bool
    """Whether the starter's first turn has a draw."""
    first_cycle_wait: bool
    """Nobody lays down on their first turn."""

    ace_low: bool
    """The ace may start a run as well as end one."""
    joker_limit: int | None
    """The most jokers in one meld."""
    longer_melds: bool
    """Outside a final, sets and runs may go down longer than the contract asks."""
    longer_final_sets: bool

    claim: Claim
    claims_per_round: int
    penalty_cards: int
    """Cards from the draw pile that come with a claimed one."""
    claim_when_down: bool
    locks_claimed_cards: bool
    refuser_takes: bool
    """Whoever refuses a knock must take the card."""
    needed_knocks_protected: bool
    """Nobody may refuse a player who holds too few cards for the contract."""

    lay_off_at_once: bool
    """Lay-offs may follow in the turn of the lay-down."""
    joker_swap: bool
    discard_jokers: bool
    last_discard_needed: bool

    @property
    def rounds(self) -> range:
        return range(1, len(self.contracts) + 1)

    def contract(self, round: int) -> Contract:
        if type(round) is not int or round not in self.rounds:
            raise SetupError(
                f"{self.title} has rounds 1 to {len(self.contracts)}; there is no round {round!r}."
            )
        return self.contracts[round - 1]

    def points_of(self, card: Card) -> int:
        return self.joker_points if card == JOKER else self.points[card.rank - 2]

    def score(self, cards: Iterable[Card]) -> int:
        return sum(map(self.points_of, cards))

    def may_exceed(self, need: Need, contract: Contract) -> bool:
        """Whether this meld of the contract may be laid down with more cards than it asks."""
        if need.kind is Kind.PAIR:
            return False
        if contract.whole_hand:
            return need.kind is Kind.RUN or self.longer_final_sets
        return self.longer_melds

    def final_size(self, hand_size: int) -> int:
        """The cards in a whole-hand lay-down: a deal, a draw, and claims to reach `hand_size`."""
        size = self.dealt + 1
        while size < hand_size:
            size += 1 + self.penalty_cards
        return size

    @cached_property
    def _hash(self) -> int:
        return hash(tuple(getattr(self, field.name) for field in fields(self)))

    def __hash__(self) -> int:
        # Rules key the solver's caches, and hashing every contract anew would dominate them.
        return self._hash

    def __getstate__(self) -> dict[str, object]:
        # String hashes differ between processes, so the remembered one must not travel.
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __str__(self) -> str:
        return self.full_title

    def __repr__(self) -> str:
        return f"<Rules: {self.full_title}>"
