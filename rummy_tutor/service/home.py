"""The home page: where to start, and what to come back to."""

from rummy_tutor.engine.games import GAMES
from rummy_tutor.engine.rules import Rules
from rummy_tutor.service.routing import Context, NotAllowed, Outcome, Page, Route
from rummy_tutor.store.tables import TableSummary

route = Route("home", "")

UNFINISHED_SHOWN = 6
# Tables of these kinds are the learner's own, to resume or give up as they like.
OWN_GAMES = {f"play/{name}": rules for name, rules in GAMES.items()}


@route.show
def show(ctx: Context) -> Page:
    unfinished = _unfinished(ctx)
    return {
        "title": "Home",
        "first_step": _first_step(unfinished),
        "unfinished": [_resumable(table) for table in unfinished[:UNFINISHED_SHOWN]],
        "games": [_game(rules) for rules in GAMES.values()],
        "offers": _offers(),
    }


@route.action
def give_up(ctx: Context, table: int) -> Outcome:
    if table not in {own.id for own in _unfinished(ctx)}:
        raise NotAllowed("That is not one of your unfinished games.")
    ctx.store.tables.delete(table)
    return None


def _unfinished(ctx: Context) -> list[TableSummary]:
    return [own for own in ctx.store.tables.unfinished(ctx.caller.id) if own.kind in OWN_GAMES]


def _offer(address: str, title: str, text: str) -> Page:
    return {"address": address, "title": title, "text": text}


def _first_step(unfinished: list[TableSummary]) -> Page:
    """The one thing that this learner had best do next."""
    if unfinished:
        latest = _resumable(unfinished[0])
        where = f"{latest['title']}, round {latest['round']}, just as you left it."
        return _offer(latest["address"], "Resume your game", where)
    shortest = min(GAMES.values(), key=lambda rules: len(rules.contracts))
    return _offer(
        f"sample/{shortest.name}",
        "Start with a sample round",
        "Never played? Every move is explained.",
    )


def _resumable(table: TableSummary) -> Page:
    return {
        "id": table.id,
        "address": f"table/{table.id}",
        "title": OWN_GAMES[table.kind].full_title,
        "round": table.round,
        "updated": table.updated,
    }


def _game(rules: Rules) -> Page:
    ace = "high or low" if rules.ace_low else "high only"
    return {
        "title": rules.full_title,
        "short_title": rules.title,
        "facts": [
            f"{len(rules.contracts)} rounds",
            f"{rules.dealt} cards each",
            f"ace {ace}",
        ],
        "steps": [
            _offer(f"sample/{rules.name}", "Follow a sample round", "One step at a time."),
            _offer(f"play/{rules.name}", "Play the computer", "With hints, undo and no clock."),
            _offer(f"rules/{rules.name}", "Look up the rules", "Also at hand while you play."),
        ],
    }


def _offers() -> list[Page]:
    """Whatever else there is to do, each shown as a tile."""
    return [
        _offer("practice", "Practise a contract", "Endless drills for every round, easy to hard."),
        _offer("saturday", "Ready for Saturday", "A real game coming up? Prepare in 30 minutes."),
        _offer("check", "Check my hand", "Can it go down? What helps, and what to throw."),
        _offer("new", "Set up a game", "Choose the players, and all the rounds or just a few."),
    ]
