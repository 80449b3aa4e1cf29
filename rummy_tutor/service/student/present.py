"""A student's page while the teacher presents: the same slide, and a way to answer."""

from rummy_tutor.classroom.presenting.questions import read_answer
from rummy_tutor.engine.errors import RummyError
from rummy_tutor.service.callers import Role
from rummy_tutor.service.routing import Context, Go, NotAllowed, NotFound, Outcome, Page, Route
from rummy_tutor.service.shapes import slide_data
from rummy_tutor.store.presentation import PRESENTATION, Stage
from rummy_tutor.wire.page import refusal_of

route = Route("present", "present", roles={Role.STUDENT, Role.TEACHER})

ANSWERS_SHOWN = 6


@route.show
def show(ctx: Context) -> Page | Go:
    if ctx.caller.role is Role.TEACHER:
        return Go("teach/present")
    page: Page = {"title": "With the class", "live": [PRESENTATION], "slide": None}
    shown = ctx.store.presentations.current()
    if shown is None:
        return page
    try:
        slide, count = slide_data.current_slide(ctx, shown)
    except NotFound:  # A page that only told of the problem would not follow the next one.
        return page
    own = None if shown.stage is Stage.SHOWING else ctx.store.presentations.vote_of(ctx.caller.id)
    page |= {
        "slide": slide_data.slide_data(slide, f"present/{shown.id}/{shown.slide}"),
        "number": shown.slide + 1,
        "count": count,
        "stage": shown.stage.value,
        "question": shown.question,
        "answer": own and {"text": own, "label": slide_data.answer_label(slide, own)},
    }
    if shown.stage is Stage.REVEALED and slide.form:
        tally = ctx.store.presentations.tally()
        popular = dict(list(tally.items())[:ANSWERS_SHOWN])
        page |= {
            "verdict": own and slide_data.verdict_data(slide, own),
            "solution": slide_data.solution_data(slide),
            "tally": slide_data.tally_data(slide, popular, with_verdicts=True),
            "answered": sum(tally.values()),
        }
    return page


@route.action
def vote(ctx: Context, question: int, text: str) -> Outcome:
    """A later answer replaces an earlier one, for as long as the question is open."""
    shown = ctx.store.presentations.current()
    slide = shown and slide_data.current_slide(ctx, shown)[0]
    if ctx.caller.role is not Role.STUDENT or not (slide and slide.form):
        raise NotAllowed("There is no question for you to answer just now.")
    try:
        answer = read_answer(slide, text)
    except RummyError as error:
        return {"refusal": refusal_of(error)}
    shown = ctx.store.presentations.locked()
    if not shown or shown.stage is not Stage.ASKING or shown.question != question:
        raise NotAllowed("This question is closed, so that answer was not counted.")
    ctx.store.presentations.vote(ctx.caller.id, answer)
    return None
