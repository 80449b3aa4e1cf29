import re
import socket
from types import SimpleNamespace as Entry

import psutil
import pytest

from rummy_tutor.cli.main import main
from rummy_tutor.server.addresses import reachable_urls
from tests.classroom.school import School


@pytest.fixture
def run(capsysbinary):
    """What a command printed, or else the message that it stopped with."""

    def run_command(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main(["class", *map(str, arguments)])
        return stopped.value.code or capsysbinary.readouterr().out.decode()

    return run_command


@pytest.fixture
def roster(tmp_path):
    (tmp_path / "7b.csv").write_text("Class 7B\nName\nÅsa\n=SUM(A1)\n", encoding="utf-8")
    return tmp_path / "7b.csv"


def test_a_class_is_made_once_and_exported(run, roster, tmp_path):
    printed = run("init", tmp_path / "7b", "--roster", roster)
    assert re.search(r"Line 1 was left out.*1  Åsa.*Join code: \w{3}-\w{3}\s", printed, re.DOTALL)
    assert "already holds a class" in run("init", tmp_path / "7b", "--roster", roster)
    header, *rows = run("export", tmp_path / "7b").splitlines()
    assert header.startswith("\ufeffname,")
    assert [row.split(",")[0] for row in rows] == ['"Åsa"', '"\'=SUM(A1)"']


def test_a_refused_roster_makes_no_class(run, roster, tmp_path):
    roster.write_text("Bo\nBo\n")
    assert "more than once" in run("init", tmp_path / "7b", "--roster", roster)
    assert not (tmp_path / "7b").exists()


@pytest.mark.parametrize("command", ["serve", "export", "password"])
def test_a_mistyped_folder_is_not_made(run, tmp_path, command):
    assert "There is no class in" in run(command, tmp_path / "7c")
    assert not (tmp_path / "7c").exists()


def test_a_new_password_replaces_the_old_and_its_sessions(run, tmp_path):
    school = School(tmp_path)
    new = re.search(r"password: (\S+)", run("password", tmp_path))[1]
    assert school.service.caller(school.teacher.token) == school.guest
    assert "token" not in school.ask(school.guest, "", "sign_in_teacher", password=school.password)
    assert "token" in school.ask(school.guest, "", "sign_in_teacher", password=new)


def test_faulty_house_rules_or_a_url_with_a_path_stop_the_server_from_starting(run, tmp_path):
    School(tmp_path)
    assert "no path" in run("serve", tmp_path, "--url", "https://school.example/rummy")
    (tmp_path / "rules.toml").write_text('base = "shanghai"\nacee = "high"\n')
    assert "acee" in run("serve", tmp_path)


def test_a_real_network_is_offered_before_a_virtual_one(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "en1": "10.0.0.9",
        "en0": "192.168.1.20",
    }
    addresses = {name: [Entry(family=socket.AF_INET, address=ip)] for name, ip in adapters.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {n: Entry(isup=n != "en1") for n in adapters}
    )
    assert reachable_urls("0.0.0.0", 80) == ["http://192.168.1.20:80/", "http://172.17.0.1:80/"]
