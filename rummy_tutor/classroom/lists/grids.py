"""A text file or a workbook as rows of cells."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from rummy_tutor.classroom.lists.headings import Heading, heading_in
from rummy_tutor.classroom.names import MAX_STUDENTS, RosterError, tidy
from rummy_tutor.play.files import decode

SEPARATORS = "\t;,|"
MAX_ROWS = 5 * MAX_STUDENTS
MAX_COLUMNS = 200
MAX_LINE_CHARACTERS = 20_000
CELL_CHARACTERS_READ = 200  # More than any name, so a name cut to this is still refused.
MAX_UNPACKED_BYTES = 20_000_000
HEADING_WITHIN_ROWS = 20
SAVE_AS = "In the spreadsheet, choose Save As, then Excel Workbook (.xlsx) or CSV UTF-8."
TOO_MANY = f"The list is too long: a class can have {MAX_STUDENTS:,} students at most."


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)


@dataclass
class Grid:
    rows: list[Row]  # None of them blank.
    separator: str = ""  # Empty for a workbook.
    glue: str = " "  # Between columns with no heading: "Lind, Ada" keeps its comma.
    notes: list[str] = field(default_factory=list)

    def heading(self) -> tuple[int, Heading] | None:
        """Its place among the rows. A title may read as a heading too, so the widest wins."""
        found = [
            (place, heading)
            for place, row in enumerate(self.rows[:HEADING_WITHIN_ROWS])
            if (heading := heading_in(row.cells, row.line))
        ]
        return max(found, key=lambda at: len(self.rows[at[0]].filled), default=None)


def grid_of(data: bytes, name: str) -> Grid:
    if data.startswith(b"PK\x03\x04"):
        return _workbook(data)
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise RosterError(f"This kind of file cannot be read. {SAVE_AS}")
    text = decode(data, name)
    if re.match(r'\s*(<(\?xml|!doctype|html|table)|\[\s*["{]|\{\s*")', text, re.IGNORECASE):
        raise RosterError(f"This is a web page or a data file, not a list of names. {SAVE_AS}")
    if text.count("\n") > 4 * MAX_ROWS:
        raise RosterError(TOO_MANY)
    if max(map(len, text.split("\n"))) > MAX_LINE_CHARACTERS:
        raise RosterError(f"A line is too long: the limit is {MAX_LINE_CHARACTERS:,} characters.")
    notes = _encoding_notes(data, text)
    grid = _split(text)
    grid.notes += notes
    if grid.separator == "," and text.count(", ") == text.count(","):
        grid.glue = ", "
    return grid


def _split(text: str) -> Grid:
    if stated := re.match(r'"?sep=(.)"?.*', text, re.IGNORECASE):
        return _split_at(text[stated.end() :], stated[1])
    grids, failures = [], []
    for separator in SEPARATORS:
        try:
            grids.append(_split_at(text, separator))
        except RosterError as failure:
            failures.append(failure)
    if not grids:
        raise failures[0]
    # Columns that are lined up with spaces count only under a heading.
    lines = enumerate(text.split("\n"), start=1)
    aligned = Grid(_rows((line, re.split(r"\s{2,}", row.strip())) for line, row in lines), " ")

    def fitness(grid: Grid) -> tuple[int, int]:
        found = grid.heading()
        split_rows = sum(len(row.cells) > 1 for row in grid.rows) if grid is not aligned else -1
        return len(grid.rows[found[0]].filled) if found else 0, split_rows

    return max([*grids, aligned], key=fitness)


def _split_at(text: str, separator: str) -> Grid:
    # People pad quoted cells with spaces, which the csv module would take as part of them.
    text = re.sub(f'(?m)(^|{re.escape(separator)}) +"', r'\1"', text)
    text = re.sub(f'(?m)" +($|{re.escape(separator)})', r'"\1', text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, strict=True)
    try:
        return Grid(_rows((reader.line_num, cells) for cells in reader), separator)
    except csv.Error:
        raise RosterError(
            f"Line {reader.line_num}, or one before it, has a quotation mark with no partner."
        ) from None


def _rows(numbered: Iterable[tuple[int, Iterable[object]]]) -> list[Row]:
    rows = []
    for line, values in numbered:
        cells = ("" if value is None else str(value) for value in islice(values, MAX_COLUMNS))
        row = Row(line, tuple(cell and _tidy_cell(cell) for cell in cells))
        is_ruled_line = bool(re.fullmatch(r"[-=_+|:, ]{3,}|```\w*", row.text))
        if row.filled and not is_ruled_line:
            rows.append(row)
        if len(rows) > MAX_ROWS:
            raise RosterError(TOO_MANY)
    return rows


def _tidy_cell(cell: str) -> str:
    """Line breaks are kept, since they may part two students' names."""
    uncoloured = re.sub(r"\x1b\[[\d;]*m", "", cell.strip()[:CELL_CHARACTERS_READ])
    return "\n".join(filter(None, map(tidy, uncoloured.splitlines())))


