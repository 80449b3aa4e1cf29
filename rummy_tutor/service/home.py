"""The home page."""

from rummy_tutor.service.routing import Context, Page, Route

route = Route("home", "")


@route.show
def show(ctx: Context) -> Page:
    return {"title": "Home"}
