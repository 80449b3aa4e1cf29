"""From a file to the students' names, with an account of how it was understood.

Whatever is left out or assumed is noted, and what could be read in two ways is refused.
"""

import re
from collections import defaultdict
from dataclasses import dataclass

from rummy_tutor.classroom.lists.grids import TOO_MANY, Grid, Row, grid_of
from rummy_tutor.classroom.lists.headings import (
    Heading,
    is_footer,
    is_other_heading,
    is_title,
    title_marks,
)
from rummy_tutor.classroom.names import MAX_STUDENTS, RosterError, checked_name, name_key
from rummy_tutor.play.files import PathLike, read_bytes

MAX_BYTES = 2_000_000
ADD_HEADING = "Put a heading above the names: “Name”, or “First name” and “Last name”."
_BULLET = re.compile(r"(\d+[.):]?|[-*•–])\s+(?=\S)")
_SUFFIX = re.compile(r"(Jr|Sr|II|III|IV)\.?")
_NO_VALUE = re.compile(r"#(N/A|REF!|NAME\?|VALUE!|ERROR!)|N/A|NULL|NaN")

Named = list[tuple[int, str]]  # Each name, after the number of its line.


@dataclass(frozen=True)
class ClassList:
    names: list[str]
    notes: list[str]


def read_class_list(path: PathLike) -> ClassList:
    data = read_bytes(path, MAX_BYTES)
    try:
        grid = grid_of(data, str(path))
        found = grid.heading()
        named = _under_heading(grid, *found) if found else _without_heading(grid)
        return ClassList(_checked(_without_bullets(named)), grid.notes)
    except RosterError as error:
        raise RosterError(f"{path}: {error}") from None


def _under_heading(grid: Grid, place: int, heading: Heading) -> Named:
    for row in grid.rows[:place]:
        _leave_out(grid, row, "above the heading")
    used = " and ".join(f"“{heading.cells[column]}”" for column in heading.name_columns)
    grid.notes.append(f"Names were read from under {used}, on line {grid.rows[place].line}.")
    width = max(column for column, cell in enumerate(heading.cells) if cell) + 1
    named = []
    for row in grid.rows[place + 1 :]:
        if row.filled == grid.rows[place].filled:
            _leave_out(grid, row, "the heading again")
        elif is_footer(row.filled[0]):
            _leave_out(grid, row, "not a student")
        elif len(heading.cells) == 1 and grid.separator == ",":
            named.append((row.line, _whole_line(row, grid)))
        elif grid.separator and any(row.cells[max(width, len(heading.cells)) :]):
            raise RosterError(
                f"Line {row.line} (“{row.text[:60]}”) has more columns than the heading. "
                "If a name has a comma in it, put the name in quotation marks."
            )
        elif grid.separator == " " and len(row.cells) < width:
            raise RosterError(f"Line {row.line} does not line up with the heading. Save it as CSV.")
        else:
            parts = [
                row.cells[column] for column in heading.name_columns if column < len(row.cells)
            ]
            if width > 1 and len(row.cells) == 1:
                raise RosterError(
                    f"Line {row.line} (“{row.text[:60]}”) lacks the heading's other columns. "
                    "Add its separators if it is a student, or else delete it."
                )
            named.append((row.line, " ".join(filter(None, parts))))
            if len(heading.name_columns) > 1 and sum(map(bool, parts)) == 1:
                grid.notes.append(f"Line {row.line} has only one part of a name: “{named[-1][1]}”.")
    return named


def _without_heading(grid: Grid) -> Named:
    rows = list(grid.rows)
    while len(rows) > 1 and _is_title_row(rows):
        _leave_out(grid, rows.pop(0), "a title")
    while len(rows) > 1 and is_footer(rows[-1].filled[0]):
        _leave_out(grid, rows.pop(), "not a student")
    if len(rows) > 2 and _may_be_title(rows):
        raise RosterError(
            f"Line {rows[0].line} (“{rows[0].text[:60]}”) could be a title or a student. Put a "
            "line with just the word “Name” directly above the first student."
        )
    if len(rows) == 1 and len(rows[0].filled) > 2:
        grid.notes.append(f"Line {rows[0].line} was read as a row of names.")
        return [(rows[0].line, cell) for cell in rows[0].filled]
    if all(len(row.filled) == 1 or _has_suffix(row) for row in rows):
        return [(row.line, row.text) for row in rows]
    columns = _name_columns(rows)
    places = " and ".join(str(column + 1) for column in columns)
    grid.notes.append(f"There is no heading. Each name was read from column {places}, as written.")
    return [(row.line, grid.glue.join(row.cells[column] for column in columns)) for row in rows]


