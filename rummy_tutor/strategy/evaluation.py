"""Every legal move, graded from what the seat can see."""

from dataclasses import replace

from rummy_tutor.engine.cards import Card, Cards, without
from rummy_tutor.engine.laydowns import read_lay
from rummy_tutor.engine.layoffs import extended, freed_by, swapped
from rummy_tutor.engine.melds import Meld
from rummy_tutor.engine.moves import BUY, KNOCK, TAKE, Add, Discard, Lay, Move, Swap
from rummy_tutor.engine.state import Hand, Phase
from rummy_tutor.engine.view import View
from rummy_tutor.engine.violations import Violation
from rummy_tutor.strategy.costs import Costs
from rummy_tutor.strategy.goals import goal_of
from rummy_tutor.strategy.opponents import Feed, fed_by, use_for
from rummy_tutor.strategy.options import Option
from rummy_tutor.strategy.outlook import Line
from rummy_tutor.strategy.search import after_discard, solve
from rummy_tutor.strategy.shedding import fitting_mask
from rummy_tutor.strategy.steady import wants_discard
from rummy_tutor.strategy.templates import JOKER_BIT, REAL_MASK, cards_in, held

TOO_CLOSE_TO_TELL = 0.5  # points


def evaluate(view: View) -> tuple[Option, ...]:
    """The seat's legal moves, best first; none when it has no decision to make."""
    if view.waiting_on != view.seat:
        return ()
    costs = Costs(view)
    ranked = sorted(((move, costs.of(move)) for move in costs.moves()), key=lambda p: p[1].cost)
    options: dict[object, Option] = {}
    for move, line in ranked:
        option = _option(costs, move, line, ranked[0][1].cost)
        key = (move.card, option.loss, frozenset(option.sheds)) if isinstance(move, Add) else move
        first = options.get(key)
        options[key] = replace(first, alike=(*first.alike, move)) if first else option
    return tuple(options.values())


def assess(view: View, move: Move) -> Option:
    """Any move that the referee accepts during a round, listed by `evaluate` or not."""
    costs = Costs(view)
    return _option(costs, move, costs.of(move), costs.of(costs.best()).cost)


def _option(costs: Costs, move: Move, line: Line, best: float) -> Option:
    view, loss = costs.view, line.cost - best
    hand, laid = _hand_after(view, move), _laid_by(move)
    missing, outs = _missing_and_outs(view, move, hand)
    sheds = laid + tuple(card for later in line.then for card in _laid_by(later))
    return Option(
        move=move,
        loss=round(loss, 1) if loss >= TOO_CLOSE_TO_TELL else 0.0,
        hand=Cards(hand),
        points=view.rules.score(hand),
        missing_before=0 if view.is_down else solve(goal_of(view), held(view.hand)).missing,
        missing_after=missing,
        outs=Cards(cards_in(outs)),
        live_outs=costs.unseen.copies(outs),
        unseen=costs.unseen.copies(REAL_MASK | JOKER_BIT),
        top_helps=view.phase is not Phase.PLAY and wants_discard(view),
        feeds=_feeds(costs, move),
        then=line.then,
        sheds=Cards(sheds),
        goes_out=len(hand) == len(line.then),
        danger=costs.model.danger,
    )


def _laid_by(move: Move) -> tuple[Card, ...]:
    if isinstance(move, Lay):
        return move.cards
    return (move.card,) if isinstance(move, Add | Swap) else ()


def _hand_after(view: View, move: Move) -> Hand:
    if move in (TAKE, BUY, KNOCK):
        return (*view.hand, view.discards[-1])
    hand = without(view.hand, (move.card,) if isinstance(move, Discard) else _laid_by(move))
    return (*hand, freed_by(move, view.melds, view.rules)) if isinstance(move, Swap) else hand


def _missing_and_outs(view: View, move: Move, hand: Hand) -> tuple[int, int]:
    if view.is_down or isinstance(move, Lay):
        return 0, fitting_mask(_melds_after(view, move), view.rules)
    if isinstance(move, Discard):
        return after_discard(goal_of(view), held(view.hand), move.card)
    solution = solve(goal_of(view, claims=move in (BUY, KNOCK)), held(hand))
    return solution.missing, solution.outs


def _melds_after(view: View, move: Move) -> tuple[Meld, ...]:
    melds = view.melds
    if isinstance(move, Lay):
        laid = read_lay(view, move.groups)
        assert not isinstance(laid, Violation)
        return melds + laid
    if not isinstance(move, Add | Swap):
        return melds
    old = melds[move.meld - 1]
    new = (
        extended(old, move, view.rules) if isinstance(move, Add) else swapped(old, move, view.rules)
    )
    assert isinstance(new, Meld)
    return (*melds[: move.meld - 1], new, *melds[move.meld :])


def _feeds(costs: Costs, move: Move) -> tuple[Feed, ...]:
    view = costs.view
    if isinstance(move, Discard) and len(view.hand) > 1:
        return fed_by(view, move.card, costs.wants)
    if view.phase is Phase.ANSWER and view.knocker is not None:
        return (use_for(view, view.knocker, view.discards[-1], costs.wants[view.knocker]),)
    return ()
