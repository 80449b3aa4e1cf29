"""The teacher's table of results, and its CSV files. Not live: it reads every attempt."""

from typing import Literal

from rummy_tutor.classroom.projector import projector_is_on
from rummy_tutor.classroom.results import attempts_sheet, students_sheet
from rummy_tutor.service.routing import Context, Outcome, Page
from rummy_tutor.service.teacher.frame import teacher_route

route = teacher_route("results", "teach/results")


@route.show
def show(ctx: Context) -> Page:
    if projector_is_on(ctx.store):
        return {"title": "Results", "sheet": None}
    sheet = students_sheet(ctx.store)
    return {"title": "Results", "sheet": {"columns": sheet.columns, "rows": sheet.rows}}


@route.action
def download(ctx: Context, rows: Literal["students", "attempts"]) -> Outcome:
    sheet = students_sheet(ctx.store) if rows == "students" else attempts_sheet(ctx.store)
    return {
        "file": {"name": f"{ctx.store.school_class.get().name} {rows}.csv", "text": sheet.to_csv()}
    }
