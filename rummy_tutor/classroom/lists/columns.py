"""Which columns hold the students' names, and whether any other might."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from rummy_tutor.classroom.lists.cells import (
    Kind,
    Row,
    could_be_name,
    folded,
    has_digit,
    kind_of,
    letter_of,
    mostly,
    mostly_one_word,
    words_of,
)
from rummy_tutor.classroom.lists.headings import Heading, Label, label_of
from rummy_tutor.classroom.names import RosterError

ROWS_SAMPLED = 100
_USER_NAME = re.compile(r"[^\s._]+[._][a-z]\S*")
# The ways to make a name, best first, each in the order in which its parts are joined.
_WAYS = (
    ("first", "middle", "last"),
    ("called", "last"),
    ("full", "last"),
    ("person", "last"),
    ("first", "full"),  # In German, French and Dutch, "name" beside "first name" is the surname.
    ("first", "person"),
    ("full",),
    ("person",),
    ("first",),
    ("called",),
    ("last",),
)


@dataclass(frozen=True)
class Column:
    place: int
    heading: str
    cells: Sequence[str]

    @cached_property
    def label(self) -> Label:
        return label_of(self.heading)

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if kind_of(cell) is not Kind.EMPTY]

    @property
    def holds_words(self) -> bool:
        return bool(self.filled) and not mostly(kind_of(c) is not Kind.WORDS for c in self.filled)

    @cached_property
    def holds_names(self) -> bool:
        """A column of teams or towns repeats itself."""
        is_varied = len(set(self.filled)) * 2 > len(self.filled)
        return is_varied and mostly(map(could_be_name, self.filled))

    def __str__(self) -> str:
        return f"“{self.heading:.40}”" if self.heading else f"column {letter_of(self.place)}"


Choice = tuple[list[Column], list[str]]  # The columns, and the doubts about them.


def columns_of(rows: Sequence[Row], heading: Heading | None) -> list[Column]:
    sample = rows[:: len(rows) // ROWS_SAMPLED + 1]
    width = max((len(row.cells) for row in [*rows, *(heading.rows if heading else ())]), default=0)
    return [
        Column(place, heading[place] if heading else "", [row[place] for row in sample])
        for place in range(width)
    ]


def named_columns(columns: Sequence[Column], wanted: Sequence[str]) -> list[Column]:
    """Each is a heading or a letter. A heading wins, unless it is a single letter itself."""
    chosen = []
    for word in wanted:
        headed = [c for c in columns if c.heading and folded(c.heading) == folded(word)]
        lettered = [c for c in columns if word.upper() in (letter_of(c.place), str(c.place + 1))]
        found = (lettered or headed) if len(word) == 1 else (headed or lettered)
        if len(found) > 1:
            letters = " or ".join(letter_of(column.place) for column in found)
            raise RosterError(f"Several columns are headed “{word}”. Give a letter: {letters}.")
        if not found:
            known = [f"{letter_of(c.place)} ({c.heading or c.filled[0]:.30})" for c in columns
                     if c.heading or c.filled]  # fmt: skip
            raise RosterError(f"There is no column “{word:.40}”. It has {', '.join(known[:20])}.")
        chosen += [column for column in found if column not in chosen]
    return chosen


def choose_by_heading(columns: Sequence[Column]) -> Choice:
    headed = [column for column in columns if column.label.part]
    usable = [column for column in headed if column.holds_words]
    chosen = _best_way(usable)
    if not chosen:
        guess = [c for c in columns if c.holds_names and not c.label.is_explained][:2] or headed[:1]
        return guess, [f"What stands under {headed[0]} does not look like names."]
    students_own = _best_way([column for column in usable if column.label.of_student])
    if students_own and not all(_adds_nothing(column, chosen) for column in students_own):
        chosen = students_own

    doubts = []
    is_half = len(chosen) == 1 and mostly_one_word(chosen[0].cells)
    for other in columns:
        if other in chosen or not _may_matter(other, chosen, is_half):
            continue
        doubts.append(
            f"There are two columns that could hold the name: {chosen[0]} in column "
            f"{letter_of(chosen[0].place)} and {other} in column {letter_of(other.place)}."
            if other.label.part == chosen[0].label.part
            else f"There seem to be names in {other} too, such as “{other.filled[0]:.40}”."
        )
        if is_half and len(chosen) == 1 and not other.label.part and mostly_one_word(other.cells):
            chosen = [other, *chosen] if chosen[0].label.part == "last" else [*chosen, other]
    return chosen, doubts or _doubts_of_fit(chosen)


def choose_by_looks(columns: Sequence[Column], first: Row) -> Choice:
    """With no heading: the one or two columns of words, where the rest plainly hold none."""
    full = [column for column in columns if mostly(column.cells)] or [
        c for c in columns if c.filled
    ]
    wordy = [c for c in full if not mostly(has_digit(cell) or "@" in cell for cell in c.filled)]
    named = [column for column in wordy if column.holds_names]
    halves = [column for column in named if mostly_one_word(column.cells)]
    if len(full) == 1 or (len(wordy) == 1 and named):
        return wordy or full, []
    is_pair = len(halves) >= 2 and halves[:2] == named[:2]
    guess = halves[:2] if is_pair else (named or wordy or full)[:1]
    if is_pair and len(wordy) == 2 and len(guess[0].cells) > 1:
        return guess, []
    return guess, [f"It is unclear which part of line {first.line} (“{first.text:.60}”) is a name."]


def _best_way(columns: Sequence[Column]) -> list[Column]:
    by_part = {column.label.part: column for column in reversed(columns)}
    for way in _WAYS:
        if all(part in by_part for part in way if part != "middle"):
            parts = [by_part[part] for part in way if part in by_part]
            # "Name" may hold the whole of it, though "Surname" stands beside it.
            whole = (c for c in parts if all(_is_within(other, [c]) for other in parts))
            return [column] if (column := next(whole, None)) else parts
    return []


def _may_matter(other: Column, chosen: Sequence[Column], is_half: bool) -> bool:
    label = other.label
    if label.is_explained or not other.filled:
        return False
    if label.part or label.mentions_name:
        return mostly(map(could_be_name, other.filled)) and not _adds_nothing(other, chosen)
    if not other.holds_names or not mostly(other.cells) or _is_within(other, chosen):
        return False
    if is_half:
        return True
    # Whole names under an unknown heading may be the children of those chosen.
    is_capitalised = mostly(cell.split()[-1][0].isupper() for cell in other.filled)
    return is_capitalised and not mostly_one_word(other.cells) and not chosen[0].label.of_student


def _doubts_of_fit(chosen: Sequence[Column]) -> list[str]:
    parts = [column.label.part for column in chosen]
    if parts == ["last"]:
        return [f"Only surnames were found, under {chosen[0]}."]
    for column in chosen:
        is_whole = column.label.part in ("full", "person") and not mostly_one_word(column.cells)
        if len(chosen) > 1 and is_whole:
            return [f"{column} may hold the whole name by itself."]
        if mostly(_USER_NAME.fullmatch(cell) for cell in column.filled):
            return [f"What stands under {column} does not look like names."]
    return []


def _adds_nothing(column: Column, chosen: Sequence[Column]) -> bool:
    """Whether it names the same people again, as "Full name" does beside its two parts."""
    if _is_within(column, chosen):
        return True
    return len(chosen) > 1 and all(_is_within(part, [column]) for part in chosen)


def _is_within(column: Column, others: Sequence[Column]) -> bool:
    rows = zip(column.cells, *(other.cells for other in others), strict=True)
    return all(words_of(cell) <= words_of(" ".join(rest)) for cell, *rest in rows if any(rest))
