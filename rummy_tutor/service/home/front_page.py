"""The home page: where to start, and what to come back to."""

from typing import TypedDict

from rummy_tutor.coach import phrases
from rummy_tutor.coach.words import counted
from rummy_tutor.engine.games import GAMES
from rummy_tutor.engine.rules import Rules
from rummy_tutor.service.callers import Role
from rummy_tutor.service.home.next_step import HomeProgress, Offer, UnfinishedGame, next_step, offer
from rummy_tutor.service.routing import Context, NotAllowed, Route
from rummy_tutor.service.rules_in_force import House, fault_words, house_of
from rummy_tutor.store.tables import TableSummary
from rummy_tutor.wire.page import Shown

route = Route("home", "")

UNFINISHED_SHOWN = 6
# Tables of these kinds are the learner's own, to resume or give up as they like.
OWN_GAMES = {f"{kind}/{name}": GAMES[name] for kind in ("play", "coached") for name in GAMES}


class GameOffers(TypedDict):
    title: str
    short_title: str
    facts: list[str]
    steps: list[Offer]


class HouseNotice(Offer):
    broken: bool


class HomeData(Shown):
    first_step: Offer
    progress: HomeProgress | None  # None for someone who has not begun.
    person: str | None
    unfinished: list[UnfinishedGame]
    games: list[GameOffers]
    offers: list[Offer]
    real_table: list[Offer]
    house: HouseNotice | None


@route.show
def show(ctx: Context) -> HomeData:
    house = house_of(ctx.settings)
    shown = [_resumable(table) for table in _unfinished(ctx)[:UNFINISHED_SHOWN]]
    first_step, progress = next_step(ctx, shown[0] if shown else None)
    return {
        "title": "Home",
        "first_step": first_step,
        "progress": progress,
        "person": _person(ctx),
        "unfinished": shown,
        "games": [_game(house.game(name)) for name in GAMES],
        "offers": _offers(),
        "real_table": _real_table(ctx),
        "house": _house(ctx, house),
    }


@route.action
def give_up(ctx: Context, table: int) -> None:
    if table not in {own.id for own in _unfinished(ctx)}:
        raise NotAllowed("That is not one of your unfinished games.")
    ctx.store.tables.delete(table)


def _unfinished(ctx: Context) -> list[TableSummary]:
    return [own for own in ctx.store.tables.unfinished(ctx.caller.id) if own.kind in OWN_GAMES]


def _person(ctx: Context) -> str | None:
    """The label of the way to the people page. A class has its own names, and so none."""
    if ctx.caller.role is not Role.LEARNER:
        return None
    return ctx.caller.name or "People"


def _house(ctx: Context, house: House) -> HouseNotice | None:
    if house.fault:
        title, text = "The house rules cannot be used.", fault_words(ctx, house)
        return {**offer("house", title, text), "broken": True}
    if house.rules is None:
        return None
    game = GAMES[house.rules.name]
    text = f"Games and drills of {game} follow them. Lessons keep the published rules."
    return {**offer(f"rules/{game.name}", "House rules are on.", text), "broken": False}


def _resumable(table: TableSummary) -> UnfinishedGame:
    game = OWN_GAMES[table.kind]
    return {
        "id": table.id,
        "address": f"table/{table.id}",
        "title": game.full_title + ("" if table.is_played_by(game) else " with house rules"),
        "round": table.round,
        "updated": table.updated,
    }


def _game(rules: Rules) -> GameOffers:
    ace = "high or low" if rules.ace_low else "high only"
    return {
        "title": rules.full_title,
        "short_title": rules.title,
        "facts": [
            counted(len(rules.contracts), "round"),
            str(phrases.cards_each(rules)),
            f"ace {ace}",
        ],
        "steps": [
            offer(f"sample/{rules.name}", "Follow a sample round", "One step at a time."),
            offer(f"play/{rules.name}", "Play the computer", "With hints, undo and no clock."),
            offer(f"rules/{rules.name}", "Look up the rules", "Also at hand while you play."),
        ],
    }


def _offers() -> list[Offer]:
    """Whatever else there is to do, each shown as a tile."""
    return [
        offer("practice", "Practise a contract", "Endless drills for every round, easy to hard."),
        offer("saturday", "Ready for Saturday", "A real game coming up? Prepare in 30 minutes."),
        offer("check", "Check my hand", "Can it go down? What helps, and what to throw."),
        offer("new", "Set up a game", "Choose the players, and all the rounds or just a few."),
    ]


def _real_table(ctx: Context) -> list[Offer]:
    offers = [
        offer("house", "How does your family play?", "Teach the tutor your house rules."),
        offer("scores", "Keep score", "Tap the cards left over, and it adds up."),
        offer("summary", "The rules on one page", "To print and put on the table."),
    ]
    return offers[1:] if ctx.caller.role is Role.STUDENT else offers
