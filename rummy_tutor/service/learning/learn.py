"""The course map, and the coached game that ends each game's track."""

from dataclasses import asdict

from rummy_tutor.course.lesson import TRACKS
from rummy_tutor.engine.games import rules_named
from rummy_tutor.service.learning.progress import Progress
from rummy_tutor.service.routing import Context, Go, Page, Route

COACHED_PLAYERS = 3
COACHED_ROUNDS = 2

course_map = Route("learn", "learn")
carry_on = Route("lesson", "learn/next")
coached = Route("game", "coached/{game}")

_ABOUT = {
    "basics": "What both games share, starting from the cards themselves.",
    "shanghai": "Seven rounds. The shorter game, and a good one to learn first.",
    "nordic": "Fifteen rounds, with knocking. You can take this without Shanghai.",
    "differences": "For those who play both.",
    "strategy": "From knowing the rules to winning. It draws on both games.",
    "extra": "Added by your teacher.",
}


@course_map.show
def show(ctx: Context) -> Page:
    progress = Progress(ctx)
    path = progress.path
    tracks = [
        {
            "title": title,
            "about": _ABOUT[track],
            "stops": [asdict(stop) for stop in path.stops if stop.track == track],
            "tests": [asdict(test) for test in path.tests if test.track == track],
        }
        for track, title in TRACKS.items()
    ]
    return {
        "title": "The course",
        "next": path.next and asdict(path.next),
        "course": progress.course_data(),
        "tracks": [track for track in tracks if track["stops"] or track["tests"]],
        "review": progress.review_data(),
        "skills": progress.skills_data() if progress.attempts else [],
    }


@carry_on.show
def open_next(ctx: Context) -> Go:
    stop = Progress(ctx).path.next
    return Go(stop.address if stop else "learn")


@coached.show
def resume_or_deal(ctx: Context, game: str) -> Go:
    """By the published rules, as the lessons are, and against the weakest computer players."""
    from rummy_tutor.play.game import Game

    rules = rules_named(game)
    kind = f"coached/{rules.name}"
    for unfinished in ctx.store.tables.unfinished(ctx.caller.id, kind):
        return Go(f"table/{unfinished.id}")
    rounds = rules.rounds[:COACHED_ROUNDS]
    dealt = Game(rules, COACHED_PLAYERS, bots="beginner", rounds=rounds, auto=False)
    options = {"coach": "comments", "back": "learn"}
    return Go(f"table/{ctx.store.tables.create(dealt, kind, {0: ctx.caller.id}, options).id}")
