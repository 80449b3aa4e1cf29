"""Who is asking."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from rummy_tutor.store.store import Store


class Role(StrEnum):
    GUEST = "guest"  # At a class server, not yet signed in.
    LEARNER = "learner"  # At their own computer.
    STUDENT = "student"
    TEACHER = "teacher"


SIGNED_IN = frozenset(Role) - {Role.GUEST}


@dataclass(frozen=True)
class Caller:
    id: int  # The learner's id in the store; 0 for a guest.
    name: str
    role: Role


GUEST = Caller(0, "", Role.GUEST)

# Turns the token that a browser keeps into a caller. A class brings its own.
Identify = Callable[[Store, str], Caller]


def at_home(store: Store, token: str) -> Caller:
    """A home computer has no sign-in: the token is merely the chosen learner's id."""
    chosen = store.learners.get(int(token)) if token.isdecimal() and len(token) < 10 else None
    learner = chosen or store.learners.first()
    return Caller(learner.id, learner.name, Role.LEARNER)
