from rummy_tutor.panels.typescript import FILE, typescript


def test_the_front_ends_types_are_those_of_the_wire():
    assert FILE.read_text(encoding="utf-8") == typescript(), (
        "Run `python -m rummy_tutor.panels.typescript`, and commit the result."
    )
