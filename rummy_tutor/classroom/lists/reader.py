"""From a file to the students' names. What the reader is unsure of, the teacher must confirm."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from rummy_tutor.classroom.lists.cells import TOO_MANY, Grid, could_be_name, folded
from rummy_tutor.classroom.lists.grids import grids_of
from rummy_tutor.classroom.lists.headings import find_heading
from rummy_tutor.classroom.lists.proposal import NO_NAMES, Proposal, propose
from rummy_tutor.classroom.names import MAX_STUDENTS, RosterError
from rummy_tutor.play.files import FileError, PathLike, read_bytes

MAX_BYTES = 2_000_000
DOUBTS_SHOWN = 12
SHEETS_COMPARED = 3


class InDoubt(RosterError):
    def __init__(self, proposal: Proposal) -> None:
        doubts = proposal.doubts
        more = [f"And {len(doubts) - DOUBTS_SHOWN} more."] * (len(doubts) > DOUBTS_SHOWN)
        super().__init__("\n".join(doubts[:DOUBTS_SHOWN] + more))
        self.proposal = proposal


def read_class_list(path: PathLike, columns: Sequence[str] = (), sheet: str = "") -> Proposal:
    """A proposal that is beyond doubt. `InDoubt` carries one that would do, if it is confirmed."""
    data = read_bytes(path, MAX_BYTES)
    try:
        proposal = propose_from(data, columns, sheet)
        _require_a_class(proposal)
    except (RosterError, FileError) as error:
        raise RosterError(f"{path}: {error}") from None
    if proposal.doubts:
        raise InDoubt(proposal)
    return proposal


def propose_from(data: bytes, columns: Sequence[str] = (), sheet: str = "") -> Proposal:
    grids = grids_of(data)
    if not grids:
        raise RosterError(NO_NAMES)
    titles = [grid.sheet for grid in grids if grid.sheet]
    if sheet:
        grids = [grid for grid in grids if folded(grid.sheet) == folded(sheet)][:1]
        if not grids:
            known = f"It has {', '.join(titles)}." if titles else "It is not a workbook."
            raise RosterError(f"There is no sheet called “{sheet:.40}”. {known}")
    headed = [grid for grid in grids if find_heading(grid.rows)]
    others = (grid for grid in grids if grid not in headed)
    listing = [grid for grid in others if _count_names(grid) > bool(headed)]
    first, *rest = headed + listing or grids[:1]
    proposal = replace(propose(first, columns), sheets=titles)
    if len(rest) > SHEETS_COMPARED or not all(_has_only(proposal.names, grid) for grid in rest):
        proposal.unsure.insert(
            0,
            f"The workbook has several sheets ({', '.join(titles):.200}), and only "
            f"“{first.sheet}” was read.",
        )
    elif len(titles) > 1:
        proposal.assumed.append(f"Only the sheet “{first.sheet}” was read.")
    return proposal


def _count_names(grid: Grid) -> int:
    """Of its first rows, how many may have one. A sheet of notes has its words in lower case."""
    return sum(
        any(could_be_name(cell) and not cell.split()[-1].islower() for cell in row.filled)
        or (len(row.filled) == 1 and could_be_name(row.text) and row.text.islower())
        for row in grid.rows[:10]
    )


def _has_only(names: Sequence[str], grid: Grid) -> bool:
    """Whether a sheet names nobody else, as with one for each term."""
    if len(grid.rows) < MAX_STUDENTS // 5:
        with suppress(RosterError):
            other = propose(grid)
            return set(other.names) == set(names)
    return False


def _require_a_class(proposal: Proposal) -> None:
    if not proposal.names:
        raise RosterError(" ".join(proposal.doubts[:3]) or NO_NAMES)
    if len(proposal.names) > MAX_STUDENTS:
        raise RosterError(TOO_MANY)
    if twins := proposal.twins():
        listed = "; ".join(
            f"{same[0].name} (lines {' and '.join(str(entry.row.line) for entry in same[:5])})"
            for same in twins[:10]
        )
        raise RosterError(
            " ".join([*proposal.unsure, f"The same name appears more than once: {listed}."])
            + " If they are different students, add an initial or a number to tell them apart."
        )