def _encoding_notes(data: bytes, text: str) -> list[str]:
    advice = "Save the list as CSV UTF-8, or as .xlsx, and try again."
    if damaged := re.search(r"\S{0,12}(\ufffd|[ÃÂ][\x80-\xbf€‚„…†‡ˆ‰‹‘’“”•–—˜™›œŸ])\S*", text):
        raise RosterError(f"The accents in “{damaged[0][:40]}” have been garbled. {advice}")
    if text.isascii() or b"\0" in data or "\ufffd" not in data.decode(errors="replace"):
        return []
    # What other alphabets, and an old Mac's accents, look like when read as Western European.
    signs = r"[€‚ƒ„†‡ˆ‰‹˜™›¡-³µ¶¸-¿×÷]"
    if odd := re.search(
        rf"\w{{0,12}}([À-ÿ]{{4}}|[a-z][À-ÞŒŠŽŸ][a-z]|\w{signs}|{signs}\w)\w*", text
    ):
        raise RosterError(f"The file's alphabet is unclear: one word reads “{odd[0]}”. {advice}")
    return ["The file is not UTF-8, so it was read as Western European. Check the accents."]


def _workbook(data: bytes) -> Grid:
    try:
        with warnings.catch_warnings(action="ignore"):
            sheets = {title: Grid(rows) for title, rows in _sheets(data) if rows}
    except RosterError:
        raise
    except Exception:  # A damaged workbook can fail in any of zipfile, openpyxl and their parsers.
        raise RosterError(f"This is not an Excel workbook, or it is damaged. {SAVE_AS}") from None
    if len(sheets) <= 1:
        return next(iter(sheets.values()), Grid([]))
    headed = [title for title, grid in sheets.items() if grid.heading()]
    if len(headed) != 1:
        raise RosterError(
            f"The workbook has several sheets ({', '.join(sheets)}), and it is unclear which is "
            "the class. Save the one that you mean as a file of its own."
        )
    sheets[headed[0]].notes.append(f"Only the sheet “{headed[0]}” was read.")
    return sheets[headed[0]]


def _sheets(data: bytes) -> Iterator[tuple[str, list[Row]]]:
    import openpyxl

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise RosterError(TOO_MANY)
    # A formula has a value only if a spreadsheet program has saved it. Else its text is used.
    books = [
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=values)
        for values in (True, False)
    ]
    for shown, typed in zip(*(book.worksheets for book in books), strict=True):
        if shown.sheet_state != "visible":
            continue
        for sheet in (shown, typed):
            sheet.reset_dimensions()  # Some programs state too small a range.
        pairs = zip(shown.values, typed.values, strict=True)
        merged = ([b if a is None else a for a, b in zip(*pair, strict=True)] for pair in pairs)
        yield shown.title, _rows(enumerate(merged, start=1))
