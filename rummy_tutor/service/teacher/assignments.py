"""The teacher's assignments: the list, the form for a new one, and each one's results."""

from collections import Counter

from rummy_tutor.classroom.assignments import setting
from rummy_tutor.classroom.assignments.due_dates import read_due
from rummy_tutor.classroom.assignments.progress import Mark, Progress, Status, class_progress
from rummy_tutor.classroom.projector import projector_is_on
from rummy_tutor.service.learning.lesson_links import lesson_named
from rummy_tutor.service.routing import Context, Go, Page
from rummy_tutor.service.rules_in_force import rules_in_force
from rummy_tutor.service.shapes.assignment_data import (
    assignment_numbered,
    game_data,
    standing,
    summary,
)
from rummy_tutor.service.teacher.choices import choices
from rummy_tutor.service.teacher.frame import teacher_route
from rummy_tutor.store.assignments import Assignment, assignment_topic
from rummy_tutor.store.topics import ATTEMPTS, ROSTER

# A page watches topics, and a class's games are too many to watch one by one.
GAMES_REFRESH_SECONDS = 3
LIST_REFRESH_SECONDS = 20

listing = teacher_route("teach-assignments", "teach/assignments")
form = teacher_route("teach-assign", "teach/assignments/new")
results = teacher_route("teach-assignment", "teach/assignments/{number}")


@listing.show
def show_list(ctx: Context) -> Page:
    hidden = projector_is_on(ctx.store)
    return {
        "title": "Assignments",
        "assignments": [
            summary(each) | {"counts": None if hidden else _counts(class_progress(ctx.store, each))}
            for each in ctx.store.assignments.all()
        ],
        "refresh_after": LIST_REFRESH_SECONDS,
    }


@form.show
def show_form(ctx: Context) -> Page:
    return {"title": "New assignment", "choices": choices(ctx), "most_drills": setting.MOST_DRILLS}


@form.action
def set_lesson(ctx: Context, lesson: str, title: str = "", hints: bool = True, due: str = "") -> Go:
    return _assign(ctx, setting.lesson_work(lesson_named(ctx, lesson)), title, hints, due)


@form.action
def set_drills(
    ctx: Context,
    game: str,
    round: int,
    kind: str,
    difficulty: str,
    count: int,
    title: str = "",
    hints: bool = True,
    due: str = "",
) -> Go:
    work = setting.drill_work(rules_in_force(ctx, game), round, kind, difficulty, count)
    return _assign(ctx, work, title, hints, due)


@form.action
def set_game(
    ctx: Context,
    game: str,
    rounds: list[int],
    players: int = 4,
    bots: str = "steady",
    title: str = "",
    hints: bool = True,
    due: str = "",
) -> Go:
    work = setting.game_work(rules_in_force(ctx, game), rounds, players, bots)
    return _assign(ctx, work, title, hints, due)


@results.show
def show_results(ctx: Context, number: int) -> Page:
    assignment = assignment_numbered(ctx, number)
    page: Page = {
        "title": "Assignment",
        "assignment": summary(assignment),
        "due_at": f"{assignment.due:%Y-%m-%dT%H:%M}" if assignment.due else "",
        "columns": [{"address": key, "title": text} for key, text in assignment.exercises.items()],
        "counts": None,
        "students": [],
    }
    if projector_is_on(ctx.store):
        return page
    everyone = class_progress(ctx.store, assignment)
    names = {student.id: student.name for student in ctx.store.students.all()}
    return page | {
        "counts": _counts(everyone),
        "students": [
            {"id": who, "name": names.get(who, "")} | _row(assignment, progress)
            for who, progress in everyone.items()
        ],
        "live": [ATTEMPTS, ROSTER, assignment_topic(number)],
        "refresh_after": GAMES_REFRESH_SECONDS if assignment.kind == "game" else None,
    }


@results.action
def change_due(ctx: Context, number: int, due: str) -> None:
    ctx.store.assignments.set_due(assignment_numbered(ctx, number).id, read_due(due))


@results.action
def set_closed(ctx: Context, number: int, on: bool) -> None:
    ctx.store.assignments.set_closed(assignment_numbered(ctx, number).id, on)


@results.action
def delete(ctx: Context, number: int) -> Go:
    ctx.store.assignments.delete(number)
    return Go("teach/assignments")


def _assign(ctx: Context, work: setting.Work, title: str, hints: bool, due: str) -> Go:
    return Go(f"teach/assignments/{setting.assign(ctx.store, work, title, hints, read_due(due))}")


def _counts(everyone: dict[int, Progress]) -> Page:
    counted = Counter(progress.status for progress in everyone.values())
    return {status.value: counted[status] for status in Status}


def _row(assignment: Assignment, progress: Progress) -> Page:
    def cell(exercise: str) -> Page:
        tries = progress.tries.get(exercise, [])
        first = tries[0].id if tries else None
        return {"mark": progress.mark(exercise).value, "tries": len(tries), "first": first}

    return standing(progress) | {
        "first_time": progress.count(Mark.FIRST),
        "cells": list(map(cell, assignment.exercises)),
        "games": [game_data(progress, game) for game in progress.games],
    }
