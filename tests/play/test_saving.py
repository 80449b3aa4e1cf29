import json
from pathlib import Path

import pytest

import rummy_tutor as rt
from tests.positions import SETS, THREE, at, house, play

SAMPLES = Path(__file__).parents[1] / "samples"
GAME = SAMPLES / "game-format-1.json"


def test_a_saved_game_goes_on_as_the_original_does(tmp_path):
    game = rt.Game(house("nordic", ace="high", points={"A": 25}), 5, seed=4, rounds=[4, 9])
    for _ in range(8):
        game.play(game.hint().move)
    game.save(tmp_path / "game.json")
    loaded = rt.Game.load(tmp_path / "game.json")
    assert (loaded.state, loaded.rules) == (game.state, game.rules)
    for either in (game, loaded):
        either.undo()
        either.play(either.hint().move)
    assert loaded.state == game.state


def test_a_position_is_saved_too(tmp_path):
    game = play(at("shanghai", THREE, melds={1: SETS}, claims_used={2: 1}), "take")
    game.save(tmp_path / "game.json")
    assert rt.Game.load(tmp_path / "game.json").state == game.state


def test_the_sample_of_format_1_opens_whole():
    game = rt.Game.load(GAME)
    assert (game.scores, str(game.hand(0))) == ([[5, 10, 0]], "10D 2H 5H 7H 8H 10H 10H AH AS 4S")


def test_the_sample_position_of_format_1_opens_whole():
    game = rt.Game.load(SAMPLES / "position-format-1.json")
    assert (str(game.melds[1]), game.rules.ace_low) == ("AH 2H 3H 4H 5H", True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_game_saved_again_by_an_editor(tmp_path, encoding):
    (tmp_path / "g.json").write_bytes(GAME.read_text().replace("\n", "\r\n").encode(encoding))
    assert rt.Game.load(tmp_path / "g.json").state == rt.Game.load(GAME).state


def changed(**parts):
    return json.dumps(json.loads(GAME.read_text()) | parts)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lambda: "", "empty"),
        (lambda: "hello", "not a saved game"),
        (lambda: "[" * 100_000, "not a saved game"),
        (lambda: GAME.read_text()[:300], "cut off"),
        (lambda: changed(format=2), "newer"),
        (lambda: changed(moves=["allow", "allow"]), "move 1 is damaged"),
        (lambda: changed(start={}), "seed is missing"),
        (lambda: changed(bots=None), "bots"),
        (lambda: " " * 2_000_001, "too large"),
    ],
)
def test_a_bad_file_gets_one_message_and_is_left_alone(tmp_path, text, cause):
    path = tmp_path / "game.json"
    path.write_text(text())
    with pytest.raises(rt.RummyError, match=cause):
        rt.Game.load(path)
    assert path.read_text() == text()


def test_missing_files_and_folders(tmp_path):
    with pytest.raises(rt.RummyError, match="no file called"):
        rt.Game.load(tmp_path / "none.json")
    with pytest.raises(rt.RummyError, match="no folder called"):
        rt.Game("nordic").save(tmp_path / "none" / "game.json")


def test_a_game_against_your_own_function_asks_for_it(tmp_path):
    def last(view):
        return rt.legal_moves(view)[-1]

    game = rt.Game("nordic", seed=1, bots=last)
    game.save(tmp_path / "game.json")
    with pytest.raises(rt.RummyError, match="function of your own, last"):
        rt.Game.load(tmp_path / "game.json")
    assert rt.Game.load(tmp_path / "game.json", bots=last).state == game.state


def test_the_samples_with_family_settings_open_whole():
    game = rt.Game.load(SAMPLES / "game-format-1-family.json")
    assert (str(game.rules), len(game.state.deck.cards)) == ("Ours", 161)
    assert game.scores == [[11, 0, 8, 20, 92, 11]]
    rules = rt.load_rules(SAMPLES / "rules-format-1-family.toml")
    assert (rules.wild_twos, rules.claims_in(1), rules.run_gap) == (True, None, 2)
