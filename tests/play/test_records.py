from datetime import datetime
from statistics import fmean

import rummy_tutor as rt


def kinds(records):
    """Each column's type, which must be the same in every row."""
    (found,) = {tuple((name, type(value)) for name, value in row.items()) for row in records}
    return dict(found)


def test_a_simulations_records_add_up_to_its_standings():
    seats = []

    def watcher(view):
        if not any(event.seat == view.seat for event in view.history[1:]):
            seats.append(view.seat)
        return rt.PLAYERS["steady"](view)

    found = rt.simulate("shanghai", [watcher, "beginner", "steady"], games=4, rounds=[1], workers=1)
    records = found.to_records()
    assert list(found) == records and len(records) == 12
    assert kinds(records)["won"] is bool and kinds(records)["score"] is int
    assert [row["seat"] for row in records[::3]] == seats
    assert [row["deal"] for row in records[::3]] == [1, 1, 1, 2]
    for place, bot in enumerate(found.bots):
        own = [row for row in records if row["player"] == place]
        assert fmean(row["score"] for row in own) == bot.mean_score
        assert fmean(row["win_share"] for row in own) == bot.win_share


def test_a_reviews_records_are_its_decisions():
    hands = ["8C 8D 8S 9C 9D KS 4D", None, None]
    game = rt.Game.from_position("shanghai", 1, hands, drawn=True)
    game.play("discard 8C")
    review = game.review()
    (row,) = review.to_records()
    assert (row["place"], row["move"], row["sound"]) == (0, "discard 8C", False)
    assert (row["mistake"], row["loss"]) == ("broke-up-meld", review.points_lost)
    assert set(kinds([row]).values()) == {int, str, bool, float}
    assert list(review) == review.rounds[0].to_records() == [row]


def test_a_classs_records_hold_the_values_that_its_sheet_words():
    results = rt.class_results()
    records = results.to_records()
    assert list(results) == records == results.attempts.to_records()
    assert (kinds(records)["time"], kinds(records)["solution_shown"]) == (datetime, bool)
    assert [row["passed"] for row in records] == [r["passed"] == "yes" for r in results.attempts]
    assert results.of("Student A").to_records() == [r for r in records if r["name"] == "Student A"]
