from pathlib import Path

import pytest

import rummy_tutor as rt
from rummy_tutor.play.house.toml_file import read_rules, rules_text

SAMPLE = Path(__file__).parents[1] / "samples" / "rules-format-1.toml"
TEXT = SAMPLE.read_text()


def test_the_sample_of_format_1():
    rules = rt.load_rules(SAMPLE)
    assert (rules.ace_low, rules.joker_limit, rules.claims_per_round) == (True, 2, 3)
    assert [contract.size for contract in rules.contracts] == [6, 7, 12]
    assert rt.score("9C 10C AC", rules) == 30


def test_written_rules_read_back():
    rules = rt.load_rules(SAMPLE)
    assert read_rules(rules_text(rules)) == rules
    assert read_rules(rules_text(rt.NORDIC)) is rt.NORDIC


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.upper().encode(),
        f"```toml\n{TEXT}```\n".encode(),
        TEXT.replace("shanghai", "\uff53hanghai.").encode(),
        TEXT.replace('"shanghai"', "“Shanghai Rummy”").encode("cp1252"),
        TEXT.replace('"high-or-low"', "high or low  # as at home").encode(),
        TEXT.replace("joker_swap = true", "joker-swap\t=\tYes").encode(),
        TEXT.replace('"2 sets"', '"two sets of three"').encode(),
    ],
)
def test_as_people_save_it(tmp_path, saved):
    (tmp_path / "rules.toml").write_bytes(saved)
    assert rt.load_rules(tmp_path / "rules.toml") == rt.load_rules(SAMPLE)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("jokerswap = true", "Did you mean joker_swap"),
        ('ace = "low"', '"high" or "high-or-low"'),
        ("wild_twos = true", "cannot play with wild cards"),
        ("buys = 2\nclaims = 3", "set twice"),
        ("refuser_takes = true", "Shanghai has none"),
        ('contracts = ["set of 10"]', "set of 9 at most"),
        ('contracts = ["run of 14"]', "run of 13 at most"),
        ('contracts = ["run of 3"]', "four or more"),
        ('contracts = ["2 sets, whole hand"]', "cannot hold all 12 cards"),
        ('contracts = ["2 flushes"]', "not a meld"),
        ("buys = 0\ncards_dealt = 8", r"Round 4 .* make only 9"),
        ("[points]\nace = 15\nbuys = 3", "move it above"),
        ("Our rules", r"Line 2 \(Our rules\)"),
        ("format = 2", "newer"),
        ("ace = " + "[" * 2000, "nested too deeply"),
    ],
)
def test_a_fault_is_named(lines, cause):
    with pytest.raises(rt.RummyError, match=cause):
        read_rules(f'base = "shanghai"\n{lines}')


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("a." * 40_000 + "b = 1", "Line 2 is too long"),
        ("'a' . " * 500 + "b = 1", "too many dots"),
        ('cards_dealt = 16\ncontracts = ["set of 10, set of 11"]', "cannot supply it"),
    ],
    ids=["long line", "dotted key", "five jokers"],
)
def test_rules_that_would_take_long_to_try_are_refused_outright(line, cause):
    with pytest.raises(rt.RummyError, match=cause):
        read_rules(f'base = "nordic"\n{line}')


def test_a_note_may_be_of_any_length():
    assert read_rules(f'# {"Our rules. " * 900}\nbase = "nordic"').name == "nordic"
