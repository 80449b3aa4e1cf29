"""The base of things that tell their watchers when they change."""

from collections.abc import Callable
from typing import Any, Self

from rummy_tutor.engine.errors import SetupError


class Observable:
    _observers: tuple[Callable[[Any], object], ...] = ()

    def observe(self, callback: Callable[[Self], object]) -> None:
        """Have `callback` called with this object after each change."""
        if not callable(callback):
            raise SetupError(f"Give observe a function to call, not {callback!r:.40}.")
        self._observers += (callback,)

    def unobserve(self, callback: Callable[[Self], object]) -> None:
        self._observers = tuple(each for each in self._observers if each != callback)

    def _changed(self) -> None:
        for callback in self._observers:
            callback(self)

    def __getstate__(self) -> dict[str, object]:
        """A copy starts with nobody watching it."""
        return vars(self) | {"_observers": ()}
