"""The one widget: requests come up as messages, and the page goes down as one trait."""

import asyncio
import json
from collections.abc import Callable
from pathlib import Path

import anywidget
import traitlets

from rummy_tutor.engine.errors import RummyError
from rummy_tutor.service.requests import Request
from rummy_tutor.service.routing import Page
from rummy_tutor.service.transport import Transport
from rummy_tutor.wire.page import problem_page

STATIC = Path(__file__).parent / "static"
POLL_SECONDS = 0.25


def _running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None


class BasePanel(anywidget.AnyWidget):
    """A visitor can read and overwrite synced traits, so none is secret and none is trusted."""

    _esm = (STATIC / "tutor.js").read_text(encoding="utf-8")
    _css = (STATIC / "tutor.css").read_text(encoding="utf-8")

    start = traitlets.Unicode().tag(sync=True)
    # JSON text, not a dict: ipywidgets would walk a dict several times over on every move.
    page_json = traitlets.Unicode().tag(sync=True)

    def __init__(self, start: str = "") -> None:
        super().__init__(start=start)
        self._token = ""
        self._page: Page = {}
        self._answered = ""
        self._pushes = 0
        self._watch: Page | None = None
        self._heard_from_browser = False
        self._loop = _running_loop()
        self.on_msg(lambda _widget, message, _buffers: self._in_turn(self._receive, message))

    def __repr__(self) -> str:
        return f"<Rummy Tutor panel: {self.start or 'home'}>"

    def _in_turn(self, work: Callable[..., None], *args: object) -> None:
        """Do it on the loop that made the panel, where its tasks and the notebook's cells run.

        JupyterLab may deliver a message by a subshell, which is another thread with its own loop.
        """
        here = _running_loop()
        if self._loop is None or self._loop.is_closed():
            self._loop = here
        if self._loop is None or self._loop is here:
            work(*args)
        else:
            self._loop.call_soon_threadsafe(work, *args)

    def _receive(self, message: object) -> None:
        fields = message if isinstance(message, dict) else {}
        self._heard_from_browser = True
        if fields.get("heartbeat"):
            self._on_heartbeat()
            return
        token = fields.get("token")
        self._token = token if isinstance(token, str) else ""
        request_id = str(fields.get("id", ""))[:100]
        if request_id and request_id == self._answered:
            self._push(self._page)  # A retry: the first answer was lost, or is still on its way.
            return
        self._serve(message, request_id)

    def _serve(self, message: object, request_id: str) -> None:
        """Put the request to the service, and `_deliver` its answer."""
        raise NotImplementedError

    def _on_heartbeat(self) -> None:
        pass

    def _deliver(self, message: object, request_id: str, page: Page) -> None:
        if isinstance(message, dict) and message.get("peek"):
            self.send({"answers": request_id, "page": page})
            return
        self._answered = request_id
        self._token = page.get("token", self._token)
        self._watch = page.pop("watch", None)
        self._push(page)

    def _push(self, page: Page) -> None:
        # The count makes the answer to a retry differ from the first, so that it is sent too.
        self._pushes += 1
        envelope = {"answers": self._answered, "count": self._pushes}
        try:
            text = json.dumps(envelope | {"page": page}, separators=(",", ":"), allow_nan=False)
        except (TypeError, ValueError) as error:
            page = dict(problem_page(page["address"], error))
            text = json.dumps(envelope | {"page": page})
        self._page = page
        self.page_json = text

    def _take_in(self, news: Page) -> None:
        """A whole page has a `kind`; anything else is laid over the page that is showing."""
        self._watch = news.pop("watch", None)
        if any(self._page.get(key) != value for key, value in news.items()):
            self._push(news if "kind" in news else self._page | news)


class Panel(BasePanel):
    """For a service in this kernel, which answers at once."""

    def __init__(self, transport: Transport, start: str = "") -> None:
        super().__init__(start)
        self._transport = transport
        self._watcher: asyncio.Task[None] | None = None

    def refresh(self) -> None:
        """Show the page afresh, sending nothing if it has not changed."""
        self._in_turn(self._refresh)

    def _refresh(self) -> None:
        if self._page and self.comm is not None:
            self._take_in(self._ask({"address": self._page["address"]}))

    def _serve(self, message: object, request_id: str) -> None:
        self._deliver(message, request_id, self._ask(message))
        try:
            self._transport.flush()  # The disk takes about as long as the browser does to draw.
        except RummyError as error:
            self._push(dict(problem_page(self._page.get("address", self.start), error)))
        # Outside a kernel there is no loop to watch from.
        if self._loop and self._watch and (self._watcher is None or self._watcher.done()):
            self._watcher = self._loop.create_task(self._keep_polling())

    def _ask(self, message: object) -> Page:
        # An exception that left a widget's callback would show nowhere.
        try:
            return self._transport.ask(self._token, Request.from_message(message))
        except Exception as error:
            return dict(problem_page(self._page.get("address", self.start), error))

    async def _keep_polling(self) -> None:
        while self._watch and self.comm is not None:
            await asyncio.sleep(POLL_SECONDS)
            present, self._heard_from_browser = self._heard_from_browser, False
            try:
                news = self._watch and self._transport.poll(self._token, self._watch, present)
            except Exception as error:
                news = dict(problem_page(self._page["address"], error))
            if news:
                self._take_in(news)
