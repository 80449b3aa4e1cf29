"""A game against computer players, or with one person playing several seats."""

from rummy_tutor.coach.explanations import explained_moves
from rummy_tutor.coach.glossary import glossary
from rummy_tutor.coach.hints import hint as best_move
from rummy_tutor.coach.verdicts import RefusedMove
from rummy_tutor.engine.errors import NotationError, RummyError
from rummy_tutor.engine.moves import PASS, Call, Lay, Move
from rummy_tutor.engine.state import Phase
from rummy_tutor.engine.view import View
from rummy_tutor.play.game import Game
from rummy_tutor.service.round_result import round_result, score_sheet
from rummy_tutor.service.routing import Context, NotAllowed, Outcome, Page, Route
from rummy_tutor.service.table_data import in_sentences, refusal_data, table_data
from rummy_tutor.store.sittings import SHARED
from rummy_tutor.store.tables import Table
from rummy_tutor.strategy.goals import cards_short
from rummy_tutor.strategy.steady import wants_discard

route = Route("game", "table/{table_id}")
reference = Route("table-rules", "table/{table_id}/rules")


class NotAsked(RummyError):
    code = "not-asked"


@route.show
def show(ctx: Context, table_id: int) -> Page:
    table, view = _seated(ctx, table_id)
    game, names = table.game, table.game.names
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
        "can_undo": game.can_undo,
        "computer": computer if _awaits_computer(game) else None,
        "idle_offer": _is_idle_offer(view),
    }


@reference.show
def show_rules(ctx: Context, table_id: int) -> Page:
    """The drawer's data: this table's own rules, which may be house rules."""
    from rummy_tutor.service.reference import reference_page

    return reference_page(_seated(ctx, table_id)[1].rules)


@route.action
def move(ctx: Context, table_id: int, text: str, revision: int) -> Outcome:
    table, view = _seated(ctx, table_id)
    table.expect(revision)
    try:
        table.game.play(text, seat=view.seat)
    except (RefusedMove, NotationError) as error:
        return {"refusal": refusal_data(error)}
    ctx.store.tables.save(table)
    return None


@route.action
def step(ctx: Context, table_id: int, revision: int) -> None:
    """One computer move. A stale request does nothing, so any number of pages may be watching."""
    table, _ = _seated(ctx, table_id)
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
    table, _ = _seated(ctx, table_id)
    table.expect(revision)
    table.game.undo()
    ctx.store.tables.save(table)


@route.action
def hint(ctx: Context, table_id: int) -> Outcome:
    table, view = _seated(ctx, table_id)
    if view.waiting_on != view.seat:
        raise NotAsked("There is nothing for you to decide just now.")
    found = best_move(view, in_sentences(table.game.names))
    return {"hint": _advice(found.move, str(found))}


@route.action
def moves(ctx: Context, table_id: int) -> Outcome:
    table, view = _seated(ctx, table_id)
    verdicts = explained_moves(view, in_sentences(table.game.names))
    return {"moves": [_advice(verdict.move, str(verdict)) for verdict in verdicts if verdict.move]}


def _seated(ctx: Context, table_id: int) -> tuple[Table, View]:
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


def _awaits_computer(game: Game) -> bool:
    return game.waiting_on is not None and game.bots[game.waiting_on] is not None


def _is_idle_offer(view: View) -> bool:
    """A hand too small for its contract needs some extra card, so no offer to it is idle."""
    asked = view.phase is Phase.OFFER and view.waiting_on == view.seat
    return asked and not cards_short(view) and not wants_discard(view)


def _advice(move: Move, text: str) -> Page:
    cards = () if isinstance(move, Call) else move.cards if isinstance(move, Lay) else (move.card,)
    return {"move": str(move), "text": text, "cards": list(map(str, cards))}
