import csv
import tomllib
from pathlib import Path

import pytest

import rummy_tutor as rt
from tests.positions import held

CASES = Path(__file__).parents[1] / "cases"
LAY_DOWNS = list(csv.DictReader((CASES / "laydowns.tsv").read_text().splitlines(), delimiter="\t"))
SITUATIONS = tomllib.loads((CASES / "situations.toml").read_text())["case"]


@pytest.mark.parametrize("case", LAY_DOWNS, ids=lambda case: f"{case['rules']} {case['melds']}")
def test_lay_down(case):
    verdict = rt.check(case["melds"], case["rules"], round=int(case["round"]))
    assert bool(verdict) == (case["legal"] == "yes")
    assert verdict or verdict.clause == case["clause"]


@pytest.mark.parametrize("case", SITUATIONS, ids=lambda case: case["name"])
def test_situation(case):
    game = rt.Game.from_position(case["rules"], **case["position"])
    for step in case["steps"]:
        seat, _, move = step.lstrip("!").rpartition(":")
        seat = int(seat) if seat else None
        if step.startswith("!"):
            before = game.state
            with pytest.raises((rt.IllegalMove, rt.AmbiguousMove)):
                game.play(move, seat)
            assert game.state == before
        else:
            game.play(move, seat)
    seen = {
        "scores": list(game.scores[-1]) if game.scores else None,
        "sizes": [len(game.hand(seat)) for seat in range(game.players)],
        "waiting_on": game.waiting_on,
    }
    for outcome in seen.keys() & case.keys():
        assert seen[outcome] == case[outcome]
    for seat, cards in case.get("hands", {}).items():
        assert held(game, int(seat)) == sorted(cards.split())
