"""A hint in three steps: what to think about, the plan, and the move with its reason."""

import re
from dataclasses import dataclass
from functools import cached_property

from rummy_tutor.coach import words
from rummy_tutor.coach.drawbacks import command, drawback
from rummy_tutor.coach.effects import effect, short
from rummy_tutor.coach.verdicts import require_legal
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.cards import Cards
from rummy_tutor.engine.drawable import Drawable
from rummy_tutor.engine.moves import ALLOW, DRAW, NEXT, PASS, TAKE, Add, Discard, Lay, Move, Swap
from rummy_tutor.engine.state import Phase
from rummy_tutor.engine.view import View
from rummy_tutor.strategy.evaluation import evaluate
from rummy_tutor.strategy.options import Option
from rummy_tutor.strategy.plans import Plan, plan_of
from rummy_tutor.strategy.shedding import fitting_mask
from rummy_tutor.strategy.sight import seen_cards


@dataclass(frozen=True, repr=False)
class Hint(Drawable):
    _view: View
    _options: tuple[Option, ...]
    _names: Names

    @property
    def move(self) -> Move:
        return self._options[0].move if self._options else NEXT

    @property
    def nudge(self) -> str:
        """Step one: what to think about."""
        return _nudge(self._view, self.move, self._names) if self._options else str(self)

    @cached_property
    def plan(self) -> Plan | None:
        """Step two: the hand arranged into its melds. None once the contract is down."""
        return plan_of(self._view) if self._options and not self._view.is_down else None

    @property
    def fitting(self) -> Cards:
        """Step two, once down: the cards in hand, or on offer, that fit a meld on the table."""
        view = self._view
        top = view.live_discard if view.phase is not Phase.PLAY else None
        mask = fitting_mask(view.melds, view.rules) if view.is_down else 0
        return Cards(
            card for card in sorted({*view.hand, *filter(None, [top])}) if mask >> card & 1
        )

    @property
    def helping(self) -> Cards:
        """Step two: the cards that would help, less those of which every copy is out of reach."""
        view, seen = self._view, seen_cards(self._view)
        on_offer = view.live_discard if view.phase is not Phase.PLAY else None
        outs = self.plan.outs if self.plan else ()
        return Cards(
            card for card in outs if seen.count(card) < view.deck.copies(card) or card == on_offer
        )

    @property
    def plan_words(self) -> str:
        plan = self.plan
        if plan is None:
            if self.fitting:
                return f"Melds on the table have room for {words.listed(self.fitting)}."
            return "None of your cards fits a meld on the table yet."
        if not plan.missing:
            return "Arranged like this, your hand holds the whole contract."
        helping = words.counted(plan.live_outs, "unseen card")
        return f"Arranged like this, you are {short(plan.missing)}, and {helping} would help."

    @property
    def advice(self) -> str:
        """Step three: the move."""
        return f"{words.opening(command(self._view, self.move, self._names))}."

    @property
    def reason(self) -> str:
        if not self._options:
            return "This round is over."
        return effect(self._view, self._options[0], self._names)

    @property
    def follow_up(self) -> str:
        """The reason, worded to be read straight after the advice."""
        return _after(self.move, self._view, self.reason)

    @property
    def runner_up(self) -> str:
        """Why the move beats the next best; empty when there is no other."""
        view, names = self._view, self._names
        if not self._options:
            return ""
        best, *others = self._options
        # A lay-off that the best move goes on to make is no alternative to it.
        later = {step.card for step in best.then if isinstance(step, Add)}
        rivals = (o for o in others if not (isinstance(o.move, Add) and o.move.card in later))
        second = next(rivals, None)
        if second is None:
            return ""
        if not second.loss:
            return f"Just as good: {command(view, second.move, names)}."
        if instead := _instead(view, best, second, names):
            return instead
        why_not = _after(second.move, view, drawback(view, second, best, names))
        return f"Next best: {command(view, second.move, names)}. {why_not}"

    def __str__(self) -> str:
        return " ".join(filter(None, [self.advice, self.follow_up, self.runner_up]))

    def __repr__(self) -> str:
        return f"<Hint: {self.move}>"


def hint(view: View, names: Names) -> Hint:
    options = evaluate(view)
    if not options:
        # Between rounds the hint is to deal; at any other time the refusal says why there is none.
        require_legal(view, NEXT if view.round_over else PASS, names)
    return Hint(view, options, tuple(names))


def _after(move: Move, view: View, sentence: str) -> str:
    """A sentence that follows the naming of a move need not name it again."""
    card = getattr(move, "card", None)
    if isinstance(move, Add):
        return re.sub(r"^.* joins .*?: (\d+ points) off", r"That takes \1 off", sentence)
    openings = {f"Throwing {card} ": "That ", f"Without {card} ": "Without it "}
    if move != PASS:
        openings[f"{card or view.live_discard} "] = "It "
    for long, brief in openings.items():
        if sentence.startswith(long):
            return brief + sentence.removeprefix(long)
    return sentence


def _instead(view: View, best: Option, other: Option, names: Names) -> str:
    """The other side of a yes-or-no choice, where its drawback would only repeat the reason."""
    move, claim = other.move, view.rules.claim
    if move == ALLOW:
        return drawback(view, other, best, names)
    if isinstance(move, Discard) and not isinstance(best.move, Discard):
        return (
            "Throwing a card now would end your turn, and someone may go out before you play again."
        )
    if move == DRAW:
        odds = f"{other.live_outs or 'none'} of the {other.unseen} unseen cards would help"
        return f"A draw from the pile is a gamble: {odds}."
    if move == TAKE and not other.top_helps:
        if not view.is_down and not other.missing_before:
            return f"You have no need of {view.live_discard}."
        lack = "fits no meld on the table" if view.is_down else "fills no gap in your contract"
        return f"{view.live_discard} {lack}, so it is not worth taking."
    if view.phase is not Phase.OFFER:
        return ""
    if move == PASS:
        return f"Passing would save a {claim}, but this chance is worth more."
    gain = words.spelt(1 + view.rules.penalty_cards, "more card")
    price = "that must all fit" if view.contract.whole_hand else "to get rid of"
    return f"A {claim} would give you {gain} {price}, which is too high a price."


def _nudge(view: View, best: Move, names: Names) -> str:
    top, rules = view.live_discard, view.rules
    if view.knocker is not None:
        return f"{names[view.knocker]} wants {top}. What would it cost you to say no?"
    if view.phase is Phase.OFFER:
        gain = words.spelt(1 + rules.penalty_cards, "card")
        return f"Does {top} fill a gap in your contract? A {rules.claim} adds {gain} to your hand."
    if view.phase is Phase.DRAW:
        if top is None:
            return "There is no discard to take this time. Where else can your card come from?"
        if view.is_down:
            return f"Does {top} fit any meld on the table?"
        return f"You need {words.contract_words(view.contract)}. Does {top} bring you nearer?"
    if isinstance(best, Lay):
        return f"Look closely before you throw. Can you find {words.contract_words(view.contract)}?"
    if isinstance(best, Add | Swap):
        return "Check each meld on the table, the others' too. Does a card of yours fit?"
    if view.is_down:
        return "Which card is least likely to fit a meld soon, and costs most to keep?"
    return f"You need {words.contract_words(view.contract)}. Which cards have no part in that?"
