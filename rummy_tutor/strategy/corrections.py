"""Where the audit's play-outs showed the fitted weights to be wrong."""

from rummy_tutor.engine.view import View
from rummy_tutor.strategy.features import Building, Gift, Race
from rummy_tutor.strategy.model import Model

# A final lasts long, and spare cards come and go, so the points held now say little of the score.
POINTS_IN_A_CALM_FINAL = 0.4
GIFTS_IN_A_FINAL = 2  # there, an opponent who gets a card that they need is that much nearer out
FAR_FOR_A_KNOCK = 4  # cards missing, from which any out is worth a knock in a calm round


class CorrectedModel(Model):
    def __init__(self, view: View, race: Race) -> None:
        super().__init__(view, race)
        self._is_final, self._points = view.contract.whole_hand, view.rules.score(view.hand)

    def building(self, hand: Building) -> float:
        if self._is_final:
            share = POINTS_IN_A_CALM_FINAL + (1 - POINTS_IN_A_CALM_FINAL) * self.danger
            hand = hand._replace(points=self._points + share * (hand.points - self._points))
        gets_down, if_down, if_caught = self.outcomes(hand)
        # Otherwise a hand that is better in every way could cost more.
        return gets_down * min(if_down, if_caught) + (1 - gets_down) * if_caught

    def gift(self, gift: Gift) -> float:
        return super().gift(gift) * (GIFTS_IN_A_FINAL if self._is_final else 1)
