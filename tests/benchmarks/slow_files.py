"""Small files that are built to be slow. Each must be read or refused in 2 seconds and 500 MB.

python -m tests.benchmarks.slow_files [WORD]
"""

import io
import multiprocessing
import resource
import sys
import tempfile
import time
import zipfile
from pathlib import Path
from random import Random

import rummy_tutor as rt
from rummy_tutor.classroom.lists.reader import read_class_list
from rummy_tutor.course.reading.lessons import read_lesson
from tests.classroom.exports import workbook

SECONDS, MEGABYTES = 2, 500
RULES = 'base = "nordic"\n'
LESSON = "---\nid: slow\ngame: nordic\nround: 15\n---\n# Slow\n\n## Read\nSome words.\n\n"
CARDS = [rank + suit for rank in "23456789JQKA" for suit in "CDHS"]
SHEET = "xl/worksheets/sheet1.xml"


def changed_workbook(part, before, added):
    source, saved = zipfile.ZipFile(io.BytesIO(workbook(A="Name\nAda Lind"))), io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as changed:
        for name in source.namelist():
            text = source.read(name).decode()
            changed.writestr(
                name, text.replace(before, added + before, 1) if name == part else text
            )
    return saved.getvalue()


def with_rows(row, count):
    return changed_workbook(SHEET, "</sheetData>", "".join(row.format(n) for n in range(count)))


