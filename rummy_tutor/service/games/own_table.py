"""A table at which the caller is the only person, and the help that it allows."""

from typing import Literal

from rummy_tutor.engine.view import View
from rummy_tutor.service.routing import Context, NotAllowed
from rummy_tutor.store.sittings import SHARED
from rummy_tutor.store.tables import Table


def seated(ctx: Context, table_id: int) -> tuple[Table, View]:
    """The table as the caller sees it: of several seats, from the one that acts or last did."""
    table = ctx.store.tables.load(table_id)
    own = [seat for seat, learner in table.seats.items() if learner == ctx.caller.id]
    # Undo and hints would be unfair to other people, so their tables have a page of their own.
    if not own or len(own) < len(table.seats) or table.kind == SHARED:
        raise NotAllowed("This game belongs to someone else.")
    game = table.game
    seat = game.waiting_on
    if seat not in own:
        seat = next((actor for actor, _ in reversed(game.log) if actor in own), own[0])
    return table, game.view(seat)


def has_aids(table: Table) -> bool:
    return table.options.get("aids") is not False


def may_review(table: Table) -> bool:
    """Without aids, the review waits for the end of the game."""
    return has_aids(table) or table.game.over


def use_aid(table: Table, kind: Literal["hints", "undos"]) -> None:
    """Count it in the table's options, which the caller saves; or refuse it."""
    if not has_aids(table):
        raise NotAllowed("This game is played without help: no hints, move list or undo.")
    table.options[kind] = table.options.get(kind, 0) + 1
