"""The cost of each move of one decision."""

from functools import cached_property

from rummy_tutor.engine.cards import JOKER, Card, without
from rummy_tutor.engine.laydowns import read_lay_down
from rummy_tutor.engine.layoffs import swapped
from rummy_tutor.engine.legal import plain_moves
from rummy_tutor.engine.melds import Meld
from rummy_tutor.engine.moves import ALLOW, DRAW, PASS, Add, Discard, Lay, Move, Swap
from rummy_tutor.engine.state import Phase
from rummy_tutor.engine.view import View
from rummy_tutor.engine.violations import Violation
from rummy_tutor.strategy.goals import claim_overfills
from rummy_tutor.strategy.laying import LayDown, after_laying, lay_downs
from rummy_tutor.strategy.model import kind_of_round
from rummy_tutor.strategy.outlook import Line, Outlook
from rummy_tutor.strategy.shedding import Shedding, shed
from rummy_tutor.strategy.steady import may_refuse, must_claim

# Set by playing the same deals with different values; the keys are `kind_of_round`'s.
CLAIM_TOLL = {"buy": 0.0, "buy final": 0.0, "knock": 0.0, "knock final": 0.0}
KNOCK_GIFT = {"knock": 2.5, "knock final": 1.0}


class Costs(Outlook):
    def ranked(self) -> list[tuple[Move, Line]]:
        """The listed moves, cheapest first; equal ones keep the order of the list."""
        moves = [*(lay_down.move for lay_down in self._lay_downs), *plain_moves(self.view)]
        return sorted(((move, self.of(move)) for move in moves), key=lambda pair: pair[1].cost)

    def of(self, move: Move) -> Line:
        phase = self.view.phase
        if isinstance(move, Discard):
            return Line(self._discard(move.card))
        if isinstance(move, Lay):
            return self._lay_down(move)
        if isinstance(move, Add | Swap):
            return self._lay_off(move)
        if phase is Phase.DRAW:
            return Line(self._draw) if move == DRAW else self._take
        if phase is Phase.OFFER:
            return Line(0 if move == PASS else self._claim())
        if phase is Phase.ANSWER:
            return Line(self._allow() if move == ALLOW else 0)
        return Line(self.emptying(self.view.hand, self.view.melds) if self.view.is_down else 0)

    @cached_property
    def _lay_downs(self) -> list[LayDown]:
        return lay_downs(self.view)

    def _discard(self, card: Card) -> float:
        view = self.view
        if view.is_down:
            return self.discarding(card, view.hand, view.melds)
        return self._discards_before_down[card]

    @cached_property
    def _discards_before_down(self) -> dict[Card, float]:
        view = self.view
        costs = self.building_after_discards(view.hand)
        costs = {card: cost + self.gift(card, view.melds) for card, cost in costs.items()}
        if not self._lay_downs:
            return costs
        # The weights know nothing of waiting with a complete contract, so price it from laying.
        laying = min(self._lay_down(lay_down.move).cost for lay_down in self._lay_downs)
        waiting = laying + self.delay(without(view.hand, self._lay_downs[0].then.left))
        shift = waiting - min(costs.values())
        return {card: cost + (shift if laying else max(shift, 0)) for card, cost in costs.items()}

    def _lay_down(self, move: Lay) -> Line:
        view = self.view
        then = next((known.then for known in self._lay_downs if known.move == move), None)
        if then is None:
            melds = read_lay_down(move.groups, view.rules, view.contract)
            assert not isinstance(melds, Violation)
            then = after_laying(view, view.hand, melds)
        return self.finishing(then, view.hand)

    def _lay_off(self, move: Add | Swap) -> Line:
        view = self.view
        if isinstance(move, Add):
            _, hand, melds = Shedding((), view.hand, view.melds).then(move, view.rules)
        else:
            run = swapped(view.melds[move.meld - 1], move)
            assert isinstance(run, Meld)
            hand = (*without(view.hand, [move.card]), JOKER)
            melds = (*view.melds[: move.meld - 1], run, *view.melds[move.meld :])
        return self.finishing(shed(hand, melds, view.rules), view.hand)

    @cached_property
    def _draw(self) -> float:
        return self.emptying_after_draw() if self.view.is_down else self.building_after_draw()

    @cached_property
    def _take(self) -> Line:
        view, card = self.view, self.view.discards[-1]
        if view.is_down:
            return self.emptying_with(card)
        hand = (*view.hand, card)
        costs = self.building_after_discards(hand)
        return Line(min(costs.values()) if costs else self.building(hand))

    def _claim(self) -> float:
        """Against passing."""
        view = self.view
        if view.is_down:
            return self.delay(view.discards[-1:]) * (1 + 3 * view.rules.penalty_cards)
        if claim_overfills(view):
            return view.rules.score(view.hand)
        cost = self.building_after_claim(view.discards[-1]) - self.building(view.hand)
        cost += CLAIM_TOLL[kind_of_round(view)]
        return min(cost, -1) if must_claim(view) else cost

    def _allow(self) -> float:
        """Against refusing. Sparing a knocker who cannot do without the card costs nothing."""
        view = self.view
        cost = KNOCK_GIFT[kind_of_round(view)] * 3 / (view.players - 1)
        if view.turn_has_draw:
            card_worth = self._draw - self._take.cost
            cost += card_worth if view.rules.refuser_takes else max(card_worth, 0)
        return cost if may_refuse(view) else min(cost, 0)


def expert(view: View) -> Move:
    """The cheapest move: the first of `evaluate`, without the facts that a coach would cite."""
    if view.phase is not Phase.PLAY and len(moves := plain_moves(view)) == 1:
        return moves[0]
    return Costs(view).ranked()[0][0]
