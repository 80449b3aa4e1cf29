import pickle

import pytest

import rummy_tutor as rt
from rummy_tutor.engine.notation import read_move

pytestmark = pytest.mark.filterwarnings("error")

LAY = "lay 8C 8D 8S | 5H 6H JK=7H 8H"


@pytest.fixture
def game():
    hands, melds = ["3C 3C KS JK", None, None], {1: LAY.removeprefix("lay ")}
    game = rt.Game.from_position("shanghai", 2, hands, melds=melds, discards="9D")
    game.play("take")
    return game


@pytest.mark.parametrize("text", ["take", "discard KS", "add JK=4H to 2", "swap 7H in 2", LAY])
def test_a_move_is_its_text(text):
    move = read_move(text)
    assert move == text and text == move and (move != text) is False
    assert move in {text} and text in {move} and move == pickle.loads(pickle.dumps(move))
    assert move != "draw" and move != "Discard 2c" and move != read_move("discard 2C")


def test_listed_moves_and_the_log_are_found_by_their_text(game):
    moves = game.legal_moves()
    assert "discard KS" in moves and "draw" not in moves
    assert moves[moves.index("discard KS")] == "discard KS" and moves.count("discard KS") == 1
    assert (0, "take") in set(game.log)
    assert game.grade(game.hint().move).grade in {"best"}


@pytest.mark.parametrize(
    ("printed", "text", "same"),
    [
        ("take", " TAKE", True),
        ("discard KS", "discard k♠", True),
        ("add JK=4H to 2", "add joker on 2", True),
        ("add JK=4H to 2", "add JK=9H to 2", False),
        (LAY, "lay 5H 6H JK 8H | 8S 8D 8C", True),
        ("lay 5H 6H 7H JK=8H", "lay JK 5H 6H 7H", False),
        ("take", "tkae", False),
        ("discard KS", "discard", False),
    ],
)
def test_another_spelling_of_a_move_is_answered_with_a_warning(printed, text, same):
    with pytest.warns(rt.ComparisonWarning, match=r"str\(move\)") as caught:
        assert (read_move(printed) == text) is same
        assert (read_move(printed) != text) is not same
    assert [warning.filename for warning in caught] == [__file__] * 2


@pytest.mark.parametrize(
    ("find", "same", "other"),
    [
        (lambda game: game.hand()[0], "3c", "3D"),
        (lambda game: game.view().hand[3], "joker", "not a card"),
        (lambda game: game.hand(), "3♣, 3C KS JK 9D", "3C KS JK 9D"),
        (lambda game: game.melds[1], "5H 6H JK 8H", "5H 6H 7H 8H"),
        (lambda game: game.melds, LAY.removeprefix("lay "), "8C 8D 8S"),
        (lambda game: game.log[0], "take", "draw"),
        (lambda game: game.rules, "shanghai", "nordic"),
        (lambda game: rt.plan("8C 8D", "shanghai", 1).melds[0], "8C 8D (8)", "8C 8D"),
    ],
)
def test_what_cannot_hash_as_text_answers_rightly_and_warns(game, find, same, other):
    value = find(game)
    with pytest.warns(rt.ComparisonWarning, match=r"str\(") as caught:
        assert value == same and other != value
        assert (value != same, value == other) == (False, False)
    assert [warning.filename for warning in caught] == [__file__] * 4
    assert {value: 1}[find(game)] == 1


def test_cards_are_searched_by_text_without_a_warning(game):
    hand = game.hand()
    assert "k♠" in hand and "QS" not in hand
    assert (hand.index("joker"), hand.count("3c"), hand.count("2D")) == (3, 2, 0)
    assert hand == list(hand) and hand == tuple(hand)
    with pytest.warns(rt.ComparisonWarning):
        assert "3C KS" not in hand


def test_a_players_own_function_finds_a_card_in_its_view(game):
    with pytest.warns(rt.ComparisonWarning):
        assert "JK" in game.view().hand
        assert game.hand() == ["3C", "3C", "KS", "JK", "9D"]
