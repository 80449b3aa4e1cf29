"""What a learner had best do next, for the home page."""

import time
from typing import TypedDict

from rummy_tutor.coach.words import counted
from rummy_tutor.course.progress.marks import HOUR
from rummy_tutor.course.skills import SKILLS
from rummy_tutor.service.routing import Context
from rummy_tutor.wire.progress import CourseCount, ReviewCount


class Offer(TypedDict):
    address: str
    title: str
    text: str


class UnfinishedGame(TypedDict):
    id: int
    address: str
    title: str
    round: int
    updated: float


class HomeProgress(TypedDict):
    course: CourseCount
    review: ReviewCount


def offer(address: str, title: str, text: str) -> Offer:
    return {"address": address, "title": title, "text": text}


def next_step(ctx: Context, game: UnfinishedGame | None) -> tuple[Offer, HomeProgress | None]:
    """`game` is the latest unfinished one, if any."""
    learner, store = ctx.caller.id, ctx.store
    if not store.attempts.any_by(learner) and not store.progress.milestones(learner):
        start = offer("learn/next", "Start learning", "Never played? One small step at a time.")
        return _resume(game) if game else start, None

    # Imported late: a newcomer's kernel need not read the course to show its first page.
    from rummy_tutor.service.learning.progress import Progress, place_of

    progress = Progress(ctx)
    studied = [a.created for a in progress.attempts if not a.exercise.startswith("mistakes/game")]
    last_studied = studied[-1] if studied else 0
    due, stop, skill = len(progress.due), progress.path.next, progress.weakest_skill()
    if game and game["updated"] > last_studied:
        step = _resume(game)
    elif due and (stop is None or time.time() - last_studied > HOUR):
        # Review opens a sitting, and does not break into one.
        step = offer("mistakes", "Review your mistakes", f"{counted(due, 'exercise')} to go over.")
    elif stop:
        verb = "Start" if stop == progress.path.stops[0] and not stop.solved else "Continue"
        step = offer(stop.address, f"{verb} the course", place_of(stop))
    elif skill:
        address = progress.where_to_practise(skill)
        step = offer(address, "Work on your weakest skill", SKILLS[skill])
    else:
        step = offer("new", "Play a whole game", "You have finished the course.")
    return step, {"course": progress.course_data(), "review": progress.review_data()}


def _resume(game: UnfinishedGame) -> Offer:
    where = f"{game['title']}, round {game['round']}"
    return offer(game["address"], "Resume your game", f"{where}, just as you left it.")
