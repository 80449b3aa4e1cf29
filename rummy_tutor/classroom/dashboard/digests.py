"""Each student's attempts, boiled down. Only those with a new attempt are read again."""

from dataclasses import dataclass
from itertools import takewhile
from weakref import WeakKeyDictionary

from rummy_tutor.course.progress.mastery import Mastery, mastery_of
from rummy_tutor.store.attempt_log import Entry
from rummy_tutor.store.store import Store

# Mistakes are looked for among this many of a student's latest answers, so that old ones fade.
RECENT_ANSWERS = 30


@dataclass(frozen=True)
class Digest:
    skills: dict[str, Mastery]
    latest: Entry
    wrong_in_a_row: int
    mistakes: tuple[Entry, ...]


class _Kept:
    def __init__(self) -> None:
        self.read_up_to = 0
        self.digests: dict[int, Digest] = {}


_kept: WeakKeyDictionary[Store, _Kept] = WeakKeyDictionary()


def digests(store: Store) -> dict[int, Digest]:
    """By learner's id. Attempts are only ever added, or removed together with their student."""
    kept = _kept.setdefault(store, _Kept())
    newest = store.attempt_log.newest_after(kept.read_up_to)
    for learner_id in newest:
        if entries := store.attempt_log.of(learner_id):
            kept.digests[learner_id] = _digest(entries)
    kept.read_up_to = max(newest.values(), default=kept.read_up_to)
    return kept.digests


def _digest(entries: list[Entry]) -> Digest:
    wrong = takewhile(lambda entry: not entry.passed, reversed(entries))
    return Digest(
        skills={skill: known for skill, known in mastery_of(entries).items() if known.scores},
        latest=entries[-1],
        wrong_in_a_row=sum(not entry.is_from_a_game for entry in wrong),
        mistakes=tuple(
            each for each in entries[-RECENT_ANSWERS:] if each.mistake and not each.gave_up
        ),
    )
