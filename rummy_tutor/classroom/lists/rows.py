"""Which rows are students. One that is unlike the others is doubted, whatever it says."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from statistics import fmean

from rummy_tutor.classroom.lists import wording
from rummy_tutor.classroom.lists.cells import (
    EMAIL,
    Kind,
    Row,
    could_be_name,
    has_digit,
    kind_of,
    mostly,
    words_of,
)
from rummy_tutor.classroom.lists.columns import Column
from rummy_tutor.classroom.lists.headings import Heading, is_heading_word, names_someone_else
from rummy_tutor.classroom.names import MAX_NAME_CHARACTERS, name_key

COLUMNS_COMPARED = 30
SUFFIX = re.compile(r"(Jr|Sr|II|III|IV)\.?")
_NO_VALUE = re.compile(r"#(N/A|REF!|NAME\?|VALUE!|ERROR!)|N/A|NULL|NaN")
_MORE_THAN_A_NAME = re.compile(r"\d.* .* | .*\d.* | .* .*\d| [-–—] ")
_CANVAS_TEST_LOGIN = re.compile(r"[0-9a-f]{40}")


@dataclass
class Entry:
    row: Row
    name: str = ""
    is_student: bool = True
    left_out_as: str = ""  # Why, when that is beyond doubt.
    doubt: str = ""  # It follows "Line 7 ".

    def leave_out(self, what: str) -> None:
        self.is_student, self.left_out_as = False, what

    def query(self, doubt: str, *, keep: bool = False) -> None:
        self.is_student, self.doubt = keep and self.is_student, self.doubt or doubt


def judge_rows(
    entries: Sequence[Entry], heading: Heading | None, named: Sequence[int], others: list[Column]
) -> None:
    """Mark each entry below the heading. `others` are the columns that are not `named`."""
    is_gradebook = bool(heading and heading.is_gradebook) or any(
        wording.is_gradebooks_own(entry.name) for entry in entries[:3]
    )
    others = [c for c in others if c.place < COLUMNS_COMPARED or c.label.is_standing]
    del others[2 * COLUMNS_COMPARED :]
    for entry in entries:
        _judge_alone(entry, heading, is_gradebook)
    usual = _usual_kinds([entry for entry in entries if entry.is_student and entry.name], others)
    # A gradebook lists only students, and each has an id. Their other cells may be anything.
    is_trusted = is_gradebook and any(each.identifies for each in usual)
    if is_trusted:
        usual = [each for each in usual if each.identifies]
        for entry in takewhile(lambda entry: not _is_identified(entry.row, usual), entries):
            if heading and heading.is_gradebook and entry.is_student and "," not in entry.name:
                entry.leave_out("the gradebook's own")
    for entry in _students(entries):
        _judge_name(entry, usual, is_trusted)
    _judge_standing(_students(entries), others, is_trusted)
    if not is_trusted:
        _judge_other_cells(_students(entries), usual)
        _judge_addresses(_students(entries), usual)
        _judge_tables(entries, usual)
    _judge_wording(_students(entries), usual)
    _judge_edges(entries, heading, named, usual)
    _judge_sums(_students(entries), usual)
    _judge_repeats(_students(entries), usual)


@dataclass(frozen=True)
class _Usual:
    """The kind of cell that most students have in a column."""

    column: Column
    kind: Kind

    @property
    def identifies(self) -> bool:
        return self.kind is Kind.EMAIL or self.column.label.is_identifier

    @property
    def is_marks(self) -> bool:
        return self.kind is Kind.NUMBER and not self.identifies

    def fits(self, row: Row) -> bool:
        cell = row[self.column.place]
        kind = kind_of(cell)
        if self.column.label.is_identifier and self.kind is not Kind.NUMBER:
            return kind is not Kind.EMPTY  # User names are of every kind.
        return kind is self.kind or (self.kind in (Kind.NUMBER, Kind.CODE) and has_digit(cell))


def _students(entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.is_student]


def _usual_kinds(entries: list[Entry], others: list[Column]) -> list[_Usual]:
    found = []
    for column in others if entries else ():
        kinds = Counter(kind_of(entry.row[column.place]) for entry in entries)
        kinds.pop(Kind.EMPTY, None)
        if kinds:
            usual = _Usual(column, kinds.most_common(1)[0][0])
            if sum(usual.fits(entry.row) for entry in entries) * 2 >= len(entries):
                found.append(usual)
    return found


def _is_identified(row: Row, usual: list[_Usual]) -> bool:
    return any(each.fits(row) for each in usual if each.identifies)


def _judge_alone(entry: Entry, heading: Heading | None, is_gradebook: bool) -> None:
    row, name = entry.row, entry.name
    if heading and any(row.filled == above.filled for above in heading.rows):
        entry.leave_out("the heading again")
    elif _is_footer(entry):
        entry.leave_out("not a student")
    elif is_gradebook and (
        wording.is_gradebooks_own(name) or any(map(_CANVAS_TEST_LOGIN.fullmatch, row.cells[:6]))
    ):
        entry.leave_out("the gradebook's own")
    elif row.set_aside and name:
        entry.query(f"is {row.set_aside} in the spreadsheet")


def _is_footer(entry: Entry) -> bool:
    if "@" in entry.row.text and could_be_name(entry.name):
        return False  # Antal is a first name too.
    label = entry.name if could_be_name(entry.name) else entry.row.filled[0]
    return wording.is_footer(entry.name) or wording.is_footer(label)


def _judge_name(entry: Entry, usual: list[_Usual], is_gradebook: bool) -> None:
    row, name = entry.row, entry.name
    if not name:
        has_details = any(each.fits(row) for each in usual if not each.is_marks)
        if has_details or (not is_gradebook and any(map(could_be_name, row.filled))):
            entry.query("has nothing where a name should be")
        else:
            entry.leave_out("it has no name")
    elif kind_of(name) in (Kind.NUMBER, Kind.EMPTY, Kind.EMAIL) or _NO_VALUE.fullmatch(name):
        entry.query(f"has “{name:.40}” where a name should be")
    elif "@" in name and EMAIL.search(name):
        entry.name = " ".join(EMAIL.sub("", name).split()).strip(",;-– ")
        entry.query("has an e-mail address in the name", keep=bool(entry.name))
    elif "\n" in name:
        entry.name = name.replace("\n", " ")
        entry.query("has a line break in the name", keep=True)
    elif re.search(r"[;|]|,.*,.*,|\w\s?/\s?\w| (&|and|och) ", name):
        entry.query("may hold more than one name", keep=True)
    elif is_gradebook and usual and not _is_identified(row, usual):
        entry.query("has no id or e-mail address, as the others have", keep=" " in name)
    if entry.is_student and len(entry.name) > MAX_NAME_CHARACTERS:
        entry.doubt = ""
        entry.query(f"is too long for a name (the limit is {MAX_NAME_CHARACTERS} characters)")


def _judge_standing(entries: list[Entry], others: list[Column], is_gradebook: bool) -> None:
    """Staff, and those who have left, are often told apart by just one cell."""
    has_contacts = any(names_someone_else(c.heading) and c.holds_names for c in others)
    for column in others:
        label = column.label
        if not label.is_standing and (is_gradebook or names_someone_else(column.heading)):
            continue
        values = Counter(entry.row[column.place] for entry in entries)
        worded = [value for value in values if len(value) < 60 and kind_of(value) is Kind.WORDS]
        out = set(filter(wording.says_not_in_class, worded))
        is_mostly_out = mostly(value in out for value in values.elements())
        if has_contacts and (is_mostly_out or "relation" in column.heading.lower()):
            continue  # "Mother" and "Father" are said of the contacts.
        normal = set(filter(wording.says_in_class, worded))
        is_known = bool(normal)
        for value, count in values.most_common(1):
            is_rule = count * 4 >= len(entries) * 3 and value in worded and len(value) > 3
            if (
                not normal
                and not out
                and (label.is_standing or (is_rule and not label.is_explained))
            ):
                normal = {value}
        for entry in entries:
            value = entry.row[column.place]
            if value in out or (normal and value not in normal):
                said = f"“{value:.30}”" if value else "nothing"
                keep = len(out) == len(values) or not (is_known or value in out or "" in normal)
                entry.query(f"has {said} in {column}", keep=keep)


def _judge_other_cells(entries: list[Entry], usual: list[_Usual]) -> None:
    details = [each for each in usual if not each.is_marks]
    # One missing address or mark is ordinary. A missing id or class is not.
    telling = [
        each
        for each in details
        if each.column.label.is_identifier or len(set(each.column.filled)) <= 2 < len(entries)
    ]
    for entry in entries:
        lacking = [each for each in details if not each.fits(entry.row)]
        lacks_most = len(lacking) >= 2 and len(lacking) * 2 >= len(details)
        odd = [each for each in telling if each in lacking and _is_solid(each)]
        if lacks_most or odd:
            where = (odd or lacking)[0].column
            entry.query(f"is unlike the others in {where}", keep=len(lacking) < len(details))


def _is_solid(usual: _Usual) -> bool:
    """Not a column of ticks, or of remarks, which many rows leave empty."""
    column = usual.column
    is_tick = usual.kind is Kind.WORDS and mostly(len(cell) < 4 for cell in column.filled)
    return len(column.filled) * 3 >= len(column.cells) * 2 and not is_tick


def _judge_addresses(entries: list[Entry], usual: list[_Usual]) -> None:
    """Schools give staff another form of address than students: no number, or another domain."""
    for column in (each.column for each in usual if each.kind is Kind.EMAIL):
        found = [(e, m) for e in entries if (m := EMAIL.fullmatch(e.row[column.place].lower()))]
        forms = [(match[1], has_digit(match[0].partition("@")[0])) for _, match in found]
        if len(forms) < 4 or re.search(r"(?i)parent|guardian|contact", column.heading):
            continue
        (domain, numbered), count = Counter(forms).most_common(1)[0]
        for (entry, _), form in zip(found, forms, strict=True):
            is_schools = form[0].split(".")[-2:] == domain.split(".")[-2:]
            differs = form[0] != domain or (numbered and not form[1])
            if is_schools and differs and count * 3 >= len(forms) * 2:
                entry.query("has another form of e-mail address than the others", keep=True)


def _judge_tables(entries: Sequence[Entry], usual: list[_Usual]) -> None:
    """The heading comes again on each page of a report, but also above another class."""
    again = (at for at, entry in enumerate(entries) if entry.left_out_as == "the heading again")
    place = next(again, 0)
    for column in (each.column for each in usual):
        above, below = (
            {entry.row[column.place] for entry in _students(part)}
            for part in (entries[:place], entries[place:])
        )
        if len(above) == len(below) == 1 and above != below:
            for entry in _students(entries[place:]):
                entry.query(f"is in a second table, which differs in {column}", keep=True)


def _judge_wording(entries: list[Entry], usual: list[_Usual]) -> None:
    def oddities(entry: Entry) -> Iterator[str]:
        name = entry.name
        if kind_of(name) is Kind.CODE and name[0].isdigit():
            yield "does not look like a name"
        if entry.row.bold:
            yield "is in bold, as a title or a total would be"
        if re.search(r" \(|\*$| [-–—] [a-z]", name) and not _is_identified(entry.row, usual):
            yield "has a remark beside the name"
        if "," in name and not SUFFIX.fullmatch(name.rpartition(", ")[2]):
            yield "has a comma, which the other names have not"

    found = [(entry, list(oddities(entry))) for entry in entries]
    counts = Counter(oddity for _, odd in found for oddity in odd)
    for entry, odd in found:
        name = entry.name
        if wording.sounds_like_no_student(name) or is_heading_word(name):
            is_marked = ":" in name or has_digit(name) or not _is_identified(entry.row, usual)
            if is_marked or not wording.is_title(name):
                entry.query("does not sound like a student")
        for oddity in odd:
            if counts[oddity] * 2 <= len(entries):
                entry.query(oddity, keep="name" in oddity and "look" not in oddity)
    for pattern, doubt in (
        (r"^\S+ [^,]+, \S+ .+$", "may hold more than one name"),
        (_MORE_THAN_A_NAME, "seems to hold more than a name"),
    ):
        matching = [entry for entry in entries if re.search(pattern, entry.name)]
        if len(matching) * 2 > len(entries):
            matching[0].query(doubt, keep=True)


def _judge_edges(
    entries: Sequence[Entry], heading: Heading | None, named: Sequence[int], usual: list[_Usual]
) -> None:
    """Titles and totals stand first, last or after a gap, so less will do to doubt a row there."""
    students = _students(entries)
    if len(students) < 3:
        return
    after_gap = [b for a, b in pairwise(entries) if b.row.line > a.row.line + 1 and b.is_student]
    marks = {id(entry): wording.title_marks(entry.name) for entry in students}
    mark_counts = Counter(mark for each in marks.values() for mark in each)
    twins = Counter(name_key(entry.name.rstrip("0123456789")) for entry in students)
    single = sum(len(words_of(entry.name)) == 1 for entry in students)

    few = len(students) // 3
    details = [each for each in usual if not each.is_marks or heading is None]

    def is_bare(entry: Entry, of: list[_Usual] = usual) -> bool:
        return bool(of) and not any(each.fits(entry.row) for each in of)

    def is_oddly_named(entry: Entry) -> bool:
        if _is_identified(entry.row, usual):
            return False
        if len(named) > 1 and not all(entry.row[place] for place in (named[0], named[-1])):
            return True
        # Chinese, Japanese and Korean names are written without a space.
        is_lone_word = len(words_of(entry.name)) == 1 and entry.name[0] < "\u2e80"
        if is_lone_word and single * 2 < len(students) > 3 and (usual or single <= few):
            return True
        if single == len(students) - 1 > 2 and not is_lone_word and entry is students[0]:
            has_initial = re.search(r" [^\W\d]\.?$", entry.name)
            return not usual and heading is None and not has_initial
        is_twin = twins[name_key(entry.name.rstrip("0123456789"))] > 1
        is_marked = any(mark_counts[mark] <= few for mark in marks[id(entry)])
        return is_marked and not is_twin and (not details or is_bare(entry, details))

    first, second, last = students[0], students[1], students[-1]
    is_plain = not usual and len(named) == 1
    titles = [e for e in after_gap if e is not first and (is_bare(e) or is_oddly_named(e))]
    if is_bare(first):
        titles += filter(is_bare, students)  # Each group may have a title like the first's.
    # Directly under a lone heading, the teacher has said where the names begin.
    elif ((heading is None or not is_plain) and is_oddly_named(first)) or (
        heading is None and is_plain and after_gap == [second]
    ):
        titles.append(first)
    for entry in titles:
        entry.query("stands out, and could be a title or a student")
    if after_gap == [last] and not usual and len(students) > 3:
        last.query("stands apart from the others", keep=True)
    for entry in reversed(students[2:]):
        if not (is_oddly_named(entry) or is_bare(entry, details)):
            break
        is_note = is_oddly_named(entry) and bool(usual or marks[id(entry)])
        entry.query("is unlike the others, and could be a total or a note", keep=not is_note)
    for above, entry in pairwise(entries):
        is_late = above.left_out_as == "not a student" and entry is not first and entry.is_student
        if is_late and not _is_identified(entry.row, usual):
            entry.query("comes after a total or a footer", keep=not is_oddly_named(entry))


def _judge_sums(entries: list[Entry], usual: list[_Usual]) -> None:
    """A total or an average shows itself by its figure, whatever it is called."""
    if len(entries) < 4 or _is_identified(entries[-1].row, usual):
        return
    for column in (each.column for each in usual if each.is_marks):
        cells = [entry.row[column.place].replace(",", ".") for entry in entries]
        if all(re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", cell) for cell in cells):
            *marks, last = map(float, cells)
            is_mean = abs(last - fmean(marks)) < 0.051 and not last.is_integer()
            if (is_mean and last not in marks) or (last == sum(marks) > max(marks)):
                entries[-1].query(f"has the total or the average of {column}")


def _judge_repeats(entries: list[Entry], usual: list[_Usual]) -> None:
    """Some systems give a student a row for each guardian or course."""
    ids = [each.column.place for each in usual if each.identifies][:1]
    seen: dict[tuple[str, ...], int] = {}
    for entry in entries if ids else ():
        key = name_key(entry.name), entry.row[ids[0]]
        if key[1] and seen.setdefault(key, entry.row.line) != entry.row.line:
            entry.query(f"has the student of line {seen[key]} again")
