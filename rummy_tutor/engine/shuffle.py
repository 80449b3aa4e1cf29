"""Shuffles that give the same order on every version of Python."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Iterable[T], *key: object) -> list[T]:
    """Fisher-Yates over `Random.random`, the one method that Python promises to keep stable.

    Each shuffle has a key of its own, so that a round's deal does not depend on earlier play.
    """
    generator = Random()
    generator.seed("/".join(map(str, key)), version=2)
    order = list(items)
    for last in range(len(order) - 1, 0, -1):
        chosen = int(generator.random() * (last + 1))
        order[last], order[chosen] = order[chosen], order[last]
    return order
