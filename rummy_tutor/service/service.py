"""The one door to every operation."""

import logging
import threading
from dataclasses import replace
from typing import TYPE_CHECKING

from rummy_tutor.engine.errors import RummyError
from rummy_tutor.service.callers import Caller, Identify, at_home
from rummy_tutor.service.pages import find_route
from rummy_tutor.service.requests import BadRequest, Request
from rummy_tutor.service.routing import Context, Go, NotAllowed, Outcome, Page, Route
from rummy_tutor.service.settings import Settings
from rummy_tutor.store.store import Store

if TYPE_CHECKING:
    from rummy_tutor.play.game import Game

log = logging.getLogger(__name__)

MAX_REDIRECTS = 5


class _AlreadyDone(Exception):
    """Another process carried out the same request a moment ago."""


class Service:
    def __init__(self, settings: Settings, identify: Identify = at_home) -> None:
        self.settings = settings
        self.store = Store(settings.data)
        self._identify = identify
        self._one_at_a_time = threading.RLock()

    def caller(self, token: str = "") -> Caller:
        with self._one_at_a_time, self.store.db.transaction():
            return self._identify(self.store, token)

    def host(self, game: "Game") -> str:
        """Seat the first learner in each person's place at `game`, and give its address."""
        learner = self.caller().id
        people = [seat for seat, bot in enumerate(game.bots) if bot is None] or [0]
        with self._one_at_a_time, self.store.db.transaction():
            table = self.store.tables.create(game, "notebook", dict.fromkeys(people, learner))
        return f"table/{table.id}"

    def version(self) -> int:
        """A number that changes when the store does."""
        with self._one_at_a_time:
            return self.store.db.version()

    def ask(self, caller: Caller, request: Request) -> Page:
        """Carry out the request's action, commit, and describe the page that results.

        A refused action changes nothing, and the page comes back with an `error`. A page that
        cannot be shown comes back as a page of kind "problem".
        """
        ctx = Context(self.store, caller, self.settings)
        address = request.address.strip().strip("/")
        overlay: Page = {}
        with self._one_at_a_time:
            try:
                outcome = self._act(ctx, address, request) if request.action else None
            except Exception as error:
                outcome = {"error": describe(error)}
            if isinstance(outcome, Go):
                address = outcome.address
                if outcome.token is not None:
                    ctx = replace(ctx, caller=self.caller(outcome.token))
                    overlay = {"token": outcome.token}
            try:
                page = self._show(ctx, address)
            except Exception as error:
                page = problem_page(address, error)
        return page | (outcome if isinstance(outcome, dict) else overlay)

    def _act(self, ctx: Context, address: str, request: Request) -> Outcome:
        route, parts = _authorised_route(ctx.caller, address)
        if request.action not in route.actions:
            raise BadRequest(f"This page cannot “{request.action}”.")
        receipts = self.store.receipts
        if request.id and (receipt := receipts.find(ctx.caller.id, request.id)) is not None:
            return Go(receipt["go"]) if "go" in receipt else receipt["overlay"]
        try:
            with self.store.db.transaction():
                outcome = route.actions[request.action](ctx, parts, request.args)
                if request.id and self.store.db.has_writes:
                    # A token is a secret, so no receipt holds one.
                    kept: Page = (
                        {"go": outcome.address} if isinstance(outcome, Go) else {"overlay": outcome}
                    )
                    if not receipts.keep(ctx.caller.id, request.id, kept):
                        raise _AlreadyDone
        except _AlreadyDone:
            return self._act(ctx, address, request)
        return outcome

    def _show(self, ctx: Context, address: str) -> Page:
        for _ in range(MAX_REDIRECTS):
            route, parts = _authorised_route(ctx.caller, address)
            with self.store.db.transaction():
                shown = route.shower(ctx, parts, {})
            if not isinstance(shown, Go):
                return {"kind": route.kind, "address": address, **(shown or {})}
            address = shown.address
        raise RuntimeError(f"The redirects through {address!r} never end.")


def _authorised_route(caller: Caller, address: str) -> tuple[Route, dict[str, str]]:
    route, parts = find_route(address)
    if caller.role not in route.roles:
        raise NotAllowed("This page is not open to you.")
    return route, parts


def describe(error: Exception) -> Page:
    """An error as a page shows it. One that no input should cause is logged as well."""
    if isinstance(error, RummyError):
        return {"code": str(getattr(error, "code", "refused")), "message": str(error)}
    log.error("A request failed.", exc_info=error)
    # The error's own text stays in the log, since it might name cards that this caller cannot see.
    return {
        "code": "bug",
        "message": f"Something went wrong inside the tutor ({type(error).__name__}). "
        "Your saved moves are safe. The details are in the window where the tutor was started.",
    }


def problem_page(address: str, error: Exception) -> Page:
    return {
        "kind": "problem",
        "address": address,
        "title": "This page cannot be shown",
        "problem": describe(error),
    }
