"""A real JupyterHub, its proxy, JupyterLab and Chromium."""

import json
import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rummy_tutor.course.drills.drill import read_drill
from rummy_tutor.course.drills.making import exercise_of
from rummy_tutor.engine.melds import cards_of
from rummy_tutor.engine.notation import read_move
from tests.browser.harness import settle
from tests.browser.table_player import MousePlayer
from tests.classroom.school import School
from tests.server.hub.real_hub import RealHub, has_proxy
from tests.server.hub.served import post

STARTING_MS = 120_000
# Signing in is refused once on purpose, and Lab asks for things that a Hub does not serve.
EXPECTED = ("Failed to load resource",)


@pytest.fixture
def hub(browser, tmp_path):
    if not has_proxy():
        message = "The Hub's proxy is missing, so no real Hub is tested. Install Node; run npm ci."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(message)
    school = School(tmp_path / "class")
    running = RealHub(school.folder)
    running.school, running.logins = school, school.store.logins.all()
    yield running
    print(running.output())
    running.stop()


def test_a_student_works_in_jupyterlab_and_the_teacher_sees_it(hub, new_page):
    school, ada = hub.school, hub.school.students[0]
    login, teachers_login = hub.logins[ada.id], hub.logins[school.teacher.id]
    student = new_page(viewport={"width": 1400, "height": 1100}, tolerate=EXPECTED)
    teacher = new_page(tolerate=EXPECTED)
    hub.sign_in(student, teachers_login, "first come, first served")
    expect(student.get_by_text("do not match")).to_be_visible()
    hub.sign_in(student, login, "a long password")
    hub.sign_in(teacher, teachers_login, school.password, "services/rummy-tutor/?go=teach")

    expect(student.get_by_text(re.compile(r"\| Idle"))).to_be_visible(timeout=STARTING_MS)
    link = student.get_by_role("link", name="Open Rummy Tutor")
    expect(link).to_have_attribute("href", f"/user/{login}/tutor")
    student.locator(".jp-CodeCell .cm-content").click()
    student.keyboard.press("Control+A")
    address = school.ask(ada, "drill/shanghai/1/lay-down/easy/1")["address"]
    student.keyboard.insert_text(f"import rummy_tutor as rt; rt.app({address!r})")
    student.keyboard.press("Control+Enter")
    settle(student)
    row = teacher.get_by_role("row", name=ada.name)
    expect(row).to_contain_text("Practice", timeout=STARTING_MS)
    expect(row).not_to_contain_text("100")

    player = MousePlayer(student, None, None)
    for space, group in enumerate(read_move(exercise_of(read_drill(address)).solution).groups, 1):
        player.stage(cards_of(group), space)
    with hub.service_down():
        player.action("Lay down").click()
        expect(student.get_by_text("Your class is not answering")).to_be_visible()
    expect(student.get_by_text("1 solved")).to_be_visible(timeout=STARTING_MS)
    expect(student.get_by_text("Your class is not answering")).to_be_hidden()
    expect(row).to_contain_text("100")
    assert [attempt.passed for attempt in school.store.attempts.of(ada.id, address)] == [True]

    kernel = hub.process_running("ipykernel", login)
    token = kernel.environ()["JUPYTERHUB_API_TOKEN"]
    assert post(hub.port, token, "v1/ask", {"address": "class"})[1]["classroom"]["name"] == ada.name
    assert post(hub.port, token, "v1/ask", {"address": "teach"})[1]["kind"] == "problem"
    assert post(hub.port, "", "v1/ask", {"address": "class"})[0] == 403
    sockets = next(part for part in kernel.cmdline() if part.endswith(".json"))
    assert json.loads(Path(sockets).read_bytes())["transport"] == "ipc"
