"""The coach at the learner's elbow: it grades a move, and comments on it or holds it back."""

from typing import Literal

from rummy_tutor.coach.comments import Comment, comment_on
from rummy_tutor.coach.tact import is_serious, tactful, topic_of
from rummy_tutor.engine.moves import DRAW, Move
from rummy_tutor.engine.view import View, view_of
from rummy_tutor.service.games import game_mistakes
from rummy_tutor.service.games.own_table import has_aids, use_aid
from rummy_tutor.service.routing import Context, Page
from rummy_tutor.store.tables import Table
from rummy_tutor.wire.advice import comment_data, in_hindsight
from rummy_tutor.wire.table import in_sentences

Coaching = Literal["off", "comments", "stop"]
REMARKS_KEPT = 30


def coach_move(ctx: Context, table: Table, view: View, move: Move, coaching: Coaching) -> Page:
    """For a legal move not yet made: a `warning` instead of it, a `comment` on it, or nothing.

    A drawn card should show at once, so a draw is left `ungraded` until the page asks for
    `coach_draw`. After either function, the caller saves the table's options.
    """
    place = len(table.game.log)
    if view.round_over:
        return {}
    if move == DRAW and coaching != "stop" and has_aids(table):
        return {"ungraded": place}
    return _grade(ctx, table, view, move, place, coaching)


def coach_draw(ctx: Context, table: Table, place: int, coaching: Coaching) -> Page:
    """The comment on the draw at that place in the log, unless it has been undone."""
    log = table.game.log
    seat, move = log[place] if 0 <= place < len(log) else (None, None)
    if move != DRAW or seat is None or seat not in table.seats:
        return {}
    view = view_of(table.game.state_before(place), seat)
    return _grade(ctx, table, view, DRAW, place, "off" if coaching == "off" else "comments")


def _grade(
    ctx: Context, table: Table, view: View, move: Move, place: int, coaching: Coaching
) -> Page:
    names = in_sentences(table.game.names)
    comment = comment_on(view, move, names)
    game_mistakes.remember(ctx, table, place, comment)
    if coaching == "off" or not has_aids(table):
        return {}
    if coaching == "stop" and is_serious(comment):
        use_aid(table, "hints")
        # The better move is held back, so that the learner can look for it.
        return {"warning": comment_data(view, comment, names) | {"advice": ""}}
    remark = _remark(table, view, comment)
    if remark is None:
        return {}
    if remark.mistake:
        use_aid(table, "hints")
    return {"comment": comment_data(view, in_hindsight(view, remark, names), names)}


def _remark(table: Table, view: View, comment: Comment) -> Comment | None:
    made = [each for each in table.options.get("remarks", []) if each["round"] == view.round]
    remark = tactful(comment, [each["topic"] for each in made], [each["reason"] for each in made])
    if remark:
        made.append({"round": view.round, "topic": topic_of(comment), "reason": comment.reason})
        table.options["remarks"] = made[-REMARKS_KEPT:]
    return remark