def _is_title_row(rows: list[Row]) -> bool:
    first, *rest = rows
    if len(first.filled) > 1:
        return len(first.filled) != len(rest[-1].filled) and is_title(first.filled[0])
    stands_apart = first.line + 1 < rest[0].line
    only_digits = _has_digit(first.text) and not any(_has_digit(row.text) for row in rest)
    return is_title(first.text) or (only_digits and (stands_apart or " " not in first.text))


def _may_be_title(rows: list[Row]) -> bool:
    """Whether the first line is set off from the rest, or written unlike every one of them."""
    first, *rest = rows
    if first.line + 1 < rest[0].line == rest[1].line - 1:
        return True
    marks = title_marks(first.text) if len(first.filled) == 1 else set()
    return bool(marks.difference(*(title_marks(row.text) for row in rest)))


def _name_columns(rows: list[Row]) -> list[int]:
    """With no heading: the one or two columns that hold words, where the rest plainly do not."""
    if any(map(is_other_heading, rows[0].filled)):
        raise RosterError(f"No column on line {rows[0].line} is headed as a name. {ADD_HEADING}")
    if uneven := next((row for row in rows if len(row.filled) != len(rows[0].filled)), None):
        raise RosterError(
            f"Line {rows[0].line} (“{rows[0].text[:40]}”) and line {uneven.line} "
            f"(“{uneven.text[:40]}”) have different numbers of columns. {ADD_HEADING}"
        )
    columns = dict(enumerate(zip(*(row.cells for row in rows), strict=False)))
    wordy = [
        column
        for column, cells in columns.items()
        if all(cells) and not all(_has_digit(cell) or "@" in cell for cell in cells)
    ]

    def is_part_of_name(cells: tuple[str, ...]) -> bool:
        mostly_one_word = sum(" " in cell for cell in cells) * 2 < len(cells)
        return mostly_one_word and len(set(cells)) * 2 > len(cells) > 1

    if len(wordy) == 1 or (len(wordy) == 2 and all(is_part_of_name(columns[c]) for c in wordy)):
        return wordy
    raise RosterError(
        f"It is unclear which part of line {rows[0].line} (“{rows[0].text[:60]}”) is the "
        f"student's name. {ADD_HEADING}"
    )


def _whole_line(row: Row, grid: Grid) -> str:
    """Under a single heading, "Lind, Ada" is one name even without quotation marks."""
    if len(row.filled) > 2 or (len(row.filled) == 2 and re.search(r"[\d@]", row.filled[1])):
        raise RosterError(f"Line {row.line} (“{row.text[:60]}”) has more columns than the heading.")
    if len(row.filled) == 2 and not any("comma" in note for note in grid.notes):
        grid.notes.append(f"A line with a comma, like “{row.text}”, was read as one name.")
    return row.text


def _without_bullets(named: Named) -> Named:
    if named and all(_BULLET.match(name) for _, name in named):
        return [(line, _BULLET.sub("", name, count=1)) for line, name in named]
    return named


def _checked(named: Named) -> list[str]:
    if not named:
        raise RosterError("There are no names in it. Put one on each line.")
    if len(named) > MAX_STUDENTS:
        raise RosterError(TOO_MANY)
    lines_of = defaultdict(list)
    for line, name in named:
        if not any(map(str.isalpha, name)) or _NO_VALUE.fullmatch(name):
            found = f"“{name[:40]}”" if name else "nothing"
            raise RosterError(f"Line {line} has {found} where a name should be. Mend or delete it.")
        if re.search(r"\w@[\w-]+\.\w", name):
            raise RosterError(f"Line {line} has an e-mail address in “{name[:60]}”. Remove it.")
        if "\n" in name:
            raise RosterError(f"Line {line} has a line break in the name {name[:60]!r}. Remove it.")
        try:
            lines_of[name_key(checked_name(name))].append((line, name))
        except RosterError as error:
            raise RosterError(f"Line {line}: {error}") from None
    twins = [
        f"{same[0][1]} (lines {' and '.join(str(line) for line, _ in same[:5])})"
        for same in lines_of.values()
        if len(same) > 1
    ]
    if twins:
        raise RosterError(
            f"The same name appears more than once: {'; '.join(twins[:10])}. If they are "
            "different students, add an initial or a number to tell them apart."
        )
    return [name for _, name in named]


def _leave_out(grid: Grid, row: Row, why: str) -> None:
    grid.notes.append(f"Line {row.line} was left out, as {why}: “{row.text[:60]}”.")


def _has_suffix(row: Row) -> bool:
    return len(row.filled) == 2 and bool(_SUFFIX.fullmatch(row.filled[1]))


def _has_digit(text: str) -> bool:
    return any(map(str.isdecimal, text))
