from functools import partial

import rummy_tutor as rt
from tests import positions
from tests.positions import FOUR, SET_AND_RUN, SETS, fault, held, play, refused

at = partial(positions.at, "shanghai")


def test_S1_seven_rounds_of_eleven_cards():
    assert list(rt.SHANGHAI.rounds) == [1, 2, 3, 4, 5, 6, 7]
    for round in rt.SHANGHAI.rounds:
        assert rt.Game("shanghai", seed=1, rounds=[round]).view(0).hand_sizes == (11,) * 4


def test_S2_the_contracts():
    kinds = ["".join(n.kind[0] for n in contract.needs) for contract in rt.SHANGHAI.contracts]
    assert kinds == ["ss", "sr", "rr", "sss", "ssr", "srr", "rrr"]
    assert [contract.size for contract in rt.SHANGHAI.contracts] == [6, 7, 8, 9, 10, 11, 12]
    assert fault("8C 8D 8S | 5H 6H 7H 8H", "shanghai", 1) == ("wrong-melds", "S2")


def test_S3_exactly_the_contract():
    assert fault("8C 8D 8S 8H | 4H 5H 6H 7H", "shanghai", 2) == ("meld-too-long", "S3")
    assert fault("8C 8D 8S | 5H 6H 7H", "shanghai", 2) == ("meld-too-short", "S3")


def test_S4_the_final_is_the_whole_hand():
    runs = "2C 3C 4C 5C | 6D 7D 8D 9D | 9S 10S JS QS"
    game = at(runs.replace("|", "") + " KS", round=7)
    assert refused(game, f"lay {runs}") == ("cards-left-over", "S4")
    assert play(game, f"lay {runs} KS").round_over


def test_S5_the_ace_is_high_only():
    assert rt.check("JH QH KH AH", "shanghai")
    assert fault("AH 2H 3H 4H", "shanghai") == ("ace-is-high", "S5")
    assert fault("KH AH 2H 3H", "shanghai") == ("ace-in-middle", "S5")
    game = at("AH 9S", round=2, melds={0: "8C 8D 8S | 2H 3H 4H 5H"})
    assert refused(game, "add AH to 2") == ("ace-is-high", "S5")


def test_S6_one_joker_in_a_meld_ever():
    assert fault("JC JK JK", "shanghai") == ("too-many-jokers", "S6")
    game = at("JK 2S", melds={0: "JC JD JK | 6C 6D 6H"})
    assert refused(game, "add JK to 1") == ("too-many-jokers", "S6")


def test_S7_two_buys_of_three_cards():
    game = play(at(FOUR, stock="2S 3S 4S", claims_used={1: 1}), "draw", "buy")
    assert held(game, 1) == ["3S", "4C", "4S", "5C", "QC"]
    play(game, "discard 2S", "take", "discard 2S", "take", "discard 2S", "draw")
    assert refused(game, "buy", seat=1) == ("no-claims-left", "S7")
    assert refused(game, "knock") == ("not-in-this-game", "S7")


def test_S8_the_player_on_turn_has_first_call_then_the_others_in_order():
    game = at(FOUR)
    assert refused(game, "buy", seat=1) == ("claim-too-early", "S8")
    assert refused(game, "buy")[0] == "claim-on-own-turn"
    assert play(game, "draw").waiting_on == 1
    assert refused(game, "discard 2C", seat=0) == ("claims-first", "S8")
    assert refused(game, "draw") == ("answer-the-offer", "S8")
    assert refused(game, "pass", seat=2) == ("not-asked", "S8")
    assert play(game, "pass").waiting_on == 2
    assert refused(game, "buy", seat=1) == ("claim-too-late", "S8")
    assert play(game, "pass").waiting_on == 0


def test_S8_the_first_upturned_card_can_be_bought_by_anyone():
    game = play(rt.Game("shanghai", seed=1, bots=None), "draw", "pass", "pass", "buy")
    assert game.view(0).hand_sizes == (12, 11, 11, 14)


def test_S9_no_buying_once_down():
    game = play(at(FOUR, melds={1: SETS}), "draw")
    assert game.waiting_on == 2
    assert refused(game, "buy", seat=1) == ("claim-when-down", "S9")


def test_S10_the_last_card_is_discarded():
    assert refused(at("9H", melds={0: SETS}), "add 9H to 1") == ("keep-a-discard", "S10")
    game = at(SET_AND_RUN.replace("|", ""), round=2)
    assert refused(game, f"lay {SET_AND_RUN}") == ("keep-a-discard", "S10")


def test_S11_a_joker_may_be_discarded():
    assert held(play(at("JK 2S"), "discard JK"), 0) == ["2S"]


def test_S12_points():
    cards = ["2C", "7C", "8C", "KC", "AC", "JK", "KS 4D JK"]
    assert [rt.score(card, "shanghai") for card in cards] == [5, 5, 10, 10, 20, 50, 65]
