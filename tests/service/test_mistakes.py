import pytest

from rummy_tutor.course.drills.drill import read_drill
from rummy_tutor.course.drills.making import exercise_of
from rummy_tutor.course.exercises.solutions import wrong_answers
from rummy_tutor.course.progress.marks import DAY, HOUR
from rummy_tutor.play.game import Game
from tests.service.learner import Learner

RANK = "lesson/cards/rank"
READY = "8C 8D 8S 5H 6H 7H 8H KS 4D 2C QD AC"


@pytest.fixture
def me(tmp_path):
    return Learner(tmp_path)


def blunder(me):
    """Break up a finished contract, undo, do it again, and delete the game."""
    bots = [None, "steady", "steady"]
    game = Game.from_position("shanghai", 2, [READY, None, None], drawn=True, bots=bots, auto=False)
    learner = me.id
    with me.store.db.transaction():
        table = me.store.tables.create(game, "play/shanghai", {0: learner})
    address = f"table/{table.id}"
    for _ in range(2):
        page = me.ask(address, "move", text="discard 6H", revision=me.ask(address)["revision"])
        me.ask(address, "grade", place=page["ungraded"])
        me.ask(address, "undo", revision=page["revision"])
    assert me.ask("", "give_up", table=table.id)["unfinished"] == []


def test_mistakes_from_a_lesson_a_drill_and_a_game_all_come_back_when_due(me):
    me.ask(RANK, "answer", text="3C")
    me.ask(RANK, "reveal")
    drill = me.ask("drill/nordic/2/count/easy/7")["address"]
    counting = exercise_of(read_drill(drill))
    me.ask(drill, "answer", text=next(wrong_answers(counting)))
    blunder(me)
    assert me.ask("mistakes")["review"] | {"wait": 0} == {"due": 0, "later": 3, "wait": 0}

    me.wait(2 * HOUR)
    page = me.ask(me.ask()["first_step"]["address"])
    for left, text in [(2, "7H 7S"), (1, counting.solution), (0, "lay 8C 8D 8S | 5H 6H 7H 8H")]:
        assert (page["others"], page["exercise"]["solution"]) == (left, None)
        assert me.ask(page["address"], "answer", text=text)["judgement"]["result"] == "passed"
        page = me.ask(page["address"], "onward")
    assert (page["kind"], page["review"]["due"]) == ("mistakes", 0)
    me.wait(DAY)
    assert me.ask()["progress"]["review"]["due"] == 3


def test_a_game_s_mistake_is_kept_once_with_its_kind_and_is_private(me):
    blunder(me)
    (kept,) = me.store.attempts.of(me.id)
    assert (kept.answer, kept.mistake, kept.passed) == ("discard 6H", "missed-lay-down", False)
    assert me.ask(kept.exercise, "answer", text="discard 6H")["judgement"]["result"] == "wrong"
    me.ask("people", "add", name="Bo")
    assert me.ask(kept.exercise)["problem"]["code"] == "not-found"


def test_review_does_not_break_into_a_sitting(me):
    me.ask(RANK, "answer", text="3C")
    me.wait(HOUR / 2)
    home = me.ask()
    assert (home["first_step"]["address"], home["progress"]["review"]["due"]) == ("lesson/cards", 1)


def test_skipping_goes_round_and_a_withdrawn_exercise_is_dropped(tmp_path):
    own = tmp_path / "own.md"
    block = "```yaml\ncards: KS\ngoal: count points\n```"
    own.write_text(f"---\nid: own\ngame: nordic\n---\n# Own\n## Count\n{block}")
    me = Learner(tmp_path, lesson_folders=(own,))
    me.ask("lesson/own/count", "answer", text="1")
    me.ask(RANK, "answer", text="3C")
    me.wait(HOUR)
    first = me.ask("mistakes")["address"]
    assert me.ask(me.ask(first, "onward")["address"], "onward")["address"] == first
    own.unlink()
    assert me.ask("mistakes")["others"] == 0


@pytest.mark.parametrize("item", ["7", "game.x", "game.99", "game." + "9" * 30, "lesson.cards"])
def test_an_address_that_names_nothing_says_so(me, item):
    assert me.ask(f"mistakes/{item}")["problem"]["code"] == "not-found"
