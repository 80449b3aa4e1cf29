"""Whose a Hub token is. The Hub is asked once, and again in the background now and then."""

import asyncio
import time
from collections.abc import Collection
from dataclasses import dataclass

from jupyterhub.services.auth import HubAuth

FRESH_SECONDS = 60.0
# An answer this old is not used. It lets a lesson ride out a short fault in the Hub itself.
STALE_SECONDS = 300.0
LOOKUPS_AT_ONCE = 8
TOKENS_KEPT = 10_000


@dataclass(frozen=True)
class Identity:
    login: str
    is_teacher: bool


@dataclass(frozen=True)
class Teachers:
    """Who teaches the class: some of the Hub's users, a group of them, or both."""

    logins: Collection[str]
    group: str | None

    def include(self, login: str, groups: Collection[str]) -> bool:
        return self.group in groups or login in map(str.lower, self.logins)


class HubAway(Exception):
    pass


class Identities:
    def __init__(self, service_name: str, teachers: Teachers) -> None:
        self._hub = HubAuth()
        self._scopes = {f"access:services!service={service_name}"}
        self._teachers = teachers
        self._known: dict[str, tuple[Identity, float]] = {}
        self._lookups: dict[str, asyncio.Task[bool]] = {}
        self._turns = asyncio.Semaphore(LOOKUPS_AT_ONCE)

    async def of(self, token: str) -> Identity | None:
        """None unless it is a user's token that may use this service."""
        age = time.monotonic() - self._known[token][1] if token in self._known else STALE_SECONDS
        if age >= FRESH_SECONDS and token not in self._lookups:
            self._lookups[token] = asyncio.create_task(self._look_up(token))
        if age >= STALE_SECONDS and not await asyncio.shield(self._lookups[token]):
            raise HubAway
        return self._known[token][0] if token in self._known else None

    def forget(self, logins: Collection[str]) -> None:
        """The Hub has revoked their tokens."""
        self._known = {
            token: known for token, known in self._known.items() if known[0].login not in logins
        }

    async def _look_up(self, token: str) -> bool:
        """Whether the Hub answered."""
        try:
            async with self._turns:
                user = await self._hub.user_for_token(token, use_cache=False, sync=False)
        except Exception:
            return False  # HubAuth has logged why.
        finally:
            del self._lookups[token]
        self._known.pop(token, None)
        if user and user.get("kind") == "user" and self._hub.check_scopes(self._scopes, user):
            if len(self._known) >= TOKENS_KEPT:
                del self._known[next(iter(self._known))]
            login = user["name"].lower()
            is_teacher = self._teachers.include(login, user.get("groups", ()))
            self._known[token] = Identity(login, is_teacher), time.monotonic()
        return True
