"""Whether the caller may have help just now."""

from rummy_tutor.service.callers import Role
from rummy_tutor.service.routing import Context, NotAllowed


def require_aids(ctx: Context) -> None:
    """A student cannot consult the coach on the side while playing a game with hints off."""
    if ctx.caller.role is not Role.STUDENT:
        return
    for summary in ctx.store.tables.unfinished(ctx.caller.id):
        options = ctx.store.tables.load(summary.id).options
        if options.get("aids") is False and "assignment" in options:
            raise NotAllowed(
                "This is switched off while you have an unfinished assignment without hints. "
                "Finish that game first."
            )
