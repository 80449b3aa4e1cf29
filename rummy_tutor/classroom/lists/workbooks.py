"""The sheets of an .xlsx file, as the teacher sees them.

Not openpyxl: streaming, it cannot say which rows are hidden, and it fills every gap up to a stray
cell, which for a file of 5 kB can take hours.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, fromstring

from rummy_tutor.classroom.lists.cells import (
    MAX_COLUMNS,
    MAX_ROWS,
    SAVE_AS,
    TOO_LARGE,
    TOO_MANY,
    Grid,
    Row,
    letter_of,
    tidy_cells,
)
from rummy_tutor.classroom.names import RosterError

MAX_UNPACKED_BYTES = 20_000_000
MAX_TAGS_AND_ATTRIBUTES = 1_000_000
MAX_SHEETS = 100
_COLUMNS = {letter_of(column): column for column in range(MAX_COLUMNS)}
_ESCAPED = re.compile(r"_x(00[01][0-9A-F])_")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ParseError, LookupError, ValueError)


def sheets_of(data: bytes) -> list[Grid]:
    """Those that are neither hidden nor empty. The one that was left open comes first."""
    try:
        return [grid for grid in _Workbook(data).sheets() if grid.rows]
    except RosterError:
        raise
    except (*_DAMAGE, RuntimeError):  # The last is zipfile's, for a password.
        raise RosterError(f"This is not an Excel workbook, or it is damaged. {SAVE_AS}") from None


class _Workbook:
    def __init__(self, data: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._bytes_left, self._tags_left = MAX_UNPACKED_BYTES, MAX_TAGS_AND_ATTRIBUTES
        self._rows_left = 4 * MAX_ROWS
        if sum(member.file_size for member in self._archive.infolist()) > MAX_UNPACKED_BYTES:
            raise RosterError(TOO_MANY)
        book = self._links_of("")["officeDocument"]
        self._book, self._links = self._read(book), self._links_of(book)
        self._strings = [_text(item) for item in self._linked("sharedStrings")]
        styles = self._linked("styles")
        fonts = [(_on(font, "b"), _on(font, "strike")) for font in styles.iterfind("{*}fonts/*")]
        self._looks = {
            str(style): fonts[font]
            for style, form in enumerate(styles.iterfind("{*}cellXfs/*"))
            if (font := int(form.get("fontId", 0))) < len(fonts)
        }

    def sheets(self) -> Iterator[Grid]:
        sheets = self._book.findall("{*}sheets/*")
        if len(sheets) > MAX_SHEETS:
            raise RosterError(TOO_LARGE)
        view = self._book.find("{*}bookViews/*")
        left_open = 0 if view is None else int(view.get("activeTab", 0))
        for _, sheet in sorted(enumerate(sheets), key=lambda at: at[0] != left_open):
            if sheet.get("state", "visible") == "visible":
                [link] = (value for key, value in sheet.items() if key.endswith("}id"))
                rows = list(self._rows(self._read(self._links[link])))
                yield Grid(rows, sheet=tidy_cells([sheet.get("name", "")])[0])

    def _rows(self, sheet: Element) -> Iterator[Row]:
        line = 0
        for row in sheet.iterfind("{*}sheetData/*"):
            line, column, values, looks = int(float(row.get("r", line + 1))), -1, {}, []
            for cell in row:
                letters = cell.get("r", "").rstrip("0123456789")
                column = _COLUMNS.get(letters, MAX_COLUMNS) if letters else column + 1
                if column < MAX_COLUMNS and len(cell) and (value := self._value(cell).strip()):
                    values[column] = value
                    looks.append(self._looks.get(cell.get("s", "0"), (False, False)))
            if not values:
                continue
            self._rows_left -= 1 + max(values) // 50
            if self._rows_left < 0:
                raise RosterError(TOO_MANY)
            bold, struck = zip(*looks, strict=True)
            is_hidden = row.get("hidden") in ("1", "true") or row.get("ht") == "0"
            cells = tidy_cells(values.get(place, "") for place in range(max(values) + 1))
            if any(cells):
                aside = "hidden" if is_hidden else "struck out" if any(struck) else ""
                yield Row(line, cells, aside, all(bold))

    def _value(self, cell: Element) -> str:
        space = cell.tag[:-1]
        value = cell.findtext(f"{space}v")
        if value:
            return self._strings[int(value)] if cell.get("t") == "s" else value[:1000]
        # A formula has a value only if a spreadsheet program has saved it.
        if (formula := cell.findtext(f"{space}f")) and cell.get("t") != "str":
            return f"={formula:.1000}"
        inline = cell.find(f"{space}is")
        return "" if inline is None else _text(inline)

    def _linked(self, kind: str) -> Element:
        is_there = self._links.get(kind) in self._archive.namelist()
        return self._read(self._links[kind]) if is_there else Element(kind)

    def _links_of(self, part: str) -> dict[str, str]:
        """The paths that a part refers to, each under its id and under its kind."""
        folder, name = posixpath.split(part)
        return {
            key: posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
            for link in self._read(posixpath.join(folder, "_rels", f"{name}.rels"))
            for key in (link.get("Id", ""), link.get("Type", "").rpartition("/")[2])
        }

    def _read(self, part: str) -> Element:
        with self._archive.open(part) as stream:
            xml = stream.read(self._bytes_left + 1)
        self._bytes_left -= len(xml)
        self._tags_left -= 2 * (xml.count(b"<") - xml.count(b"</")) + xml.count(b"=") // 2
        if self._bytes_left < 0 or self._tags_left < 0:
            raise RosterError(TOO_LARGE)
        if b"<!DOCTYPE" in xml or b"\0" in xml:  # Its entities could unfold to any size.
            raise ParseError
        return fromstring(xml)


def _text(item: Element) -> str:
    """Plain or in formatted runs, but without the guide to its pronunciation."""
    pieces = (piece for run in item if not run.tag.endswith("}rPh") for piece in run.iter())
    text = "".join(piece.text or "" for piece in pieces if piece.tag.endswith("}t"))[:1000]
    return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text


def _on(font: Element, effect: str) -> bool:
    found = font.find(font.tag.removesuffix("font") + effect)
    return found is not None and found.get("val") not in ("0", "false")
