import json

import pytest

from rummy_tutor.cli.main import main
from tests.course.lesson_texts import lesson_text

COUNT = "cards: KS\ngoal: count points"


@pytest.fixture
def check(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main(["lessons", "check", *map(str, arguments)])
        return stopped.value.code, capsys.readouterr().out

    return run


def test_the_bundled_lessons_have_no_problems(check):
    code, output = check("--json")
    report = json.loads(output)
    assert (code, report["problems"], report["details"]) == (0, 0, [])
    assert report["steps"] > report["lessons"] >= 2


def test_a_problem_is_printed_with_its_file_line_and_fix(check, tmp_path):
    (tmp_path / "mine.md").write_text(lesson_text(COUNT.replace("points", "pionts")))
    code, output = check(tmp_path)
    assert code == 1
    assert f"{tmp_path / 'mine.md'}:11: " in output
    assert "Did you mean 'count points'?" in output


def test_lessons_are_checked_against_each_other(check, tmp_path):
    front = "game: nordic\nnext: lesson/gone, sample/nordic, play/nordik, lesson/mine"
    (tmp_path / "a.md").write_text(lesson_text(COUNT, front=front))
    (tmp_path / "b.md").write_text(lesson_text(COUNT))
    (tmp_path / "README.md").write_text("Not a lesson.")
    report = json.loads(check(tmp_path, tmp_path / "a.md", "--json")[1])
    assert [report[name] for name in ("lessons", "steps", "exercises", "problems")] == [1, 1, 1, 3]
    assert [(problem["line"], problem["fix"]) for problem in report["details"]] == [
        (4, "No lesson has the id 'gone': check its spelling."),
        (4, "Did you mean 'nordic'?"),
        (2, "Change one of them."),
    ]


def test_a_missing_file_and_an_empty_folder_are_problems(check, tmp_path):
    code, output = check(tmp_path, tmp_path / "gone.md")
    assert code == 1
    assert "no lessons in this folder" in output
    assert "no file called" in output


def test_serve_names_a_lessons_folder_that_is_not_there(tmp_path):
    with pytest.raises(SystemExit, match="no folder at"):
        main(["serve", "--no-browser", "--data", str(tmp_path), "--lessons", str(tmp_path / "x")])
