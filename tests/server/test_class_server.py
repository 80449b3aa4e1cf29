"""What a student's connection to a real `class serve` can and cannot do."""

import asyncio
import re
from http.client import HTTPConnection

import pytest
from tornado.httpclient import HTTPClientError

from rummy_tutor.service.pages import PAGE_MODULES, routes_in
from tests.browser.harness import ClassServer, Tutor
from tests.classroom.school import School
from tests.server.visitor import Visitor

ROUTES = [route for module in sorted(set(PAGE_MODULES.values())) for route in routes_in(module)]


def addresses(route, filler):
    return [re.sub(r"{\w+}", str(filler), pattern) for pattern in route.patterns]


def teachers_pages():
    found = [(route, address) for route in ROUTES for address in addresses(route, 1)]
    return [(route, address) for route, address in found if address.split("/")[0] == "teach"]


@pytest.fixture(scope="module")
def wait():
    with asyncio.Runner() as runner:
        yield runner.run


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    made = School(tmp_path_factory.mktemp("class"), ["Ada Lind", "Zebedee Quist"])
    made.server = ClassServer(made.folder, "--cap", 1, "--url", "https://rummy.school.example")
    yield made
    made.server.stop()


@pytest.fixture(scope="module")
def connection(school, wait):
    visitor = wait(Visitor(school.server.url).arrive())
    yield visitor
    visitor.leave()


@pytest.fixture
def ada(school, connection):
    connection.token = school.students[0].token
    connection.traffic.clear()
    return connection


def get(server, path, **headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request("GET", path, headers=headers)
    answer = connection.getresponse()
    body = answer.read()
    connection.close()
    return answer.status, body


def test_a_student_cannot_run_code(ada, wait, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    for channel in ("shell", "control"):
        ada.send("execute_request", {"code": code, "silent": False}, channel)
        ada.send("inspect_request", {"code": code, "cursor_pos": 0, "detail_level": 0}, channel)
        ada.send("complete_request", {"code": code, "cursor_pos": 0}, channel)
        ada.send("debug_request", {"type": "request", "seq": 1, "command": "debugInfo"}, channel)
    # A kernel takes messages in order, so this answer comes after any to those.
    assert wait(ada.ask("class"))["kind"] == "class"
    assert not (tmp_path / "ran").exists()
    assert not re.search(r"(execute|inspect|complete|debug)_re", "".join(ada.traffic))


def test_no_teachers_page_or_operation_is_open_to_a_student_or_a_guest(school, ada, wait):
    assert len(teachers_pages()) >= 4
    before = school.store.topics.latest()
    for route, address in teachers_pages():
        assert wait(ada.ask(address))["problem"]["code"] == "not-allowed", address
        for action in route.actions:
            assert wait(ada.ask(address, action))["error"]["code"] == "not-allowed", action
            assert school.ask(school.guest, address, action)["error"]["code"] == "not-allowed"
    assert school.store.topics.changed(["class", "roster"], before) == set()
    assert "Zebedee" not in "".join(ada.traffic)


def test_only_a_sessions_token_says_who_is_asking(school, ada, wait):
    other = school.students[1]
    stored_hashes = [row[0] for row in school.store.db.read("SELECT token_hash FROM sessions")]
    for claimed in (str(other.id), str(school.teacher.id), other.name, None, *stored_hashes):
        ada.token = claimed
        assert wait(ada.ask("class"))["kind"] == "join"

    ada.token = school.students[0].token
    ada.to_widget({"method": "update", "state": {"_token": other.token, "start": "teach"}})
    assert "error" in wait(ada.ask("class", "raise_hand", raised=True, student=other.id))
    assert wait(ada.ask("class", "raise_hand", raised=True))["classroom"]["name"] == "Ada Lind"
    assert not school.store.students.get(other.id).hand_raised


def test_no_address_shows_another_students_game_or_name(school, ada, wait):
    other = school.students[1]
    game = school.ask(other, "play/shanghai")
    table_id = int(game["address"].split("/")[1])
    moved = wait(ada.ask(game["address"], "move", text="draw", revision=game["revision"]))
    assert moved["error"]["code"] == "not-allowed"
    for route in ROUTES:
        for address in addresses(route, table_id) + addresses(route, other.id):
            page = wait(ada.ask(address))
            assert page.get("problem", {}).get("code") != "bug", address
            assert f"table/{table_id}'" not in str(page.get("table")), address
    assert "Zebedee" not in "".join(ada.traffic)
    assert school.store.tables.load(table_id).revision == game["revision"]


def test_past_the_cap_a_visitor_is_told_and_nobody_is_disturbed(school, ada, wait):
    with pytest.raises(HTTPClientError) as refused:
        wait(Visitor(school.server.url).arrive())
    assert b"The class is full" in refused.value.response.body
    assert get(school.server, "/check")[0] == 200
    assert wait(ada.ask("class"))["kind"] == "class"


def test_behind_a_proxy_only_its_name_is_answered_and_handed_out(school):
    assert "Students go to:   https://rummy.school.example/" in school.server.output()
    assert get(school.server, "/check", Host="rummy.school.example")[0] == 200
    assert get(school.server, "/check", Host="other.example")[0] == 403


def test_killing_the_server_loses_no_accepted_move_and_signs_nobody_out(tmp_path, wait):
    token = School(tmp_path, 1).students[0].token

    def visit_and_kill(*action, **args):
        server = ClassServer(tmp_path, "--cap", 1)
        try:
            visitor = wait(Visitor(server.url, token).arrive())
            page = wait(visitor.ask("play/shanghai"))
            return wait(visitor.ask(page["address"], *action, **args)) if action else page
        finally:
            server.stop(kill=True)

    moved = visit_and_kill("move", text="draw", revision=1)
    assert moved["revision"] > 1
    resumed = visit_and_kill()
    assert (resumed["revision"], resumed["table"]) == (moved["revision"], moved["table"])


def test_a_shared_tutor_needs_its_token(tmp_path):
    server = Tutor(tmp_path, "--share", "--host", "127.0.0.1")
    try:
        token = re.search(r"\?token=(\w+)", server.output())[1]
        assert get(server, "/")[0] == get(server, "/?token=guess")[0] == 302
        assert b"kernelId" in get(server, f"/?token={token}")[1]
        assert "scan this" in server.output()
    finally:
        server.stop()
