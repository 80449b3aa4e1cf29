"""Coverage-guided fuzzing of each reader. The only failure allowed is a clear refusal.

    pip install atheris
    python -m tests.benchmarks.fuzz READER [SECONDS]

An input that crashes, or takes over ten seconds, is saved in the system's temporary folder.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["rummy_tutor"], exclude=["rummy_tutor.strategy"]):
    import rummy_tutor as rt
    from rummy_tutor.classroom.lists.reader import read_class_list
    from rummy_tutor.course.reading.lessons import read_lesson
    from rummy_tutor.play.game import Game
    from rummy_tutor.play.house.toml_file import load_rules
    from tests.benchmarks.fuzz_requests import Visitor

TESTS = Path(__file__).parents[1]
FOLDER = Path(tempfile.mkdtemp())


def from_file(read, suffix):
    def attempt(data):
        path = FOLDER / f"input{suffix}"
        path.write_bytes(data)
        with suppress(rt.RummyError):
            read(path)

    return attempt


def notation(data):
    text = data.decode(errors="replace")
    melds = {0: "8C 8D JK | 5H 6H 7H 8H"}
    game = Game.from_position("nordic", 2, ["9H JK AH 2S", "4C", "5C"], melds=melds, drawn=True)
    rules, round = [rt.SHANGHAI, rt.NORDIC][len(data) % 2], len(data) % 7 + 1
    for read in (
        lambda: game.play(text),
        lambda: rt.check(text, rules),
        lambda: rt.check(text, rules, round),
        lambda: rt.plan(text, rules, round),
    ):
        with suppress(rt.RummyError):
            str(read())


def samples(pattern):
    return [path.read_bytes() for path in TESTS.glob(pattern)]


def lessons():
    front, *steps = (TESTS / "course/samples/every-goal.md").read_bytes().split(b"\n## ")
    return [front + b"\n## " + step for step in steps]


MOVES = ["lay 8C 8D 8S | JK=4H 5H 6H 7H", "add JK=4H to 2", "AH 2H 3H 4H | 9C 9D JK", "♥10, joker"]
ROSTERS = [
    "Ann A\nBo B\n",
    'Class 7\n\nFirst name;Last name;Id\nAnn;"A; B";1\n',
    "Name,Email\nA B,a@b\n",
]

# Each reader: what tries an input, and the inputs to start from.
READERS = {
    "notation": lambda: (notation, [text.encode() for text in MOVES]),
    "lessons": lambda: (from_file(read_lesson, ".md"), lessons()),
    "rules": lambda: (from_file(load_rules, ".toml"), samples("samples/*.toml")),
    "games": lambda: (from_file(Game.load, ".json"), samples("samples/*.json")),
    "rosters": lambda: (from_file(read_class_list, ".csv"), [text.encode() for text in ROSTERS]),
    "messages": lambda: (Visitor(FOLDER).send, [bytes(range(n, n + 64)) for n in range(100)]),
}


def main(reader="", seconds="300"):
    if reader not in READERS:
        sys.exit(f"Choose a reader: {', '.join(READERS)}.")
    attempt, seeds = READERS[reader]()
    corpus = FOLDER / "corpus"
    corpus.mkdir()
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_bytes(seed)
    flags = [f"-max_total_time={seconds}", "-timeout=10", f"-artifact_prefix={FOLDER}/"]
    atheris.Setup([sys.argv[0], str(corpus), *flags], attempt)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
