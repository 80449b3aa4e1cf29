"""A round as at a real table, where nobody asks whether you want a discard.

Play halts at each discard that the learner could have, whether or not it helps. They call for it
or let play go on, and that answer is given for them when the referee comes to ask.
"""

from rummy_tutor.coach.verdicts import refusal
from rummy_tutor.engine.claims import bar_to_claim
from rummy_tutor.engine.errors import NotationError
from rummy_tutor.engine.events import Act
from rummy_tutor.engine.moves import BUY, KNOCK, PASS, Move
from rummy_tutor.engine.notation import read_move
from rummy_tutor.engine.referee import claim_move
from rummy_tutor.engine.state import Phase
from rummy_tutor.engine.view import View
from rummy_tutor.engine.violations import Code
from rummy_tutor.service.games import game as game_page
from rummy_tutor.service.routing import Context, Outcome, Page
from rummy_tutor.store.tables import Table
from rummy_tutor.wire.table import in_sentences

SEAT = 0
REFUSALS_KEPT = 30
_SLIPS_OF_THE_PEN = (Code.NOT_IN_HAND, Code.NO_SUCH_MELD, Code.NOT_ASKED, Code.ROUND_NOT_OVER)


def rehearsal_data(ctx: Context, table: Table) -> Page:
    """The game's own page, less everything that would prompt or help."""
    view, page = table.game.view(SEAT), game_page.show(ctx, table.id)
    assert isinstance(page, dict)
    shown = page["table"]
    # A joker's end of a run, and a swap, can be chosen only from this list.
    fits = [fit for fit in shown["fits"] if "=" in fit["move"] or fit["move"].startswith("swap")]
    shown = shown | {"fits": fits, "prompt": _prompt(table, view) or shown["prompt"]}
    computer = page["computer"]
    if view.phase is Phase.OFFER and view.turn != SEAT:
        shown |= {"task": None, "answers": [], "waiting_on": view.turn}
        computer = "offer"
    halted = _is_halted(table, view)
    return {
        "revision": table.revision,
        "table": shown,
        "result": page["result"],
        "computer": None if halted else computer,
        "halted": halted,
        "call": view.rules.claim.value,
        "outrun": _outrun_words(table, view),
    }


def move(ctx: Context, table: Table, text: str, revision: int) -> Outcome:
    """Any move. A call is in time until the referee has gone past the learner's seat."""
    view = table.game.view(SEAT)
    try:
        tried = read_move(text)
    except NotationError:
        return game_page.move(ctx, table.id, text, revision)
    # Play goes on while a late call is on its way, but every new discard halts it.
    if tried not in (BUY, KNOCK) or _is_halted(table, view):
        table.expect(revision)
    if tried == PASS and _is_halted(table, view):
        return _decide(ctx, table, view, calls=False)
    verdict = refusal(_unasked(view, tried), tried, in_sentences(table.game.names))
    if tried in (BUY, KNOCK) and (verdict is None or verdict.code == Code.CLAIM_TOO_EARLY):
        return _decide(ctx, table, view, calls=True)
    if verdict is None or verdict.code == Code.JOKER_END_UNCLEAR:
        return game_page.move(ctx, table.id, text, revision)
    if verdict.code not in _SLIPS_OF_THE_PEN and not view.round_over:
        refused = [str(tried), verdict.code, verdict.clause, str(verdict)]
        table.options["refusals"] = [*table.options.get("refusals", []), refused][-REFUSALS_KEPT:]
        ctx.store.tables.save(table)
    cards = list(map(str, verdict.cards))
    return {"refusal": {"code": verdict.code, "text": str(verdict), "cards": cards, "clause": None}}


def step(ctx: Context, table: Table, revision: int) -> None:
    view = table.game.view(SEAT)
    if revision != table.revision or _is_halted(table, view):
        return
    if view.phase is Phase.OFFER and view.waiting_on == SEAT:
        answer = claim_move(view) if table.options["decided"]["calls"] else PASS
        table.game.play(answer, seat=SEAT)
        ctx.store.tables.save(table)
    else:
        game_page.step(ctx, table.id, revision)


def _unasked(view: View, tried: Move) -> View:
    """The view in which to judge a move, so that no refusal lets slip that an offer is open."""
    if view.phase is Phase.OFFER and view.turn != SEAT and tried not in (BUY, KNOCK):
        return view.but(waiting_on=view.turn)
    return view


def _decide(ctx: Context, table: Table, view: View, calls: bool) -> Outcome:
    table.options["decided"] = {
        "turn": view.turns_played,
        "calls": calls,
        "event": len(view.history),
    }
    ctx.store.tables.save(table)
    return None


def _is_halted(table: Table, view: View) -> bool:
    decided = table.options.get("decided", {}).get("turn") == view.turns_played
    return not (view.round_over or decided or bar_to_claim(view, SEAT))


def _prompt(table: Table, view: View) -> str:
    names = in_sentences(table.game.names)
    if view.round_over:
        return "The round is over."
    if view.turn == SEAT:
        is_asked = view.waiting_on == SEAT and view.phase is not Phase.ANSWER
        return "Your turn." if is_asked and view.turn_has_draw else ""
    if _is_halted(table, view) and view.discarder is not None:
        return f"{names[view.discarder]} threw {view.live_discard}. {names[view.turn]} is next."
    return f"{names[view.turn]} is playing…"


def _outrun_words(table: Table, view: View) -> str:
    """Why the latest call came to nothing, if someone with an earlier right got the card."""
    decided = table.options.get("decided")
    if not decided or not decided["calls"] or view.turns_played > decided["turn"] + 1:
        return ""
    for event in view.history[decided["event"] :]:
        if event.act is Act.DISCARDED or event.seat == SEAT:
            break
        if event.act in (Act.TOOK, Act.CLAIMED):
            name = in_sentences(table.game.names)[event.seat]
            return f"You called in time, but {name} came before you and got {event.card}."
    return ""
