"""A game against computer players, or with one person playing several seats."""

from rummy_tutor.play.house.names import edition
from rummy_tutor.service.games import own_table
from rummy_tutor.service.games.own_table import OwnTable, may_review
from rummy_tutor.service.home.reference import ReferenceData, reference_page
from rummy_tutor.service.routing import Context, Route
from rummy_tutor.wire.playing import PlayData

route = Route("game", "table/{table_id}")
reference = Route("table-rules", "table/{table_id}/rules")


class GameData(PlayData):
    rules: str
    coached: bool  # A game of the course, in which the coach cannot be switched off.
    back: str | None  # The course's address, for such a game.
    can_review: bool


@own_table.actions.on(route)
def seated(ctx: Context, table_id: int) -> OwnTable:
    return OwnTable(ctx, ctx.load_table(table_id))


@route.show
def show(ctx: Context, table_id: int) -> GameData:
    own = seated(ctx, table_id)
    table = own.table
    return {
        **own.shown(),
        "rules": edition(table.game.rules),
        "coached": table.options.get("coach") == "comments",
        "back": table.options.get("back"),
        "can_review": bool(table.game.state.scores) and may_review(table),
    }


@reference.show
def show_rules(ctx: Context, table_id: int) -> ReferenceData:
    """The drawer's data: this table's own rules, which may be house rules."""
    return reference_page(seated(ctx, table_id).table.game.rules)
