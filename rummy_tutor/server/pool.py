"""Kernels for visitors: some kept warm, all under one cap, and none left running for nobody.

Voilà's own pool refills the moment that a kernel is taken, so it cannot share a cap.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from rummy_tutor.server.plan import ServerPlan

log = logging.getLogger(__name__)

# A refill waits, so as not to slow the visitors who have just taken the warm kernels.
REFILL_DELAY_SECONDS = 2.0
SWEEP_SECONDS = 10.0
# On a full server, a kernel that has had no page for this long gives way to a newcomer.
GIVE_WAY_SECONDS = 45.0


@dataclass(frozen=True)
class Prepared:
    """A kernel that has run the notebook, and the HTML that attaches a browser to it."""

    kernel_id: str
    html: str


class KernelPool:
    def __init__(
        self, kernels: Any, prepare: Callable[[], Awaitable[Prepared]], plan: ServerPlan
    ) -> None:
        self._kernels = kernels
        self._prepare = prepare
        self._plan = plan
        self._warm: deque[asyncio.Future[Prepared]] = deque()
        self._promised = 0
        self._last_seen: dict[str, float] = {}  # For each kernel in use: when it last had a page.
        self._last_arrival = 0.0

    async def admit(self) -> bool:
        """Promise a visitor a kernel, which they must then `take`. False if the server is full."""
        if self._in_use() >= self._plan.capacity:
            await self.sweep(GIVE_WAY_SECONDS)
        if self._in_use() >= self._plan.capacity:
            return False
        self._promised += 1
        self._last_arrival = time.monotonic()
        return True

    async def take(self) -> Prepared:
        try:
            prepared = await (self._warm.popleft() if self._warm else self._prepare())
            if not await self.is_alive(prepared.kernel_id):
                await self.release(prepared.kernel_id)
                prepared = await self._prepare()
            self._last_seen[prepared.kernel_id] = time.monotonic()
            return prepared
        finally:
            self._promised -= 1

    async def release(self, kernel_id: str) -> None:
        self._last_seen.pop(kernel_id, None)
        if kernel_id in self._kernels:
            # Kernels hold nothing that is not in the store, so there is no need to ask nicely.
            await self._kernels.shutdown_kernel(kernel_id, now=True)

    async def is_alive(self, kernel_id: str) -> bool:
        return kernel_id in self._kernels and await self._kernels.get_kernel(kernel_id).is_alive()

    def is_connected(self, kernel_id: str) -> bool:
        return kernel_id in self._kernels and self._kernels.kernel_model(kernel_id)["connections"]

    async def sweep(self, patience: float) -> None:
        """Release the kernels that have died, or have had no page for `patience` seconds."""
        for kernel_id in list(self._last_seen):
            now = time.monotonic()
            if not await self.is_alive(kernel_id):
                await self.release(kernel_id)
            elif self.is_connected(kernel_id):
                self._last_seen[kernel_id] = now
            elif now - self._last_seen.get(kernel_id, now) > patience:
                await self.release(kernel_id)

    async def tend(self, on_warm: Callable[[], None] | None = None) -> None:
        """Keep the pool warm and swept, until cancelled. `on_warm` is called once at most."""
        swept = time.monotonic()
        while True:
            now = time.monotonic()
            if now - swept > min(SWEEP_SECONDS, self._plan.abandoned_after):
                swept = now
                try:
                    await self.sweep(self._plan.abandoned_after)
                except Exception:
                    log.exception("A kernel could not be stopped.")
            if now - self._last_arrival > REFILL_DELAY_SECONDS:
                self._refill()
            ready = sum(task.done() and not task.exception() for task in self._warm)
            if on_warm and ready + self._in_use() >= self._plan.warm > 0:
                on_warm()
                on_warm = None
            await asyncio.sleep(0.2)

    async def close(self) -> None:
        """Stop every kernel. One that is only half started ends by itself when the server does."""
        for task in self._warm:
            task.cancel()
        stopping = map(self.release, self._kernels.list_kernel_ids())
        await asyncio.gather(*self._warm, *stopping, return_exceptions=True)

    def _refill(self) -> None:
        room = min(self._plan.warm, self._plan.capacity - self._in_use())
        starting = sum(not task.done() for task in self._warm)
        # Two at a time: starting thirty at once would stall the games being played.
        for _ in range(min(room - len(self._warm), 2 - starting)):
            self._warm.append(asyncio.ensure_future(self._prepare()))

    def _in_use(self) -> int:
        return len(self._last_seen) + self._promised