def filled(line, size=195_000):
    """As often as the limits on bytes and lines allow."""
    return LESSON + line * min(size // len(line), 19_900 // line.count("\n"))


def steps(block, cards=0):
    blocks = (block.format(" ".join(Random(n).sample(CARDS, cards))) for n in range(199))
    return LESSON + "".join(f"## S{n}\nTry.\n```yaml\n{b}\n```\n" for n, b in enumerate(blocks))


def name(number):
    return "".join(chr(ord("a") + int(digit)) for digit in str(number)).title() + " Lind"


def wide_list(heading, cell, columns, rows=1000):
    lines = (name(n) + f",{cell.format(name(n + 1))}" * columns for n in range(rows))
    return "Name" + f",{heading}" * columns + "\n" + "\n".join(lines)


TEXT = '<c t="inlineStr"><is><t>Bo {0}</t></is></c>'
FILES = {
    "far row.xlsx": lambda: with_rows('<row r="2000000000"><c r="A2000000000"/></row>', 1),
    "far column.xlsx": lambda: with_rows('<row><c r="XFD{0}"><v>1</v></c></row>', 50_000),
    "wide rows.xlsx": lambda: with_rows('<row hidden="1"><c r="GR{0}"><v>1</v></c></row>', 4900),
    "empty cells.xlsx": lambda: with_rows("<row>" + "<c/>" * 1000 + "</row>", 490),
    "full cells.xlsx": lambda: with_rows("<row>" + TEXT * 150 + "</row>", 1000),
    "numbers.xlsx": lambda: with_rows(f"<row>{TEXT}{'<c><v>1.5</v></c>' * 199}</row>", 999),
    "merged.xlsx": lambda: changed_workbook(
        SHEET, "<pageM", '<mergeCells><mergeCell ref="B1:XFD1048576"/></mergeCells>'
    ),
    "styles.xlsx": lambda: changed_workbook("xl/styles.xml", "</fonts>", "<font/>" * 490_000),
    "deep.xlsx": lambda: changed_workbook(SHEET, "</is>", "<r>" * 400_000 + "</r>" * 400_000),
    "marks.csv": lambda: wide_list("Quiz", "1.5", 199),
    "names.csv": lambda: wide_list("Name", "{}", 170),
    "standing.csv": lambda: wide_list("Status", "{}", 170),
    "long cells.csv": lambda: wide_list("Note", "a." * 99, 9),
    "accents.csv": lambda: wide_list("Note", "é ü", 199),
    "wide top.csv": lambda: ("é;ü,ö\tä|a  " * 1200 + "\n") * 100,
    "commas.csv": lambda: ("," * 19_000 + "\n") * 100,
    "spaces.csv": lambda: ('"' + " " * 19_000 + 'a"\n') * 100,
    "titles.csv": lambda: ("Class " + "a" * 190 + "\n") * 1999 + "Ada\n",
    "dotted key.toml": lambda: RULES + "a." * 40_000 + "b = 1",
    "dotted keys.toml": lambda: RULES + "".join(f"{'a.' * 29}k{n} = 1\n" for n in range(1400)),
    "accents.toml": lambda: RULES + ("x = 'a" + "\u0301" * 2400 + "\u0316" * 2400 + "'\n") * 10,
    "contracts.toml": lambda: RULES + f"cards_dealt = 16\ncontracts = {['5 runs'] * 30}",
    "wide table.md": lambda: LESSON + "|a" * 2000 + "\n" + "|-" * 2000 + "\n" + "a\n" * 19_000,
    "many tables.md": lambda: filled("|a" * 250 + "\n" + "|-" * 250 + "\n" + "a\n" * 250 + "\n"),
    "full table.md": lambda: LESSON + "|a" * 9 + "\n" + "|-" * 9 + "\n" + "|a|a|a|a|a\n" * 17_000,
    "list.md": lambda: filled("- a\n"),
    "nested lists.md": lambda: filled("- - - - - a\n"),
    "lazy quote.md": lambda: filled("> a\nb\n"),
    "quotes.md": lambda: filled(">>>>>>>>>> a\nb\n\n"),
    "paragraphs.md": lambda: filled("a\n\n"),
    "lines.md": lambda: filled("a\n"),
    "brackets.md": lambda: filled("[" * 4000 + "\n"),
    "pictures.md": lambda: filled("![" * 2000 + "\n"),
    "links.md": lambda: filled("[a](" * 1000 + "\n"),
    "stars.md": lambda: filled("*a **a " * 600 + "\n"),
    "emphasis.md": lambda: filled("*a* " * 1000 + "\n"),
    "ticks.md": lambda: filled("".join("`" * n + "a" for n in range(1, 90)) + "\n"),
    "entities.md": lambda: filled("&a" * 2000 + "\n"),
    "references.md": lambda: filled("[a]: b\n"),
    "open reference.md": lambda: filled('[a]: b "\n'),
    "long reference.md": lambda: filled("[a] " * 999 + "\n\n") + f"[a]: http://{'é' * 2000}",
    "blank lines.md": lambda: LESSON + "```\n" + "\n" * 19_000 + "a\n```",
    "settings.md": lambda: steps("choices: [" + "a," * 450 + "a]"),
    "step, large hands.md": lambda: steps("cards: {} JK JK\ngoal: count missing", 14),
    "step, small hands.md": lambda: steps("cards: {}\ngoal: count missing", 2),
    "step, good moves.md": lambda: steps(
        "hand: {} 10H\ngoal: good move\nsolution: discard 10H", 14
    ),
}
READERS = {
    ".xlsx": read_class_list,
    ".csv": read_class_list,
    ".toml": rt.load_rules,
    ".md": read_lesson,
}


def measure(file):
    began = time.process_time()
    try:
        READERS[file.suffix](file)
        outcome = "read"
    except rt.RummyError as error:
        outcome = " ".join(str(error).replace(str(file), "").split())[:70]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return time.process_time() - began, peak / (1e6 if sys.platform == "darwin" else 1e3), outcome


def main(word=""):
    within = True
    with tempfile.TemporaryDirectory() as folder:
        for title in (title for title in FILES if word in title):
            content, file = FILES[title](), Path(folder) / title
            file.write_bytes(content.encode() if isinstance(content, str) else content)
            with multiprocessing.get_context("fork").Pool(1) as pool:
                try:
                    seconds, peak, outcome = pool.apply_async(measure, [file]).get(10 * SECONDS)
                except multiprocessing.TimeoutError:
                    seconds, peak, outcome = 10 * SECONDS, 0, "given up"
            within &= seconds < SECONDS and peak < MEGABYTES
            print(f"{title:18} {seconds:5.2f} s {peak:4.0f} MB  {outcome}", flush=True)
    return 0 if within else "Some files were too slow, or took too much memory."


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
