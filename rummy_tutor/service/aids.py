"""Whether the caller may have help just now.

Three things take it from a student: an assignment with hints off, until they finish it or hand it
in, a shared table with hints off, and the teacher's question, until its answer is revealed.
"""

from rummy_tutor.classroom.assignments.progress import progress_of
from rummy_tutor.service.callers import Role
from rummy_tutor.service.routing import Context, NotAllowed
from rummy_tutor.store.assignments import Assignment

_WAIT = "Your teacher is asking the class a question. This opens again when the answer is shown."


def require_aids(ctx: Context) -> None:
    """For whatever would let a student put cards of their own choosing before the coach."""
    if ctx.caller.role is not Role.STUDENT:
        return
    if _asked_about(ctx) is not None:
        raise NotAllowed(_WAIT)
    sitting = ctx.store.sittings.open()
    if sitting and not sitting.terms.hints:
        seated = ctx.store.sittings.latest_table_of(ctx.caller.id, sitting.id)
        if seated and not seated.finished:
            raise NotAllowed("This is switched off while you play at a table without hints.")
    for assignment in ctx.store.assignments.without_hints(ctx.caller.id):
        if progress_of(ctx.store, assignment, ctx.caller.id).is_under_way:
            raise _switched_off(assignment)


def require_aids_at(ctx: Context, key: str) -> None:
    """For the hints and the solution of one exercise, at whatever address it was opened."""
    require_not_asked(ctx, key)
    for assignment in _barring(ctx, key):
        raise _switched_off(assignment)


def open_exercise(ctx: Context, key: str) -> bool:
    """Whether it may be shown with its aids. Seeing one with hints off starts its assignment."""
    require_not_asked(ctx, key)
    barring = _barring(ctx, key)
    for assignment in barring:
        ctx.store.assignments.start(assignment.id, ctx.caller.id)
    return not barring


def require_not_asked(ctx: Context, key: str) -> None:
    """What the class is being asked cannot be tried out, or read on, at its own address."""
    if ctx.caller.role is Role.STUDENT and _deal(key) == _deal(_asked_about(ctx) or ""):
        raise NotAllowed(_WAIT)


def _asked_about(ctx: Context) -> str | None:
    shown = ctx.store.presentations.current()
    return shown.asked_about if shown and shown.is_unanswered else None


def _barring(ctx: Context, key: str) -> list[Assignment]:
    if ctx.caller.role is not Role.STUDENT:
        return []
    return [
        assignment
        for assignment in ctx.store.assignments.without_hints(ctx.caller.id)
        for exercise in assignment.exercises
        if _deal(exercise) == _deal(key)
        and not progress_of(ctx.store, assignment, ctx.caller.id).pass_at(exercise)
    ]


def _deal(key: str) -> str:
    """A drill's other picks come from the same deals, so they would give it away."""
    return key.rpartition("-")[0] if key.startswith("drill/") else key


def _switched_off(assignment: Assignment) -> NotAllowed:
    return NotAllowed(
        f"This is switched off while you work on “{assignment.title}”, which has no hints. "
        "To have it back, finish that assignment or hand it in, under “My class”."
    )
