"""The steady player under house rules."""

import rummy_tutor as rt
from tests.positions import SETS, at, house, play


def test_steady_keeps_a_wild_card_that_it_is_sure_to_lay_off():
    game = at(rt.load_rules("may-i"), "JK 2C KD", melds={0: SETS}, just_laid=True)
    assert rt.PLAYERS["steady"](game.view(0)) == "discard KD"


def test_steady_buys_only_to_finish_a_long_contract_where_buys_are_unlimited():
    def answer(rules, hand):
        game = at(rules, ["AC", f"9S 9D 9C {hand}", "KC"], 8, discards="7H", claims_used={1: 1})
        return rt.PLAYERS["steady"](play(game, "draw").view(1))

    unlimited, limited = house("ten-round-shanghai"), house("ten-round-shanghai", buys=2)
    far, near = "3H 4H 5H 6H 8H 9H 10H KD KS 4C 5D", "3H 4H 5H 6H 8H 9H 10H JH QH 4C 5D"
    assert [answer(unlimited, far), answer(unlimited, near)] == ["pass", "buy"]
    assert answer(limited, far) == "buy"
