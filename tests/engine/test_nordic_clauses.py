from functools import partial

import pytest

import rummy_tutor as rt
from tests import positions
from tests.positions import FOUR, SETS, THREE, fault, held, play, refused

at = partial(positions.at, "nordic")
HEARTS = "2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH"


def test_N1_fifteen_rounds_of_ten_cards_and_eleven_for_the_starter():
    assert len(rt.NORDIC.rounds) == 15
    assert rt.Game("nordic", seed=1, bots=None).view(0).hand_sizes == (11, 10, 10, 10)


@pytest.mark.parametrize("answers", [["pass"] * 3, ["pass", "pass", "knock", "allow"]])
def test_N2_the_starter_neither_draws_nor_takes(answers):
    game = play(rt.Game("nordic", seed=1, bots=None), *answers)
    assert game.waiting_on == 0
    assert refused(game, "draw") == refused(game, "take") == ("starter-has-drawn", "N2")
    assert {str(move).split()[0] for move in game.legal_moves()} == {"discard"}


def test_N3_four_and_five_of_a_kind_may_use_jokers():
    assert rt.check("QC QD JK JK | 3S 4S 5S 6S 7S", "nordic", round=8)
    assert rt.check("KC KD KH JK KC | 5C 5D 5H | 9C 9D", "nordic", round=13)


def test_N4_the_contracts():
    written = [" ".join(f"{n.kind[0]}{n.size}" for n in c.needs) for c in rt.NORDIC.contracts]
    assert written == [
        *("s3 s3", "s3 r4", "s3 s3 s3", "r4 r4", "r5 s3 s3", "s3 s3 s3 s3", "r4 r4 s3", "s4 r5"),
        *("r5 r5", "s5 r4 r4", "r4 r4 r4", "s4 s4 s3", "s5 s3 p2", "r5 s4 s4", "s3 s3 r4"),
    ]
    assert fault("QC QD QH | 3S 4S 5S 6S 7S", "nordic", 8) == ("meld-too-short", "N4")


def test_N5_the_pair():
    melds = "KC KD KH KS KC | 5C 5D 5H | "
    assert all(rt.check(melds + pair, "nordic", 13) for pair in ("9C 9C", "9C JK", "5S 5S"))
    assert fault(melds + "9C 9D 9H", "nordic", 13) == ("meld-too-long", "N5")
    game = at("9H 2S", round=13, melds={0: melds + "9C 9D"})
    assert refused(game, "add 9H to 3") == ("pair-is-closed", "N5")


def test_N6_melds_may_be_longer():
    assert rt.check("3H 4H 5H 6H 7H | 7H 7C 7D 7S", "nordic", round=2)


def test_N7_the_final_has_sets_of_exactly_three():
    assert fault("5C 5D 5H 5S | KC KD KS | 6S 7S 8S 9S", "nordic", 15) == ("meld-too-long", "N7")
    game = at("5C 5D 5H KC KD KS 6S 7S 8S 9S 2D", round=15)
    assert refused(game, "lay 5C 5D 5H | KC KD KS | 6S 7S 8S 9S") == ("cards-left-over", "N7")


def test_N8_the_ace_is_high_or_low_and_a_run_has_thirteen_cards():
    assert rt.check("AS 2S 3S 4S | JS QS KS AS", "nordic")
    assert fault("KS AS 2S 3S", "nordic") == ("ace-in-middle", "N8")
    assert fault(f"AH {HEARTS} AH", "nordic") == ("run-too-long", "N8")
    game = play(at("AH AH 2S", round=2, melds={0: f"8C 8D 8S | {HEARTS}"}), "add AH to 2")
    assert str(game.melds[1]).endswith("KH AH")
    assert refused(game, "add AH to 2") == ("run-too-long", "N8")


def test_N9_any_number_of_jokers_with_one_real_card():
    assert rt.check("7H JK JK JK JK", "nordic")
    assert fault("JK JK JK", "nordic") == ("only-jokers", "N9")


def test_N10_jokers_are_laid_off_and_never_thrown():
    game = at("JK", melds={0: SETS})
    assert refused(game, "discard JK") == ("joker-discard", "N10")
    assert refused(game, "pass") == ("must-lay-off-joker", "N10")


def test_N10_pass_with_only_jokers_leaves_a_dead_discard():
    game = play(at("JK JK"), "pass")
    assert game.waiting_on == 1
    assert refused(game, "take") == refused(game, "knock", seat=2) == ("discard-is-dead", "B13")


def test_N11_only_an_allowed_knock_is_used_up():
    game = at(FOUR, stock="2S", claims_used={2: 2})
    assert refused(game, "allow", seat=0) == ("nobody-knocked", "N11")
    game.play("knock")
    assert refused(game, "draw") == ("answer-the-knock", "N11")
    play(game, "refuse", "knock", "allow")
    assert game.view(0).claims_used == (0, 0, 3, 0)
    assert held(game, 2) == ["2S", "6S", "7C", "QC"]
    assert refused(game, "knock", seat=2) == ("no-claims-left", "N11")


def test_N12_knocks_come_first_and_a_refuser_may_draw_or_take():
    game = at(FOUR)
    assert refused(game, "draw", seat=0) == ("claims-first", "N12")
    play(game, "knock", "refuse", "pass")
    assert list(map(str, game.legal_moves())) == ["draw", "take"]


def test_N13_the_lock_lasts_until_the_next_turn_ends():
    game = play(at(THREE, stock="2S 3S 4S"), "knock", "allow", "draw", "discard 2C", "pass", "draw")
    assert refused(game, "discard QC") == refused(game, "discard 2S") == ("card-locked", "N13")
    assert play(game, "discard 4S").view(1).locked == ()


def test_N13_twins_melding_and_no_other_discard():
    assert at("9H 9H 2S", locked={0: "9H"}).explain("discard 9H")
    game = play(at("9H 9H 2S", locked={0: "9H"}, melds={0: SETS}), "add 9H to 1")
    assert game.explain("discard 9H")
    assert at("9H JK", locked={0: "9H"}).explain("discard 9H")


def test_N14_no_knocking_once_down_whenever_it_is_tried():
    game = at(FOUR, melds={1: SETS}, drawn=True)
    assert refused(game, "knock", seat=1) == ("claim-when-down", "N14")


def test_N15_nobody_lays_down_on_their_first_turn():
    hand, lay = "4C 4D 4S KC KD KH 2S", "lay 4C 4D 4S | KC KD KH"
    assert refused(at(hand, turns_played=2), lay) == ("first-cycle", "N15")
    assert at(hand, turns_played=3).explain(lay)


def test_N16_no_last_discard_is_needed():
    assert play(at("4C 4D 4S KC KD KH"), "lay 4C 4D 4S | KC KD KH").scores == [[0, 15, 10]]


def test_N17_points_and_twos_are_not_wild():
    cards = ["2C", "3C", "9C", "10C", "KC", "AC", "JK"]
    assert [rt.score(card, "nordic") for card in cards] == [20, 5, 5, 10, 10, 15, 50]
    assert fault("7H 7C 2D", "nordic") == ("mixed-ranks", "N17")


@pytest.mark.parametrize(("round", "answer"), [(1, "refuse"), (6, "allow")])
def test_N18_computers_allow_a_knock_that_the_contract_needs(round, answer):
    hands = ["QD QH 2C 3D 5S 7H 9C KD AS 4H", None, None]
    assert play(at(hands, round), "knock").explain("refuse")
    game = play(at(hands, round, bots=["steady", None, None]), "knock")
    assert str(game.log[1].move) == answer
