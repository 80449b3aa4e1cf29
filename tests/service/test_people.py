import pytest

from tests.classroom.school import School
from tests.service.learner import Learner


@pytest.fixture
def me(tmp_path):
    return Learner(tmp_path)


def test_each_person_has_their_own_progress_and_games(me):
    me.finish("cards")
    me.ask("play/nordic")
    first = me.id
    home = me.ask("people", "add", name="  Bo ")
    assert (home["person"], home["progress"], home["unfinished"]) == ("Bo", None, [])
    me.ask("people", "rename", person=first, name="Åsa")
    home = me.ask("people", "switch", person=first)
    assert (home["person"], home["progress"]["course"]["done"]) == ("Åsa", 1)
    assert len(home["unfinished"]) == 1


def test_removing_someone_deletes_all_that_was_theirs(me):
    me.finish("cards")
    me.finish("sample-nordic")
    first = me.id
    assert me.ask("people", "remove", person=first)["refusal"]["code"] == "not-allowed"
    me.ask("people", "add", name="Bo")
    assert [p["name"] for p in me.ask("people", "remove", person=first)["people"]] == ["Bo"]
    assert not me.store.attempts.any_by(first)
    assert not me.store.progress.milestones(first)
    assert me.ask("people", "switch", person=first)["refusal"]["code"] == "not-found"


@pytest.mark.parametrize(("name", "why"), [(" ", "empty"), ("BO", "already"), ("x" * 99, "long")])
def test_a_bad_name_is_refused(me, name, why):
    me.ask("people", "add", name="Bo")
    page = me.ask("people", "add", name=name)
    assert why in page["refusal"]["text"]
    assert len(page["people"]) == 2


def test_a_class_has_no_people_page(tmp_path):
    school = School(tmp_path, 1)
    for caller in (school.teacher, *school.students):
        assert school.ask(caller, "people")["problem"]["code"] == "not-allowed"
    assert school.ask(school.students[0], "")["person"] is None
