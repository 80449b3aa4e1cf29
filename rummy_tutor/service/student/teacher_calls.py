"""Tells a student, on whatever page, of a presentation or a new assignment."""

import time

from rummy_tutor.service.routing import Context, Page

NEW_SECONDS = 45 * 60


def call_to_presentation(ctx: Context, part: Page) -> None:
    """Each new slide or question fetches back whoever has wandered off."""
    if shown := ctx.store.presentations.current():
        part["follow"] = {"address": "present", "key": f"{shown.id} {shown.slide} {shown.question}"}
        part["notices"].append(
            {"text": "Your teacher is presenting.", "address": "present", "label": "Follow along"}
        )


def call_to_assignment(ctx: Context, part: Page) -> None:
    """The first that was set. It waits while the class follows the teacher or sits at tables."""
    if part["follow"]:
        return
    for assignment in ctx.store.assignments.unopened(ctx.caller.id, time.time() - NEW_SECONDS)[:1]:
        address = f"assignment/{assignment.id}"
        notice = {"text": "You have a new assignment.", "address": address, "label": "Open it"}
        part["notices"].append(notice | {"quiet_at": ["assignment", "shared", "table"]})
