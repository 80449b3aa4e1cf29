"""How a page module says where it lives, what it shows and what can be done there.

    route = Route("greeting", "hello", "hello/{name}")

    class GreetingData(Shown):
        name: str

    class Waved(TypedDict):
        waved: int

    @route.show
    def show(ctx: Context, name: str = "you") -> GreetingData:
        return {"title": "Hello", "name": name}

    @route.action
    def wave(ctx: Context, times: int) -> Waved:
        return {"waved": times}

After `ctx`, a function names whichever parts of the address and arguments of the request it
wants. Both are checked against its annotations.
"""

import inspect
import time
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar, get_args, get_type_hints, is_typeddict

from rummy_tutor.engine.errors import RummyError
from rummy_tutor.service.callers import SIGNED_IN, Caller, Role
from rummy_tutor.service.requests import BadRequest, fits
from rummy_tutor.service.settings import Settings
from rummy_tutor.store.store import Store

Page = dict[str, Any]


@dataclass(frozen=True)
class Context:
    store: Store
    caller: Caller
    settings: Settings
    now: Callable[[], float] = time.time


@dataclass(frozen=True)
class Go:
    """Show another address instead. A `token` signs the browser in; an empty one signs it out."""

    address: str
    token: str | None = None


# What an action returns. The page is then shown afresh, with a dict's keys laid over it.
# The dict is stored for a day, in case of a retry, so a secret must go under the key "secret".
Outcome = Mapping[str, object] | Go | None
Show = TypeVar("Show", bound=Callable[..., Mapping[str, object] | Go])
Action = TypeVar("Action", bound=Callable[..., Outcome])


class NotFound(RummyError):
    code = "not-found"


class NotAllowed(RummyError):
    code = "not-allowed"


class Handler:
    """A page's function, called with values that match its annotations."""

    def __init__(self, function: Callable[..., Outcome]) -> None:
        self._function = function
        self._hints = get_type_hints(function)
        self.returns = self._hints.get("return")
        _, *self._parameters = inspect.signature(function).parameters.values()

    def __call__(self, ctx: Context, parts: dict[str, str], args: dict[str, Any]) -> Outcome:
        if unknown := args.keys() - {parameter.name for parameter in self._parameters}:
            raise BadRequest(f"The page sent “{min(unknown)[:40]}”, which is not expected here.")
        values = {}
        for parameter in self._parameters:
            name, hint = parameter.name, self._hints[parameter.name]
            if name in parts:
                values[name] = _address_part(parts[name], hint)
            elif name in args:
                if not fits(args[name], hint):
                    raise BadRequest(f"The page sent the wrong kind of value for “{name}”.")
                values[name] = args[name]
            elif parameter.default is parameter.empty:
                raise BadRequest(f"The page left out “{name}”.")
        return self._function(ctx, **values)


class Route:
    """One kind of page. `kind` picks the front end's component; `roles` says who may ask.

    A page can ask to be shown afresh when the store changes: see `watching`.
    """

    def __init__(self, kind: str, *patterns: str, roles: Collection[Role] = SIGNED_IN) -> None:
        self.kind = kind
        self.roles = roles
        self.view: Handler
        self.actions: dict[str, Handler] = {}
        self.patterns = patterns

    @property
    def shapes(self) -> list[Any]:
        """The TypedDicts that it may show."""
        shown = self.view.returns
        return [shape for shape in get_args(shown) or [shown] if is_typeddict(shape)]

    def show(self, function: Show) -> Show:
        self.view = Handler(function)
        return function

    def action(self, function: Action) -> Action:
        self.actions[function.__name__] = Handler(function)
        return function

    def match(self, address: str) -> dict[str, str] | None:
        """The named parts of `address`, or None if it is not one of this route's."""
        given = address.split("/")
        for pattern in (text.split("/") for text in self.patterns):
            if len(pattern) != len(given):
                continue
            pairs = list(zip(pattern, given, strict=True))
            if all(slot.startswith("{") or slot == part.lower() for slot, part in pairs):
                return {slot[1:-1]: part for slot, part in pairs if slot.startswith("{")}
        return None


def _address_part(text: str, hint: Any) -> object:
    wants_number = int in (hint, *get_args(hint))
    value = int(text) if wants_number and text.isdecimal() else text
    if not fits(value, hint):
        raise NotFound(f"There is no page here: “{text}” does not belong in this address.")
    return value
