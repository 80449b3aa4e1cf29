"""A text file or a workbook as rows of cells."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from rummy_tutor.classroom.lists.cells import (
    MAX_ROWS,
    SAVE_AS,
    TOO_LARGE,
    TOO_MANY,
    Grid,
    Row,
    tidy_cells,
)
from rummy_tutor.classroom.lists.headings import HEADING_WITHIN_ROWS, find_heading
from rummy_tutor.classroom.lists.workbooks import sheets_of
from rummy_tutor.classroom.names import RosterError
from rummy_tutor.play.files import decode

SEPARATORS = "\t;,|"
MAX_LINE_CHARACTERS = 20_000
MAX_CELLS = 250_000
SAVE_AS_UTF8 = "Save the list as CSV UTF-8, or as .xlsx, and try again."
_RULED_LINE = re.compile(r"[-=_+|:, ]{3,}|```\w*")


def grids_of(data: bytes) -> list[Grid]:
    """One for each sheet that has anything on it."""
    if data.startswith(b"PK\x03\x04"):
        return sheets_of(data)
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise RosterError(f"This kind of file cannot be read. {SAVE_AS}")
    text, encoding = decode(data, "The list")
    if encoding in ("utf_16_le", "utf_16_be") and "\n" not in text:
        raise RosterError(f"The file's alphabet is unclear. {SAVE_AS_UTF8}")
    if re.match(r'\s*(<(\?xml|!doctype|html|table)|\[\s*["{]|\{\s*")', text, re.IGNORECASE):
        raise RosterError(f"This is a web page or a data file, not a list of names. {SAVE_AS}")
    if text.count("\n") > 4 * MAX_ROWS:
        raise RosterError(TOO_MANY)
    if max(map(len, text.split("\n"))) > MAX_LINE_CHARACTERS:
        raise RosterError(f"A line is too long: the limit is {MAX_LINE_CHARACTERS:,} characters.")
    if stated := re.match(r'"?sep=([^\w"\n])"?.*', text, re.IGNORECASE):
        text, separator = text[stated.end() :], stated[1]
    else:
        separator = _likeliest_separator(text)
    rows = list(_rows(text, separator))
    spaced = separator == "," and text.count(", ") == text.count(",")
    return [Grid(rows, "", separator, spaced, encoding)] if rows else []


def _likeliest_separator(text: str) -> str:
    def fitness(separator: str) -> tuple[int, int]:
        try:
            rows = list(islice(_rows(text, separator), 2 * HEADING_WITHIN_ROWS))
        except RosterError:
            return -1, 0
        heading = find_heading(rows)
        # Columns that are lined up with spaces count only under a heading.
        split_rows = sum(len(row.cells) > 1 for row in rows) if separator != " " else -1
        return sum(map(bool, heading.labels)) if heading else 0, split_rows

    best = max([*SEPARATORS, " "], key=fitness)
    return best if best != " " or fitness(best)[0] > 1 else SEPARATORS[0]


def _rows(text: str, separator: str) -> Iterator[Row]:
    rows = cells = 0
    for line, values in _split(text, separator):
        if not any(values):
            continue
        row = Row(line, tidy_cells(values))
        rows, cells = rows + 1, cells + len(row.cells)
        if rows > MAX_ROWS or cells > MAX_CELLS:
            raise RosterError(TOO_MANY if rows > MAX_ROWS else TOO_LARGE)
        if row.filled and not _RULED_LINE.fullmatch(row.text):
            yield row


def _split(text: str, separator: str) -> Iterable[tuple[int, list[str]]]:
    lines = io.StringIO(text)
    if separator == " ":
        yield from enumerate((re.split(r"\s{2,}", line.strip()) for line in lines), start=1)
        return
    # People pad quoted cells with spaces, which the csv module would take as part of them.
    padding = re.compile(f'(?<=") +(?=$|{re.escape(separator)})')
    unpadded = (padding.sub("", line) if '" ' in line else line for line in lines)
    reader = csv.reader(unpadded, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        yield from ((reader.line_num, values) for values in reader)
    except csv.Error:
        raise RosterError(
            f"Line {reader.line_num}, or one before it, has a quotation mark with no partner."
        ) from None
