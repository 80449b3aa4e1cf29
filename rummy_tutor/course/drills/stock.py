"""New drills for many learners at once. Making one takes a round of play, so they are shared."""

import secrets
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import product

from rummy_tutor.course.drills.drill import Difficulty, Drill, kinds_for
from rummy_tutor.course.drills.making import newly_picked
from rummy_tutor.engine.errors import SetupError
from rummy_tutor.engine.rules import Rules

FRESH_SEEDS = 1_000_000
KEPT_OF_A_SERIES = 30


def fresh(like: Drill) -> Drill:
    """Another drill of the same series."""
    return newly_picked(replace(like, seed=secrets.randbelow(FRESH_SEEDS), pick=None))


@dataclass
class _Shelf:
    drills: deque[Drill] = field(default_factory=lambda: deque(maxlen=KEPT_OF_A_SERIES))
    made: int = 0
    reached: dict[int, int] = field(default_factory=dict)  # By learner, counted as `made` is.

    def add(self, drill: Drill) -> None:
        self.drills.append(drill)
        self.made += 1


class DrillStock:
    """Only a cache: without it, each learner simply gets drills of their own."""

    def __init__(self) -> None:
        self._shelves: defaultdict[tuple[Rules, str], _Shelf] = defaultdict(_Shelf)

    def next_for(self, learner: int, like: Drill) -> Drill:
        """One of that series which this learner has not had. Whoever is furthest on makes it."""
        shelf = self._shelves[like.rules, like.series]
        if shelf.reached.get(learner, 0) == shelf.made:
            shelf.add(fresh(like))
        unmet = min(shelf.made - shelf.reached.get(learner, 0), len(shelf.drills))
        shelf.reached[learner] = shelf.made - unmet + 1
        return shelf.drills[-unmet]

    def filling(self, games: list[Rules], depth: int) -> Iterator[None]:
        """Stocks every series with `depth` drills, pausing after each one that it makes."""
        firsts = [
            Drill(rules, round, kind, difficulty, 0)
            for rules in games
            for round in rules.rounds
            for kind, difficulty in product(kinds_for(rules, round), Difficulty)
        ]
        for count, like in product(range(depth), firsts):
            shelf = self._shelves[like.rules, like.series]
            if shelf.made <= count:
                with suppress(SetupError):  # Whoever asks for that series is told why.
                    shelf.add(fresh(like))
                yield
