"""The small `classroom` part that every page carries in a class, whatever else it shows.

It is worked out with every page, and again when the topic "class" or the student's own topic is
touched. So a hook makes an indexed query or two, and imports nothing heavy.
"""

from collections.abc import Callable

from rummy_tutor.service.callers import Role
from rummy_tutor.service.routing import Context, Page
from rummy_tutor.service.student.table_call import call_to_table
from rummy_tutor.service.student.teacher_calls import call_to_assignment, call_to_presentation

# Each may set part["follow"] = {address, key}, or append {text, address, label} to part["notices"].
STUDENT_HOOKS: list[Callable[[Context, Page], None]] = [
    call_to_presentation,
    call_to_table,
    call_to_assignment,
]


def class_part(ctx: Context) -> Page:
    settings = ctx.store.school_class.get()
    part: Page = {
        "role": ctx.caller.role.value,
        "name": ctx.caller.name,
        "paused": settings.paused,
        "can_sign_out": bool(ctx.caller.token),
    }
    if ctx.caller.role is Role.TEACHER:
        is_presenting = ctx.store.presentations.current() is not None
        return part | {"projector": settings.projector, "presenting": is_presenting}
    student = ctx.store.students.get(ctx.caller.id)
    part |= {"hand_raised": bool(student and student.hand_raised), "follow": None, "notices": []}
    for hook in STUDENT_HOOKS:
        hook(ctx, part)
    return part
