"""Where the audit's play-outs showed the fitted weights to be wrong."""

from rummy_tutor.engine.view import View
from rummy_tutor.strategy.features import Building, Gift, Race
from rummy_tutor.strategy.model import Model

# A wild card is what ends a final, so the weights overrate the points saved by throwing it.
WILD_POINTS_IN_A_CALM_FINAL = 0.4
GIFTS_IN_A_FINAL = 2  # there, an opponent who gets a card that they need is that much nearer out
FAR_FOR_A_KNOCK = 4  # cards missing, from which any out is worth a knock in a calm round


class CorrectedModel(Model):
    def __init__(self, view: View, race: Race) -> None:
        super().__init__(view, race)
        rules = view.rules
        self._is_final = view.contract.whole_hand
        self._wilds = sum(map(rules.is_wild, view.hand))
        self._wild_points = min(map(rules.points_of, rules.wilds), default=0)

    def building(self, hand: Building) -> float:
        if self._is_final:
            saved = (self._wilds - hand.jokers) * self._wild_points
            overrated = (1 - WILD_POINTS_IN_A_CALM_FINAL) * (1 - self.danger) * saved
            hand = hand._replace(points=hand.points + overrated)
        gets_down, if_down, if_caught = self.outcomes(hand)
        # Otherwise a hand that is better in every way could cost more.
        return gets_down * min(if_down, if_caught) + (1 - gets_down) * if_caught

    def gift(self, gift: Gift) -> float:
        return super().gift(gift) * (GIFTS_IN_A_FINAL if self._is_final else 1)
