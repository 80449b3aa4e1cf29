"""The referee's answers in words: verdicts, and the errors that carry them."""

from collections.abc import Callable, Sequence
from functools import cached_property

from rummy_tutor.coach import phrases
from rummy_tutor.coach.messages import Message, say, sentences
from rummy_tutor.coach.refusals import refusal_message
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.cards import Card, Cards
from rummy_tutor.engine.contracts import Contract
from rummy_tutor.engine.drawable import Drawable
from rummy_tutor.engine.errors import RummyError
from rummy_tutor.engine.laydowns import read_lay_down
from rummy_tutor.engine.melding import read_meld
from rummy_tutor.engine.melds import Meld, Melds
from rummy_tutor.engine.moves import Add, Move
from rummy_tutor.engine.notation import read_groups
from rummy_tutor.engine.referee import judge
from rummy_tutor.engine.rules import USUAL_PLAYERS, Rules
from rummy_tutor.engine.view import View
from rummy_tutor.engine.violations import Code, Violation


class Verdict(Drawable):
    """Truthy when legal. Its `str` says why, and is worked out only when read."""

    def __init__(
        self,
        reason: Callable[[], Message],
        clause: str,
        *,
        code: str = "legal",
        cards: Sequence[Card] = (),
        move: Move | None = None,
        melds: Sequence[Meld] = (),
        details: Callable[[], Sequence[Message | str]] = tuple,
    ) -> None:
        self._reason, self._details = reason, details
        self.clause = clause
        self.code = code
        self.cards = Cards(cards)
        """The cards at fault."""
        self.move = move
        self.melds = Melds(melds)
        """What `check` read the cards as."""

    @property
    def legal(self) -> bool:
        return self.code == "legal"

    @cached_property
    def message(self) -> Message:
        return self._reason()

    @cached_property
    def text(self) -> str:
        return str(self.message)

    @cached_property
    def more(self) -> tuple[str, ...]:
        """The numbers behind the sentence, a line each."""
        return tuple(map(str, self._details()))

    def __bool__(self) -> bool:
        return self.legal

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Verdict {self.code} ({self.clause}): {self.text}>"


class RefusedMove(RummyError):
    """The referee did not accept a move, and nothing has changed."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict)
        self.verdict = verdict
        self.code = verdict.code
        self.clause = verdict.clause
        self.cards = verdict.cards


class IllegalMove(RefusedMove):
    """The rules forbid the move."""


class AmbiguousMove(RefusedMove):
    """The move could mean any of `choices`."""

    def __init__(self, verdict: Verdict, choices: Sequence[Move] = ()) -> None:
        super().__init__(verdict)
        self.choices = tuple(choices)


def refusal(view: View, move: Move, names: Names) -> Verdict | None:
    """Why the view's seat may not make the move, or None if it may."""
    fault = judge(view, move)
    return _refused(fault, view.rules, view.contract, view, names, move) if fault else None


def require_legal(view: View, move: Move, names: Names) -> None:
    fault = judge(view, move)
    if fault is None:
        return
    verdict = _refused(fault, view.rules, view.contract, view, names, move)
    if fault.code is Code.JOKER_END_UNCLEAR:
        raise AmbiguousMove(
            verdict, [Add(fault.cards[0], fault.number, end) for end in fault.wanted]
        )
    raise IllegalMove(verdict)


def check_melds(
    text: str, rules: Rules, round: int | None = None, players: int = USUAL_PLAYERS
) -> Verdict:
    """Whether the melds are that round's lay-down or, with no round, just legal melds."""
    groups = read_groups(text, rules.deck(players))
    if round is None:
        readings = [read_meld(group, rules) for group in groups]
        for reading in readings:
            if isinstance(reading, Violation):
                return _refused(reading, rules)
        melds = [meld for meld in readings if isinstance(meld, Meld)]
        return Verdict(lambda: described(melds), "B5", melds=melds)
    contract = rules.contract(round)
    laid = read_lay_down(groups, rules, contract)
    if isinstance(laid, Violation):
        return _refused(laid, rules, contract)
    met = say("legality.contract-met", round=round, contract=phrases.contract(contract))
    return Verdict(lambda: sentences(described(laid), met), rules.clauses.contracts, melds=laid)


def described(melds: Sequence[Meld]) -> Message:
    return sentences(*(say("legality.meld", cards=m.cards, meld=phrases.meld(m)) for m in melds))


def _refused(
    fault: Violation,
    rules: Rules,
    contract: Contract | None = None,
    view: View | None = None,
    names: Names = (),
    move: Move | None = None,
) -> Verdict:
    return Verdict(
        lambda: refusal_message(fault, rules, contract, view, names),
        fault.clause,
        code=fault.code.value,
        cards=fault.cards,
        move=move,
    )
