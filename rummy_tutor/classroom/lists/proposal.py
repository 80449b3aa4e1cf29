"""The class that a grid seems to hold, with what was assumed and what is in doubt."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rummy_tutor.classroom.lists import wording
from rummy_tutor.classroom.lists.cells import (
    MAX_ROWS,
    TOO_MANY,
    Grid,
    Kind,
    Row,
    could_be_name,
    folded,
    has_digit,
    kind_of,
    letter_of,
    mostly,
)
from rummy_tutor.classroom.lists.columns import (
    choose_by_heading,
    choose_by_looks,
    columns_of,
    named_columns,
)
from rummy_tutor.classroom.lists.grids import SAVE_AS_UTF8
from rummy_tutor.classroom.lists.headings import (
    HEADING_WITHIN_ROWS,
    Heading,
    find_heading,
    is_heading_word,
    label_of,
)
from rummy_tutor.classroom.lists.rows import SUFFIX, Entry, judge_rows
from rummy_tutor.classroom.names import MAX_STUDENTS, RosterError, name_key

NO_NAMES = "There are no names in it. Put one on each line."
_BULLET = re.compile(r"(#?\d+[.):]?|[-*•–])\s+(?=\S)|\d+[.)](?=[^\W\d])")
_GARBLED = re.compile(r"\ufffd|[ÃÂ][\x80-\xbf€‚„…†‡ˆ‰‹‘’“”•–—˜™›œŸ]|\w\?\w|(?<!\S)\?\w|\?\?")
# What other alphabets, and an old Mac's accents, look like when read as Western European.
_FOREIGN = re.compile(r"[À-ÿ]{4}|[a-z][À-Þ][a-z]|[€‚ƒ„…†‡ˆ‰‹˜™›ŒœŠšŽžŸ¡-³µ¶¸-¿×÷]|\w[“”•–—]\w")


@dataclass(frozen=True)
class Proposal:
    grid: Grid
    heading: Heading | None
    columns: list[int]
    """Those that make the name, in the order in which they are joined."""
    entries: list[Entry]
    """Every row but the heading."""
    assumed: list[str]
    unsure: list[str]
    """Doubts about the whole list; each entry has its own."""
    sheets: Sequence[str] = ()

    @property
    def names(self) -> list[str]:
        return [entry.name for entry in self.entries if entry.is_student]

    @property
    def notes(self) -> list[str]:
        return self.assumed + [
            f"Line {entry.row.line} was left out, as {entry.left_out_as}: “{entry.row.text:.60}”."
            for entry in self.entries
            if entry.left_out_as
        ]

    @property
    def doubts(self) -> list[str]:
        return self.unsure + [
            f"Line {entry.row.line} {entry.doubt}: “{' '.join(entry.row.text.split()):.60}”. "
            f"It is {'kept' if entry.is_student else 'left out'}."
            for entry in self.entries
            if entry.doubt
        ]

    def twins(self) -> list[list[Entry]]:
        alike = defaultdict(list)
        for entry in self.entries:
            if entry.is_student:
                alike[name_key(entry.name)].append(entry)
        return [same for same in alike.values() if len(same) > 1]


def propose(grid: Grid, wanted: Sequence[str] = ()) -> Proposal:
    """`wanted` names the name columns, by heading or letter, if the teacher has chosen them."""
    if len(grid.rows) > MAX_ROWS:
        raise RosterError(TOO_MANY)
    heading = _heading_with(wanted, grid.rows) or find_heading(grid.rows)
    assumed: list[str] = []
    if heading:
        above = [Entry(row) for row in grid.rows if row.line < heading.rows[0].line]
        rows = [row for row in grid.rows if row.line > heading.line]
    else:
        above, rows, heading = _take_off_titles(grid.rows)
    if not wanted:
        rows = _as_typed(rows, grid, heading, assumed)
    if not rows:
        raise RosterError(NO_NAMES)
    in_view = [row for row in rows if not row.set_aside]
    if len(in_view) > 2 * MAX_STUDENTS:
        raise RosterError(TOO_MANY)

    body = [row for row in in_view if not wording.is_footer(row.filled[0])] or rows
    columns = columns_of(body, heading)
    if wanted:
        chosen, unsure = named_columns(columns, wanted), list[str]()
    elif heading and any(column.label.part for column in columns):
        chosen, unsure = choose_by_heading(columns)
    else:
        chosen, unsure = choose_by_looks(columns, body[0])
        if heading:
            unsure = [f"No column on line {heading.line} is headed as a name."]
    places = [column.place for column in chosen]
    if heading:
        used = " and ".join(map(str, chosen))
        assumed.append(f"Names were read from under {used}, on line {heading.line}.")
    elif len(columns) > 1:
        used = " and ".join(str(place + 1) for place in places)
        assumed.append(f"There is no heading. Each name was read from column {used}, as written.")

    glue = ", " if grid.spaced_commas and not heading and not wanted else " "
    entries = [Entry(row, glue.join(filter(None, (row[at] for at in places)))) for row in rows]
    _take_off_bullets(entries)
    _judge_widths(entries, grid, heading, places)
    if mostly(kind_of(entry.name) in (Kind.NUMBER, Kind.EMAIL) for entry in entries):
        _judge_user_names(entries)  # A school's Hub knows its students by these.
        if not wanted:
            unsure[:] = ["These are numbers or e-mail addresses, where names were expected."]
    else:
        judge_rows(entries, heading, places, [c for c in columns if c not in chosen])
    _judge_above(above, heading, places, entries)
    proposal = Proposal(grid, heading, places, above + entries, assumed, unsure)
    titles = [grid.sheet, *(entry.row.text for entry in above)]
    if title := next(filter(wording.is_title_of_others, titles), None):
        unsure.append(f"By its title, “{title:.60}”, this may not be a list of students.")
    _judge_accents(proposal)
    return proposal


def _heading_with(wanted: Sequence[str], rows: Sequence[Row]) -> Heading | None:
    """The row that has the headings that the teacher named, whatever their language."""
    known = find_heading(rows)
    letters = {letter_of(place) for place in range(max(len(row.cells) for row in rows))}
    words = {folded(word) for word in wanted if word.upper() not in letters and not word.isdigit()}
    if not words or (known and words <= set(map(folded, known.labels))):
        return None
    found = (row for row in rows[:HEADING_WITHIN_ROWS] if words <= set(map(folded, row.cells)))
    return next((Heading((row,), row.cells) for row in found), None)


def _take_off_titles(rows: list[Row]) -> tuple[list[Entry], list[Row], Heading | None]:
    """With no known heading. A first row of words over numbers or addresses is one all the same."""
    start = 0
    while start < min(len(rows) - 1, HEADING_WITHIN_ROWS) and _is_title_row(rows[start:]):
        start += 1
    above, (first, *rest) = [Entry(row) for row in rows[:start]], rows[start:]
    if rest and (len(first.filled) > 1 or is_heading_word(first.text)):
        over_figures = any(
            kind_of(cell) is Kind.WORDS
            and not has_digit(cell)
            and mostly(has_digit(row[place]) or "@" in row[place] for row in rest[:20])
            for place, cell in enumerate(first.cells)
        )
        says_so = any(is_heading_word(c) or label_of(c).mentions_name for c in first.filled)
        says_so |= len(first.filled) > 1 and all(map(wording.sounds_like_no_student, first.filled))
        if over_figures or says_so or (first.bold and not rest[0].bold):
            return above, rest, Heading((first,), first.cells)
    return above, [first, *rest], None


def _is_title_row(rows: list[Row]) -> bool:
    first, *rest = rows
    if len(first.filled) > 1:
        is_narrower = not mostly(len(row.filled) == len(first.filled) for row in rest)
        return (is_narrower or first.filled[0].endswith(":")) and wording.is_title(first.filled[0])
    students = [row for row in rest[-20:] if not wording.is_footer(row.filled[0])]
    if wording.is_title(first.text):
        is_usual = mostly(wording.is_title(row.filled[0]) for row in students[-3:])
        return not is_usual and not wording.may_be_name_and_remark(first.text)
    only_digits = has_digit(first.text) and not any(has_digit(row.text) for row in students)
    is_code = " " not in first.text and not re.match(r"[^\W\d]{3}", first.text)
    return only_digits and (first.line + 1 < rest[0].line or is_code)


def _as_typed(rows: list[Row], grid: Grid, heading: Heading | None, said: list[str]) -> list[Row]:
    """In a list that was typed, a comma may part two students, or the two halves of one name."""
    only_row = rows[0].filled if len(rows) == 1 and not heading else []
    if len(only_row) > 2 and all(map(could_be_name, only_row)):
        said.append(f"Line {rows[0].line} was read as a row of names.")
        return [replace(rows[0], cells=(cell,)) for cell in only_row]
    if grid.separator != ",":
        return rows
    is_one_column = heading is not None and len(heading.labels) == 1 and grid.spaced_commas

    def is_one_name(row: Row) -> bool:
        if len(row.filled) != 2:
            return False
        return bool(SUFFIX.fullmatch(row.filled[1])) or (
            is_one_column and could_be_name(row.filled[1])
        )

    if heading and len(heading.labels) > 1:
        return rows
    if joined := next(filter(is_one_name, rows), None):
        said.append(f"A line with a comma, like “{joined.text:.60}”, was read as one name.")
    return [replace(row, cells=(row.text,)) if is_one_name(row) else row for row in rows]


def _take_off_bullets(entries: list[Entry]) -> None:
    if mostly(_BULLET.match(entry.name) for entry in entries):
        for entry in entries:
            if bullet := _BULLET.match(entry.name):
                if not wording.is_footer(entry.name):
                    entry.name = entry.name[bullet.end() :]
            elif entry.name and not wording.is_footer(entry.name):
                entry.query("has no number or bullet, as the others have")


def _judge_user_names(entries: list[Entry]) -> None:
    for entry in entries:
        if entry.row.set_aside:
            entry.query(f"is {entry.row.set_aside} in the spreadsheet")
        elif kind_of(entry.name) in (Kind.WORDS, Kind.EMPTY):
            entry.query("is unlike the others")


def _judge_widths(
    entries: list[Entry], grid: Grid, heading: Heading | None, places: list[int]
) -> None:
    for entry in entries:
        row = entry.row
        if wording.is_footer(row.filled[0]):
            continue
        if not heading:
            others = (other.row for other in entries[:20])
            if len(row.filled) > len(places) and mostly(
                len(r.filled) <= len(places) for r in others
            ):
                entry.query("and the others have different numbers of columns", keep=True)
            elif len(places) > 1 and not all(row[place] for place in places):
                entry.query("has only one part of a name", keep=True)
        elif grid.separator and any(row.cells[len(heading.labels) :]):
            entry.query("has more columns than the heading", keep=True)
        elif grid.separator == " " and len(row.cells) < len(heading.labels):
            entry.query("does not line up with the heading", keep=True)


def _judge_above(
    above: list[Entry], heading: Heading | None, places: list[int], below: list[Entry]
) -> None:
    """What stands above the list is its title, unless it reads like more of the list."""
    widths = {len(entry.row.filled) for entry in below if entry.is_student}
    alike = []
    for entry in above:
        row = entry.row
        entry.name = " ".join(filter(None, (row[place] for place in places)))
        is_plain = not wording.is_title(row.text) and not wording.title_marks(entry.name)
        is_label = label_of(entry.name).part or is_heading_word(row.filled[0])
        if is_plain and not is_label and could_be_name(entry.name) and len(row.filled) in widths:
            alike.append(entry)
    for entry in above:
        if entry in alike and (len(alike) > 1 or len(entry.row.filled) > 1):
            entry.query("is above the heading, but looks like a student")
        else:
            entry.leave_out("above the heading" if heading else "a title")


def _judge_accents(proposal: Proposal) -> None:
    is_western = proposal.grid.encoding == "cp1252"
    if garbled := next(filter(_GARBLED.search, proposal.names), None):
        proposal.unsure.append(f"The accents in “{garbled}” have been garbled. {SAVE_AS_UTF8}")
    elif is_western and (odd := next(filter(_FOREIGN.search, proposal.names), None)):
        proposal.unsure.append(
            f"The file's alphabet is unclear: one name reads “{odd}”. {SAVE_AS_UTF8}"
        )
    elif is_western and not "".join(proposal.names).isascii():
        proposal.assumed.append(
            "The file is not UTF-8, so it was read as Western European. Check the accents."
        )
