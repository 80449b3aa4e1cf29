"""The addresses that the launcher answers itself."""

from pathlib import Path
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from tornado import web

from rummy_tutor.server.pool import KernelPool

TEMPLATES = Path(__file__).parent / "templates"

# The browser itself then refuses anything from another host. Voilà's scripts need the rest.
OWN_HOST_ONLY = (
    "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; frame-ancestors 'self'"
)


class PoolHandler(JupyterHandler):
    def initialize(self, pool: KernelPool) -> None:
        self.pool = pool
        self.set_header("Cache-Control", "no-store")

    @property
    def content_security_policy(self) -> str:
        return OWN_HOST_ONLY

    def write_part(self, name: str, **slots: object) -> None:
        self.write(self.settings["voila_jinja2_env"].get_template(name).render(**slots))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.write_part("opening.html", title="This page cannot be shown")
        self.write_part("missing.html" if status_code == 404 else "failed.html")


class TutorPage(PoolHandler):
    _left = False

    @web.authenticated
    async def get(self) -> None:
        # Reading the token sets the cookie, without which a closing page cannot stop its kernel.
        _ = self.xsrf_token
        if not await self.pool.admit():
            self.set_status(503)
            self.write_part("opening.html", title="The class is full")
            self.write_part("full.html")
            return
        self.write_part("opening.html")
        self.write_part("loading.html")
        self.flush()
        try:
            prepared = await self.pool.take()
        except Exception:
            self.log.exception("A kernel could not be started.")
            self.write_part("failed.html")
            return
        if self._left:
            await self.pool.release(prepared.kernel_id)
        else:
            self.write(prepared.html)

    def on_connection_close(self) -> None:
        self._left = True


class KernelState(PoolHandler):
    """Lets a page tell a dropped connection from a dead kernel."""

    @allow_unauthenticated  # A restarted server no longer knows the page that asks.
    async def get(self, kernel_id: str) -> None:
        alive = await self.pool.is_alive(kernel_id)
        self.write({"alive": alive, "connected": bool(self.pool.is_connected(kernel_id))})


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
