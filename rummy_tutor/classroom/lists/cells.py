"""Rows of cells, and what a cell looks like."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from itertools import islice

from rummy_tutor.classroom.names import MAX_STUDENTS, tidy

MAX_ROWS = 5 * MAX_STUDENTS
MAX_COLUMNS = 200
CELL_CHARACTERS_READ = 200  # More than any name, so a name cut to this is still too long.
SAVE_AS = "In the spreadsheet, choose Save As, then Excel Workbook (.xlsx) or CSV UTF-8."
TOO_MANY = f"The list is too long: a class can have {MAX_STUDENTS:,} students at most."
TOO_LARGE = "The file holds too much. Copy the columns of names to a file of their own."

EMAIL = re.compile(r"[<(]?(?<![\w.+'-])[\w.+'-]+@([\w-]+(?:\.[\w-]+)+)[>)]?")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_LETTER, _DIGIT = re.compile(r"[^\W\d_]"), re.compile(r"\d")
_NOT_IN_NAMES = re.compile(r"[\d@:;/\\=%!?_#|]|\w\.[a-z]")


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]
    set_aside: str = ""  # "hidden" or "struck out", in a workbook.
    bold: bool = False

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)


@dataclass
class Grid:
    rows: list[Row]  # None of them blank.
    sheet: str = ""
    separator: str = ""  # Empty for a workbook.
    spaced_commas: bool = False  # As in "Lind, Ada": people type so, and programs do not.
    encoding: str = ""
    width: int = field(init=False)

    def __post_init__(self) -> None:
        self.width = max((len(row.cells) for row in self.rows), default=0)


class Kind(Enum):
    EMPTY = auto()
    EMAIL = auto()
    NUMBER = auto()
    CODE = auto()  # 7B, S1042, 04-Mar-26
    WORDS = auto()


def tidy_cells(values: Iterable[str]) -> tuple[str, ...]:
    return tuple(
        cell if len(cell) < 20 and cell.isascii() and cell.isalnum() else cell and _tidy(cell)
        for cell in islice(values, MAX_COLUMNS)
    )


def kind_of(cell: str) -> Kind:
    if cell in ("", "-", "–"):
        return Kind.EMPTY
    if not _LETTER.search(cell):
        return Kind.NUMBER
    if "@" in cell and EMAIL.fullmatch(cell):
        return Kind.EMAIL
    return Kind.CODE if " " not in cell and has_digit(cell) else Kind.WORDS


def has_digit(text: str) -> bool:
    return bool(_DIGIT.search(text))


def could_be_name(cell: str) -> bool:
    is_short = len(cell) > cell.isascii() and cell.count(" ") < 7
    return is_short and bool(_LETTER.search(cell)) and not _NOT_IN_NAMES.search(cell)


def mostly(facts: Iterable[object]) -> bool:
    truths = list(map(bool, facts))
    return sum(truths) * 2 > len(truths)


def mostly_one_word(cells: Sequence[str]) -> bool:
    return mostly(len(words_of(cell)) == 1 for cell in cells if cell)


def words_of(text: str) -> set[str]:
    return set(text.casefold().replace(",", " ").split())


def folded(text: str) -> str:
    """In lower case, without accents, and with single spaces for punctuation."""
    if not text.isascii():
        text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return " ".join(re.findall(r"[^\W_]+", text.casefold().replace("ø", "o").replace("æ", "ae")))


def letter_of(column: int) -> str:
    """As a spreadsheet names it: A to Z, then AA."""
    return (letter_of(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _tidy(cell: str) -> str:
    """Line breaks are kept, since they may part two students' names."""
    uncoloured = _COLOUR_CODE.sub("", cell.strip()[:CELL_CHARACTERS_READ])
    return "\n".join(filter(None, map(tidy, uncoloured.splitlines())))
