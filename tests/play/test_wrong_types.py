import pytest

import rummy_tutor as rt

GAME = rt.Game("shanghai", seed=7)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: rt.legal_moves(GAME), "game.view"),
        (lambda: rt.PLAYERS["expert"](GAME), "game.view"),
        (lambda: rt.simulate("nordic", games=1, progress=True), "progress must be a function"),
        (lambda: GAME.review().why("1"), "by its number"),
        (lambda: GAME.review().rounds[0].why(0.5), "by its number"),
        (lambda: rt.save_exercise(GAME, None), "as text or a Path"),
        (lambda: rt.class_results(3), "as text or a Path"),
        (lambda: rt.class_results("a" * 5000), "no class"),
        (lambda: rt.class_results().hardest("3"), "whole number"),
        (lambda: rt.bar_chart("Wins", [1, 2]), "from a dict"),
        (lambda: rt.bar_chart("Wins", {"Ada": "3"}), "'Ada' cannot be drawn"),
        (lambda: rt.bar_chart("Wins", {"Ada": 3}, "{:s}"), "cannot write a number"),
        (lambda: rt.line_chart("Race", {"Ada": 3}), "'Ada' cannot be drawn"),
        (lambda: rt.line_chart("Race", {"Ada": [float("nan")]}), "needs numbers"),
    ],
)
def test_an_argument_of_the_wrong_type_is_refused_with_the_cause(call, cause):
    with pytest.raises(rt.RummyError, match=cause):
        call()
