"""One drill on a page, and the way to the next."""

from dataclasses import replace
from functools import partial

from rummy_tutor.coach.glossary import glossary
from rummy_tutor.course.drills.drill import Difficulty, Drill, kinds_for, read_drill
from rummy_tutor.course.drills.making import exercise_of, picked
from rummy_tutor.course.drills.stock import DrillStock, fresh
from rummy_tutor.course.exercises.exercise import Exercise
from rummy_tutor.service.learning import exercises
from rummy_tutor.service.routing import Context, Go, Page, Route
from rummy_tutor.service.rules_in_force import rules_in_force

# Under a Hub, one process serves many learners.
STOCK = DrillStock()

_SERIES = "drill/{game}/{round}/{kind}/{difficulty}"
route = Route("drill", _SERIES, _SERIES + "/{number}")


def drill_at(ctx: Context, address: str) -> Drill:
    """The drill at that address, by the rules in force and with its pick."""
    return picked(read_drill(address, partial(rules_in_force, ctx)))


def exercise_at(ctx: Context, address: str) -> tuple[str, Exercise]:
    """The key under which a drill's attempts are stored, and its exercise."""
    drill = drill_at(ctx, address)
    return drill.address, exercise_of(drill)


@route.show
def show(
    ctx: Context, game: str, round: str, kind: str, difficulty: str, number: str = ""
) -> Page | Go:
    address = _address(game, round, kind, difficulty, number or "0")
    if not number:
        like = read_drill(address, partial(rules_in_force, ctx))
        new = STOCK.next_for(ctx.caller.id, like) if ctx.settings.hub else fresh(like)
        return Go(new.address)
    drill = drill_at(ctx, address)
    if drill.address != address:
        return Go(drill.address)
    rules = drill.rules
    room = f"practice/{rules.name}"
    return {
        "title": f"Practice: {rules.title} round {drill.round}",
        "heading": drill.kind.title_for(rules),
        "rules": f"rules/{rules.name}",
        "glossary": glossary(rules),
        "exercise": exercises.exercise_data(ctx, drill.address, exercise_of(drill)),
        "solved": len(ctx.store.attempts.passed(ctx.caller.id, f"{drill.series}/")),
        "next": drill.series,
        "room": room,
        "play": f"{room}/{drill.round}/play",
        "difficulties": [
            _link(drill, replace(drill, difficulty=other), other.capitalize())
            for other in Difficulty
        ],
        "kinds": [
            _link(drill, replace(drill, kind=other), other.title_for(rules))
            for other in kinds_for(rules, drill.round)
        ],
    }


@route.action
def answer(
    ctx: Context, game: str, round: str, kind: str, difficulty: str, number: str, text: str
) -> Page:
    address = _address(game, round, kind, difficulty, number)
    return exercises.answer(ctx, *exercise_at(ctx, address), text)


@route.action
def hint(ctx: Context, game: str, round: str, kind: str, difficulty: str, number: str) -> None:
    exercises.hint(ctx, *exercise_at(ctx, _address(game, round, kind, difficulty, number)))


@route.action
def reveal(ctx: Context, game: str, round: str, kind: str, difficulty: str, number: str) -> None:
    exercises.reveal(ctx, drill_at(ctx, _address(game, round, kind, difficulty, number)).address)


def _address(*parts: str) -> str:
    return "/".join(("drill", *parts))


def _link(current: Drill, other: Drill, label: str) -> Page:
    return {"address": other.series, "label": label, "current": other == current}
