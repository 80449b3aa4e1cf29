"""An assignment as both the teacher's and the students' pages describe it."""

import time

from rummy_tutor.classroom.assignments.due_dates import due_words
from rummy_tutor.classroom.assignments.progress import Progress, progress_of
from rummy_tutor.service.routing import Context, NotFound, Page
from rummy_tutor.store.assignments import AssignedGame, Assignment

_KINDS = {"lesson": "Lesson", "sample": "Sample round", "drills": "Drills", "game": "Game"}


def assignment_numbered(ctx: Context, number: int) -> Assignment:
    assignment = ctx.store.assignments.get(number)
    if assignment is None:
        raise NotFound("There is no such assignment. It may have been deleted.")
    return assignment


def summary(assignment: Assignment) -> Page:
    """Its shape is frontend/pages/assignment/types.ts."""
    due = assignment.due
    return {
        "id": assignment.id,
        "title": assignment.title,
        "kind": _KINDS[assignment.kind],
        "exercises": len(assignment.exercises),
        "hints": assignment.hints,
        "due": due_words(due),
        "overdue": bool(due and due.timestamp() < time.time()),
        "closed": assignment.closed is not None,
    }


def standing(progress: Progress) -> Page:
    return {"status": progress.status.value, "right": progress.right, "late": progress.is_late}


def game_data(progress: Progress, game: AssignedGame) -> Page:
    return {
        "table": game.table_id,
        "is_over": game.is_over,
        "points": game.points,
        "counts": game in progress.finished_games,
        "hints": game.hints,
        "undos": game.undos,
    }


def own_assignments(ctx: Context) -> Page | None:
    """The section of a student's class page: what is still to do, by due date, then the rest."""
    listed = [progress_of(ctx.store, each, ctx.caller.id) for each in ctx.store.assignments.all()]
    to_do = [each for each in listed if not (each.finished or each.has_ended)]
    to_do.sort(key=_urgency)
    rows = {
        "to_do": to_do,
        "past": [each for each in listed if not any(each is other for other in to_do)],
    }
    data = {
        name: [summary(each.assignment) | standing(each) for each in group]
        for name, group in rows.items()
    }
    return data if listed else None


def _urgency(progress: Progress) -> tuple[float, int]:
    due = progress.assignment.due
    return due.timestamp() if due else float("inf"), progress.assignment.id
