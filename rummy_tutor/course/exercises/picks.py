"""Exercises that are answered by picking cards."""

from rummy_tutor.coach import phrases, words
from rummy_tutor.coach.messages import NOTHING, Message, say, sentences
from rummy_tutor.coach.refusals import refusal_message
from rummy_tutor.coach.verdicts import described, refusal
from rummy_tutor.course.exercises.exercise import LEARNER, Exercise, Goal, Judgement, passed, wrong
from rummy_tutor.engine.cards import Card, Cards, without
from rummy_tutor.engine.contracts import SMALLEST, Kind, Need
from rummy_tutor.engine.errors import NotationError
from rummy_tutor.engine.legal import lay_offs
from rummy_tutor.engine.melding import intended_kind, read_as, read_meld
from rummy_tutor.engine.melds import Meld, Written
from rummy_tutor.engine.moves import Add
from rummy_tutor.engine.notation import read_cards
from rummy_tutor.engine.state import Hand
from rummy_tutor.engine.view import view_of
from rummy_tutor.engine.violations import Code, Violation
from rummy_tutor.strategy.plans import plan_for

_KINDS = {Goal.PICK_SET: Kind.SET, Goal.PICK_RUN: Kind.RUN}


def offered(exercise: Exercise) -> Hand:
    """The cards that can be picked."""
    return exercise.among or exercise.cards


def need_of(exercise: Exercise) -> Need:
    kind = _KINDS[exercise.goal]
    return Need(kind, max(exercise.size, SMALLEST[kind]))


def wanted_cards(exercise: Exercise) -> Hand:
    """The cards to pick, as the engine finds them for `pick helpers` and `pick lay-offs`."""
    if exercise.goal is Goal.PICK_HELPERS:
        contract = exercise.rules.contract(exercise.round or 1)
        fitting = set(plan_for(exercise.cards, exercise.rules, contract).outs)
    else:
        assert exercise.state is not None
        fitting = {move.card for move in lay_offs(view_of(exercise.state, LEARNER))}
    return tuple(card for card in offered(exercise) if card in fitting)


def judge_pick(exercise: Exercise, answer: str) -> Judgement:
    picked = read_cards(answer)
    if strays := without(picked, offered(exercise)):
        raise NotationError(str(say("answers.not-offered", cards=strays)))
    if exercise.goal in _KINDS:
        return _judge_meld(exercise, picked)
    if exercise.goal is Goal.PICK_THESE:
        options = [tuple(read_cards(text)) for text in (exercise.solution, *exercise.also)]
        wanted = min(options, key=lambda o: len(without(o, picked) + without(picked, o)))
    else:
        wanted = wanted_cards(exercise)
    if extra := without(picked, wanted):
        return wrong(_why_not(exercise, extra[0], wanted), "wrong-cards", cards=extra)
    if lacking := without(wanted, picked):
        return wrong(say("answers.more-to-find", count=len(lacking)), "missed-cards")
    return passed(NOTHING)


def _judge_meld(exercise: Exercise, picked: Cards) -> Judgement:
    need, rules = need_of(exercise), exercise.rules
    group = tuple(map(Written, picked))
    meld = read_as(need.kind, group, rules)
    if isinstance(meld, Violation):
        other = read_meld(group, rules)
        if isinstance(other, Meld) and intended_kind(group, rules) is not need.kind:
            reason = say("answers.other-kind", cards=other.cards, wanted=need.kind)
            return wrong(reason, Code.WRONG_MELDS.value, "B5")
        reason = refusal_message(meld, rules)
        return wrong(reason, meld.code.value, meld.clause, meld.cards)
    if len(picked) < need.size:
        reason = say("answers.too-few", kind=need.kind, size=need.size, picked=len(picked))
        return wrong(reason, Code.TOO_FEW_CARDS.value, "B5")
    return passed(described([meld]))


def _why_not(exercise: Exercise, card: Card, wanted: Hand) -> Message:
    if exercise.goal is Goal.PICK_HELPERS:
        contract = exercise.rules.contract(exercise.round or 1)
        missing = plan_for(exercise.cards, exercise.rules, contract).missing
        return say("answers.no-help", card=card, missing=missing)
    if exercise.goal is Goal.PICK_THESE or exercise.state is None:
        # Only the author knows what is sought, so the card is named beside their own words.
        named = say("answers.not-wanted", card=card, name=phrases.card(card))
        return sentences(
            say("answers.twin-not-wanted", card=card) if card in wanted else named,
            say("answers.the-task", task=exercise.task) if exercise.task else None,
        )
    view, names = view_of(exercise.state, LEARNER), words.seat_names(exercise.state.players)
    for number, meld in enumerate(view.melds, start=1):
        near = meld.rank == card.rank if meld.suit is None else meld.suit == card.suit
        verdict = refusal(view, Add(card, number), names)
        if (near or exercise.rules.is_wild(card)) and verdict is not None:
            return verdict.message
    return say("answers.no-place", card=card)
