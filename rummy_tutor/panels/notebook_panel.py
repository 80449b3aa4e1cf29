"""The base of the small panels. Each shows an activity that it holds, with no service or store."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, TypeVar

from rummy_tutor.engine.rules import Rules
from rummy_tutor.panels.panel import BasePanel
from rummy_tutor.service.requests import BadRequest, Request
from rummy_tutor.service.routing import Handler
from rummy_tutor.wire.page import Shown, refusal_of

Method = TypeVar("Method", bound=Callable[..., Mapping[str, object] | None])


def action(method: Method) -> Method:
    """Lets the page call a method `_name` as its action "name"."""
    method.handler = Handler(method)  # type: ignore[attr-defined]
    return method


class NotebookPanel(BasePanel):
    kind: ClassVar[str]
    _serving = False

    def refresh(self) -> None:
        """Bring the page and the traits up to date, sending nothing if nothing has changed."""
        if not self._serving:
            self._take_in(self._whole_page())
            self._update_traits()

    def _shown(self) -> Shown:
        raise NotImplementedError

    def _rules(self) -> Rules:
        raise NotImplementedError

    def _update_traits(self) -> None:
        """The notebook's own observers run in here, so the page has had its answer first."""

    def _follow(self, _changed: object) -> None:
        self.refresh()

    def _whole_page(self) -> dict[str, Any]:
        return {"kind": self.kind, "address": self.start, **self._shown()}

    def _serve(self, message: object, request_id: str) -> None:
        self._serving, is_peek = True, False
        try:
            request = Request.from_message(message)
            is_peek, reply = request.peek, self._act(request)
        except Exception as error:
            reply = {"refusal": refusal_of(error)}
        finally:
            self._serving = False
        self._deliver(message, request_id, {**({} if is_peek else self._whole_page()), **reply})
        self._update_traits()

    def _act(self, request: Request) -> Mapping[str, object]:
        if request.action:
            handler = getattr(getattr(type(self), f"_{request.action}", None), "handler", None)
            if handler is None:
                raise BadRequest(f"This panel cannot “{request.action}”.")
            return handler(self, {}, request.args) or {}
        if request.peek:  # The rules drawer.
            from rummy_tutor.service.home.reference import reference_page

            return reference_page(self._rules())
        return {}
