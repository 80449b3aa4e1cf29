"""Each house rule, in a position where it changes the outcome."""

import pytest

import rummy_tutor as rt
from tests.positions import FOUR, SETS, THREE, at, held, house, play, refused

FINAL = "5C 5D 5H 5S | KC KD KS | 6S 7S 8S 9S"


@pytest.mark.parametrize(
    ("base", "setting", "round", "melds"),
    [
        ("shanghai", {"ace": "high-or-low"}, 2, "8C 8D 8S | AH 2H 3H 4H"),
        ("nordic", {"ace": "high"}, 2, "8C 8D 8S | AH 2H 3H 4H"),
        ("shanghai", {"jokers_per_meld": "any"}, 1, "8C JK JK | 4C 4D 4H"),
        ("nordic", {"jokers_per_meld": 2}, 1, "8C JK JK JK | 4C 4D 4H"),
        ("shanghai", {"longer_melds": True}, 1, "8C 8D 8S 8H | 4C 4D 4H"),
        ("nordic", {"longer_final_sets": True}, 15, FINAL),
        ("shanghai", {"contracts": ["run of 5, pair"]}, 1, "4C 5C 6C 7C 8C | KD KS"),
    ],
)
def test_a_setting_turns_the_verdict_on_a_lay_down(base, setting, round, melds):
    assert (
        rt.check(melds, base, round).legal != rt.check(melds, house(base, **setting), round).legal
    )


def test_B10_option_lay_off_from_the_next_turn():
    game = at(house("shanghai", lay_off="next-turn"), "4C 4D 4S 4H KC KD KH 2S 3S")
    game.play("lay 4C 4D 4S | KC KD KH")
    assert refused(game, "add 4H to 1") == ("lay-off-next-turn", "B10")
    play(game, "discard 2S", "take", "discard 2S", "take", "discard 2S", "take", "add 4H to 1")


def test_B12_option_swap_the_real_card_for_a_joker():
    melds = {0: "8C 8D JK | 5H 6H JK 8H"}
    game = at(house("shanghai", joker_swap=True), "7H 8S", round=2, melds=melds)
    assert refused(game, "swap 8S in 1") == ("no-joker-to-swap", "B12")
    assert "swap 7H in 2" in game.legal_moves()
    assert held(play(game, "swap 7H in 2"), 0) == ["8S", "JK"]


def test_S9_option_buy_after_laying_down():
    game = at(house("shanghai", buy_after_laying_down=True), THREE, melds={1: SETS})
    assert len(play(game, "draw", "buy").hand(1)) == 5


def test_S10_option_no_last_discard():
    game = at(house("shanghai", last_discard=False), "9H", melds={0: SETS})
    assert play(game, "add 9H to 1").round_over


def test_S11_option_jokers_cannot_be_discarded():
    rules = house("shanghai", discard_jokers=False)
    assert refused(at(rules, "JK 2S"), "discard JK") == ("joker-discard", "S11")
    assert list(map(str, at(rules, "JK", melds={0: SETS}).legal_moves())) == ["pass"]


def test_N2_option_the_starter_draws_as_well():
    game = rt.Game(house("nordic", starter_draws=True), 3, seed=1, bots=None)
    assert len(play(game, "pass", "pass", "draw").hand(0)) == 12


def test_N12_option_whoever_refuses_must_take():
    game = play(at(house("nordic", refuser_takes=True), FOUR), "knock", "refuse")
    assert refused(game, "draw") == ("must-take", "N12")
    assert "QC" in play(game, "take").hand(0)


def test_N18_option_a_needed_knock_cannot_be_refused():
    game = play(at(house("nordic", protect_needed_knocks=True), [None] * 3, round=6), "knock")
    assert refused(game, "refuse") == ("knock-protected", "N18")


def test_own_deal_points_and_claims():
    rules = house("shanghai", cards_dealt=13, claims=1, penalty_cards=1, points={"2-9": 1})
    game = play(rt.Game(rules, 3, seed=1, bots=None), "draw", "buy")
    assert (game.view(0).hand_sizes, game.view(0).claims_left(1)) == ((14, 15, 13), 0)
    assert rt.score("9C KC", rules) == 11
    assert rt.score("JK", house("nordic", joker_points=25)) == 25
