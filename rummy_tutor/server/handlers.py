"""The addresses that the launcher answers itself."""

import asyncio
import secrets
from functools import cached_property
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from tornado import web

from rummy_tutor.engine.errors import RummyError
from rummy_tutor.server.parts import part
from rummy_tutor.server.pool import KernelPool

BROWSER_COOKIE = "rummy-tutor-browser"
# The browser itself then refuses anything from another host. Voilà's scripts need the rest.
OWN_HOST_ONLY = (
    "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; frame-ancestors 'self'"
)


class PoolHandler(JupyterHandler):
    on_hub = False

    def initialize(self, pool: KernelPool) -> None:
        self.pool = pool
        self.set_header("Cache-Control", "no-store")

    @property
    def content_security_policy(self) -> str:
        return OWN_HOST_ONLY

    @cached_property
    def browser(self) -> str:
        """A random name, by which the pool knows which seats are this browser's."""
        name = self.get_cookie(BROWSER_COOKIE, "")[:64]
        if not name:
            name = secrets.token_hex(16)
            self.set_cookie(BROWSER_COOKIE, name, path=self.base_url, httponly=True, samesite="Lax")
        return name

    def write_part(self, name: str, **slots: object) -> None:
        self.write(part(name, on_hub=self.on_hub, **slots))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.write_part("opening.html", title="This page cannot be shown")
        self.write_part("missing.html" if status_code == 404 else "failed.html")


class TutorPage(PoolHandler):
    @cached_property
    def _leaving(self) -> asyncio.Future[None]:
        return asyncio.Future()

    @web.authenticated
    async def get(self) -> None:
        # Reading the token sets the cookie, without which a closing page cannot stop its kernel.
        xsrf = self.xsrf_token.decode()
        if not await self.pool.admit(self.browser):
            self.set_status(503)
            self.write_part("opening.html", title="The class is full")
            self.write_part("full.html", has_teacher=self.pool.plan.teachers_token, xsrf=xsrf)
            return
        self.write_part("opening.html")
        self.write_part("loading.html")
        self.flush()
        try:
            if prepared := await self.pool.take(self.browser, self._leaving):
                self.write(prepared.html)
        except Exception:
            self.log.exception("A kernel could not be started.")  # The page will try again.

    @allow_unauthenticated
    async def head(self) -> None:
        """Tells a waiting page whether a reload is worth it, and takes no seat."""
        self.set_header("Seat", "free" if await self.pool.has_room() else "none")

    def on_connection_close(self) -> None:
        self._leaving.set_result(None)


class TeachersDoor(PoolHandler):
    """Lets the teacher into a full class, by their browser's session or else their password."""

    async def post(self) -> None:
        if not (check := self.pool.plan.teachers_token):
            raise web.HTTPError(404)
        proof = self.get_body_argument("token", ""), self.get_body_argument("password", "")
        try:
            token = await asyncio.to_thread(check, *proof)
        except RummyError as error:
            self.write({"refusal": str(error)})
        else:
            self.pool.let_through(self.browser)
            self.write({"token": token})


class KernelState(PoolHandler):
    """Lets a page tell a dropped connection from a dead kernel. The first to ask is told so."""

    @allow_unauthenticated  # A restarted server no longer knows the page that asks.
    async def get(self, kernel_id: str) -> None:
        claim = {"first": True} if self.pool.hear_from(kernel_id) else {}
        alive = await self.pool.is_alive(kernel_id)
        self.write({"alive": alive, "connected": bool(self.pool.is_connected(kernel_id))} | claim)


class Leaving(PoolHandler):
    """Where Voilà's page says, as it closes, that its kernel is no longer needed."""

    @web.authenticated
    async def post(self, kernel_id: str) -> None:
        await self.pool.release(kernel_id)
        self.set_status(204)


class NeedsToken(PoolHandler):
    @allow_unauthenticated
    def get(self) -> None:
        self.set_status(403)
        self.write_part("opening.html", title="This tutor is private")
        self.write_part("token.html")


class Missing(PoolHandler):
    def get(self) -> None:
        raise web.HTTPError(404)
