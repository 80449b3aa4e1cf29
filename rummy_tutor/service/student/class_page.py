"""A student's own page in a class: what there is to do, in sections."""

import time
from collections.abc import Callable

from rummy_tutor.service.callers import Role
from rummy_tutor.service.routing import Context, Go, NotAllowed, Outcome, Page, Route
from rummy_tutor.service.shapes.assignment_data import own_assignments
from rummy_tutor.service.student.table_call import last_table
from rummy_tutor.service.watching import class_topics

route = Route("class", "class", roles={Role.STUDENT, Role.TEACHER})

# Each gives its section's data, or None if it has nothing to show. They are drawn in this order,
# by the components of the same names in the front end's pages/class/sections.ts.
SECTIONS: dict[str, Callable[[Context], Page | None]] = {
    "assignments": own_assignments,
    "table": last_table,
}


@route.show
def show(ctx: Context) -> Page | Go:
    if ctx.caller.role is Role.TEACHER:
        return Go("teach")
    sections = {name: section(ctx) for name, section in SECTIONS.items()}
    return {
        "title": "My class",
        "class_name": ctx.store.school_class.get().name,
        "sections": [{"name": name, "data": data} for name, data in sections.items() if data],
        "live": class_topics(ctx.caller),
    }


@route.action
def raise_hand(ctx: Context, raised: bool) -> None:
    if ctx.caller.role is not Role.STUDENT:
        raise NotAllowed("Only a student can raise a hand.")
    ctx.store.students.change(ctx.caller.id, hand_raised=time.time() if raised else None)


@route.action
def sign_out(ctx: Context) -> Outcome:
    ctx.store.sessions.close(ctx.caller.token)
    ctx.store.presence.leave(ctx.caller.id)
    return Go("", token="")
