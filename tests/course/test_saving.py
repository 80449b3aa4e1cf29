import pytest

import rummy_tutor as rt
from rummy_tutor.course.reading.lessons import parse_lesson, read_lesson
from rummy_tutor.course.saving import exercise_markdown
from rummy_tutor.engine.state import Phase
from rummy_tutor.engine.view import view_of
from tests.positions import at, decisions, house


def as_seen(view):
    """What decides a move, with seats counted from the viewer's."""
    seats = [(view.seat + step) % view.players for step in range(view.players)]
    return (
        (sorted(view.hand), sorted(view.locked), view.discards, view.live_discard),
        (view.phase, seats.index(view.turn), view.in_first_cycle, view.stock_size),
        view.knocker is not None and seats.index(view.knocker),
        [(view.hand_sizes[seat], view.claims_used[seat], view.down[seat]) for seat in seats],
        sorted((seats.index(meld.owner), str(meld)) for meld in view.melds),
    )


@pytest.mark.parametrize("rules", ["shanghai", "nordic"])
def test_any_decision_of_a_round_reads_back_as_the_same_position(rules):
    phases = set()
    for number, game in enumerate(decisions(rules, seed=3, rounds=[2])):
        view = game.view(game.waiting_on)
        if len(game.legal_moves()) > 1 and (number % 3 == 0 or view.phase is Phase.ANSWER):
            exercise = parse_lesson(exercise_markdown(view, "saved")).steps[0].exercise
            assert as_seen(view_of(exercise.state, 0)) == as_seen(view)
            phases.add(view.phase)
    assert len(phases) == (4 if rules == "nordic" else 3)


def test_it_writes_a_new_file_with_no_hidden_card_and_overwrites_nothing(tmp_path):
    game = at("shanghai", ["8C 8D 8S 5H KS", "AC AD", "10D"], drawn=True)
    path = rt.save_exercise(game, tmp_path / "My position.md")
    text = path.read_text(encoding="utf-8")
    assert read_lesson(path).id == "my-position"
    assert "AC" not in text
    with pytest.raises(rt.RummyError, match="exists already"):
        rt.save_exercise(game, path)


def test_a_game_with_house_rules_is_refused(tmp_path):
    game = at(house("shanghai", ace="high-or-low"), "8C 8D KS")
    with pytest.raises(rt.RummyError, match="house rules"):
        rt.save_exercise(game, tmp_path / "mine.md")
