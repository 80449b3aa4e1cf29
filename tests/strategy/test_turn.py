"""The exact search of a turn, and the certain wins that the coach must never pass up."""

import pytest

import rummy_tutor as rt
from rummy_tutor.engine.games import GAMES
from rummy_tutor.engine.state import Phase
from rummy_tutor.strategy.laying import lay_downs
from rummy_tutor.strategy.players import PLAYERS
from rummy_tutor.strategy.turn import way_out
from tests.positions import SET_AND_RUN, SETS, at, house, play
from tests.strategy.planted import planted_win

SWAPPING = house("shanghai", joker_swap=True)
CONTRACTS = [(rules, round) for rules in GAMES.values() for round in rules.rounds]


def follow_the_hints(game):
    """To the end of seat 0's turn. Everyone else asks for the discard, and is answered."""
    while not game.round_over and game.state.turn == 0:
        game.play(game.hint().move if game.waiting_on == 0 else game.legal_moves()[0])
    return game


@pytest.mark.parametrize(("rules", "round"), [*CONTRACTS, (SWAPPING, 3)], ids=str)
def test_the_hints_take_every_planted_win(rules, round):
    for seed in range(8):
        game = planted_win(rules, round, seed)
        while game.state.phase is not Phase.DRAW:
            game.play(game.hint().move if game.waiting_on == 0 else "knock")
        assert str(game.hint().move) == "take", game.view(0)
        draw = game.grade("draw")
        assert draw.mistake.id == "missed-win" if draw.loss else "Whatever you draw" in draw.reason
        assert not follow_the_hints(game).hand(0), (seed, game.view(0))


def test_a_complete_contract_takes_the_card_that_takes_it_out():
    hands = ["8C 8D 8S 5H 6H 7H 8H 9H 10H JH 2C", None, None, None]
    game = rt.Game.from_position("shanghai", 2, hands, discards="QH")
    assert str(game.hint()) == "Take QH. With QH you can lay down and go out on this turn."
    assert (game.grade("draw").title, game.grade("draw").grade) == ("Passed up a win", "blunder")


def test_a_complete_contract_takes_a_card_to_lay_off_and_buys_none():
    hand = "8C 8D 8S 5H 6H 7H 8H KS 4D 2C QD"
    taking = at("shanghai", [hand, None, None], 2, discards="9H")
    assert str(taking.hint()).startswith("Take 9H. Your contract is complete, and 9H can go on")
    assert str(at("shanghai", [hand, None, None], 2, discards="KC").hint().move) == "draw"
    asked = play(at("shanghai", [None, hand, None], 2, discards="9H"), "draw")
    assert asked.grade("buy").mistake


def test_the_search_finds_a_win_that_the_usual_arrangement_misses():
    # With a joker among the eights, 8S is free to lead the other joker to 10S on the table.
    hand = "7C 8C 2D 2D 5D 6D 7D 8D 9D 7H AH 2S 8S 8S 10S JK JK"
    game = at("shanghai", hand, 5, melds={1: "7C 7D 7H | KS KD KC | 4S 5S 6S 7S"})
    assert len(lay_downs(game.view(0))[0].then.left) == 2
    assert not follow_the_hints(game).hand(0)


def test_a_swap_can_be_the_way_out():
    game = at(SWAPPING, "6H KS", 2, melds={0: "8C 8D 8S | 5H JK 7H 8H"})
    assert str(way_out(game.view(0))[0]) == "swap 6H in 2"
    assert game.grade("discard KS").mistake.id == "missed-win"


def test_there_is_no_way_out_with_two_cards_that_fit_nowhere():
    assert way_out(at("shanghai", "9H KS 2D", 2, melds={0: SET_AND_RUN}).view(0)) == ()
    assert way_out(at("shanghai", SETS.replace("|", "") + " KS 2D").view(0)) == ()


def test_the_coach_refuses_even_a_needed_knock_to_win_but_the_computer_allows_it():
    hands = ["7H KS", "3C 4D 5S 6C 8D 9S 10C JD QS 2H", None]
    melds = {0: "7C 7D 7S | 9C 9D 9H | 4C 4H 4S | JC JH JS"}
    game = play(at("nordic", hands, 6, melds=melds, discards="9H"), "knock")
    assert str(game.hint().move) == "refuse"
    assert str(PLAYERS["expert"](game.view(0))) == "allow"


def test_a_hand_that_is_nearly_down_does_not_throw_the_next_player_out():
    hands = ["8C 8D 8S 5H 6H 7H 3D 2C 4S AD 9C 9D", "KH", "2D 5S 10C 4C 6D JS QH"]
    game = at("shanghai", hands, 2, drawn=True, melds={1: "AC AH AS | 9S 10S JS QS"})
    throw = game.grade("discard AD")
    assert (throw.mistake.id, str(throw.best) != "discard AD") == ("fed-opponent", True)
    assert throw.reason.startswith("Otter could take AD, lay it off on Otter's set of aces, and go")
