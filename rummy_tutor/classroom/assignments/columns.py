"""Each assignment's columns in the class's results."""

from rummy_tutor.classroom.assignments.progress import AssignmentProgress, Mark, class_progress
from rummy_tutor.classroom.sheet import Cell
from rummy_tutor.store.store import Store


def assignment_columns(store: Store) -> dict[str, dict[int, Cell]]:
    """Headings start with the assignment's number, since two may share a title."""
    columns: dict[str, dict[int, Cell]] = {}
    for assignment in reversed(store.assignments.all()):
        with store.db.transaction():
            everyone = class_progress(store, assignment)
        for who, progress in everyone.items():
            for name, value in _cells(progress).items():
                heading = f"A{assignment.id} {assignment.title}: {name}"
                columns.setdefault(heading, {})[who] = value
    return columns


def _cells(progress: AssignmentProgress) -> dict[str, Cell]:
    assignment = progress.assignment
    cells: dict[str, Cell] = {"status": progress.status + " late" * progress.is_late}
    if assignment.exercises:
        cells |= {
            f"right of {len(assignment.exercises)}": progress.right,
            "right first time": progress.count(Mark.FIRST),
            "right with help": progress.count(Mark.HELPED),
            "attempts": progress.attempts,
        }
    if assignment.kind == "game":
        finished = progress.finished_games
        cells |= {
            "first game's points": finished[0].points if finished else None,
            "lowest points": min((game.points or 0 for game in finished), default=None),
            "hints and undos": sum(game.hints + game.undos for game in progress.games),
            "attempts": progress.attempts,
        }
    return cells
