"""A game against computer players, or with one person playing several seats."""

from rummy_tutor.coach.glossary import glossary
from rummy_tutor.coach.verdicts import RefusedMove, require_legal
from rummy_tutor.engine.errors import NotationError
from rummy_tutor.engine.moves import PASS
from rummy_tutor.engine.notation import read_move
from rummy_tutor.engine.state import Phase
from rummy_tutor.engine.view import View
from rummy_tutor.play.game import Game
from rummy_tutor.service.games.own_table import has_aids, may_review, seated, use_aid
from rummy_tutor.service.games.tutoring import Coaching, coach_draw, coach_move
from rummy_tutor.service.routing import Context, Outcome, Page, Route
from rummy_tutor.strategy.evaluation import assess
from rummy_tutor.strategy.goals import cards_short
from rummy_tutor.strategy.grades import Grade
from rummy_tutor.strategy.steady import wants_discard
from rummy_tutor.wire.advice import hint_data, moves_data
from rummy_tutor.wire.page import refusal_of
from rummy_tutor.wire.results import round_result, score_sheet
from rummy_tutor.wire.table import in_sentences, table_data

route = Route("game", "table/{table_id}")
reference = Route("table-rules", "table/{table_id}/rules")


@route.show
def show(ctx: Context, table_id: int) -> Page:
    table, view = seated(ctx, table_id)
    game, names, aids = table.game, table.game.names, has_aids(table)
    own_name = names[view.seat] if len(table.seats) > 1 else "You"
    computer = "offer" if view.phase is Phase.OFFER else "turn"
    between_rounds = view.round_over and not view.over
    return {
        "title": view.rules.full_title,
        "revision": table.revision,
        "rules": view.rules.name,
        "table": table_data(view, names, key=f"table/{table.id}", own_name=own_name),
        "glossary": glossary(view.rules),
        "sheet": score_sheet(view, names, own_name),
        "result": round_result(view, names, own_name),
        "next_round": view.rounds[len(view.scores)] if between_rounds else None,
        "aids": aids,
        "coached": table.options.get("coach") == "comments",
        "back": table.options.get("back"),
        "can_undo": aids and game.can_undo,
        "can_review": bool(view.scores) and may_review(table),
        "computer": computer if _awaits_computer(game) else None,
        "idle_offer": aids and is_idle_offer(view),
    }


@reference.show
def show_rules(ctx: Context, table_id: int) -> Page:
    """The drawer's data: this table's own rules, which may be house rules."""
    from rummy_tutor.service.home.reference import reference_page

    return dict(reference_page(seated(ctx, table_id)[1].rules))


@route.action
def move(ctx: Context, table_id: int, text: str, revision: int, coach: Coaching = "off") -> Outcome:
    table, view = seated(ctx, table_id)
    table.expect(revision)
    try:
        chosen = read_move(text)
        require_legal(view, chosen, in_sentences(table.game.names))
    except (RefusedMove, NotationError) as error:
        return {"refusal": refusal_of(error)}
    said = coach_move(ctx, table, view, chosen, coach)
    if "warning" in said:
        ctx.store.tables.save_options(table)
    else:
        table.game.play(chosen, seat=view.seat)
        ctx.store.tables.save(table)
    return said


@route.action
def grade_draw(ctx: Context, table_id: int, place: int, coach: Coaching = "off") -> Outcome:
    table, _ = seated(ctx, table_id)
    said = coach_draw(ctx, table, place, coach)
    if said:
        ctx.store.tables.save_options(table)
    return said


@route.action
def step(ctx: Context, table_id: int, revision: int) -> None:
    """One computer move. A stale request does nothing, so any number of pages may be watching."""
    table, _ = seated(ctx, table_id)
    game = table.game
    if revision != table.revision or not _awaits_computer(game):
        return
    game.step()
    # A pass shows nothing, so the other computer players answer the same offer straight away.
    while game.log[-1][1] == PASS and game.state.phase is Phase.OFFER and _awaits_computer(game):
        game.step()
    ctx.store.tables.save(table)


@route.action
def undo(ctx: Context, table_id: int, revision: int) -> None:
    table, _ = seated(ctx, table_id)
    table.expect(revision)
    use_aid(table, "undos")
    table.game.undo()
    ctx.store.tables.save(table)


@route.action
def hint(ctx: Context, table_id: int) -> Outcome:
    return {"hint": hint_data(*_consult(ctx, table_id))}


@route.action
def moves(ctx: Context, table_id: int) -> Outcome:
    return {"moves": moves_data(*_consult(ctx, table_id))}


def _consult(ctx: Context, table_id: int) -> tuple[View, tuple[str, ...]]:
    table, view = seated(ctx, table_id)
    use_aid(table, "hints")
    ctx.store.tables.save_options(table)
    return view, table.game.names


def _awaits_computer(game: Game) -> bool:
    return game.waiting_on is not None and game.bots[game.waiting_on] is not None


def is_idle_offer(view: View) -> bool:
    """A hand too small for its contract needs some extra card, so no offer to it is idle."""
    asked = view.phase is Phase.OFFER and view.waiting_on == view.seat
    if not asked or cards_short(view) or wants_discard(view):
        return False
    # Nobody should be marked down for a pass that was made for them.
    return assess(view, PASS).grade in (Grade.BEST, Grade.GOOD)
