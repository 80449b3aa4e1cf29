"""The coach at the learner's elbow: it grades a move, and comments on it or holds it back."""

from typing import Literal

from rummy_tutor.coach.comments import Comment, comment_on
from rummy_tutor.coach.tact import is_serious, tactful, topic_of
from rummy_tutor.engine.moves import DRAW, Move
from rummy_tutor.engine.view import View
from rummy_tutor.service import game_mistakes
from rummy_tutor.service.advice import comment_data
from rummy_tutor.service.own_table import has_aids, use_aid
from rummy_tutor.service.routing import Context, Page
from rummy_tutor.service.table_data import in_sentences
from rummy_tutor.store.tables import Table
from rummy_tutor.strategy.steady import wants_discard

Coaching = Literal["off", "comments", "stop"]
REMARKS_KEPT = 30


def coach_move(ctx: Context, table: Table, view: View, move: Move, coaching: Coaching) -> Page:
    """For a legal move not yet made: a `warning` instead of it, a `comment` on it, or nothing.

    The caller saves the table's options.
    """
    coaching = coaching if has_aids(table) else "off"
    # The drawn card should show at once, so a draw that passes up no helping card goes ungraded.
    routine = move == DRAW and coaching != "stop" and not wants_discard(view)
    if routine or view.round_over:
        return {}
    names = in_sentences(table.game.names)
    comment = comment_on(view, move, names)
    game_mistakes.remember(ctx, table, len(table.game.log), comment)
    if coaching == "stop" and is_serious(comment):
        use_aid(table, "hints")
        # The better move is held back, so that the learner can look for it.
        return {"warning": comment_data(view, comment, names) | {"advice": ""}}
    remark = None if coaching == "off" else _remark(table, view, comment)
    if remark and remark.mistake:
        use_aid(table, "hints")
    return {"comment": comment_data(view, remark, names)} if remark else {}


def _remark(table: Table, view: View, comment: Comment) -> Comment | None:
    made = [each for each in table.options.get("remarks", []) if each["round"] == view.round]
    remark = tactful(comment, [each["topic"] for each in made], [each["reason"] for each in made])
    if remark:
        made.append({"round": view.round, "topic": topic_of(comment), "reason": comment.reason})
        table.options["remarks"] = made[-REMARKS_KEPT:]
    return remark
