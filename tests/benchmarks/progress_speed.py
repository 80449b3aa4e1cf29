"""How long the home page, the map and a review take as one learner's attempts pile up.

python -m tests.benchmarks.progress_speed
"""

import random
import statistics
import tempfile
import time
from pathlib import Path

from rummy_tutor.course.contents import contents
from rummy_tutor.course.progress.marks import DAY
from rummy_tutor.course.skills import SKILLS
from rummy_tutor.store.attempts import Attempt
from tests.service.learner import Learner

COUNTS = (500, 5_000, 50_000)
PAGES = {"home": "", "map": "learn", "review": "mistakes"}


def with_attempts(folder, count):
    """A year's work: a tenth at lessons, the rest at drills, and three in ten wrong."""
    me, chance = Learner(folder), random.Random(count)
    keys = [key for entry in contents() for key in entry.exercises]
    learner, start = me.id, time.time() - 365 * DAY
    with me.store.db.transaction():
        for number in range(count):
            drill = f"drill/nordic/2/count/easy/{number}-0"
            key = drill if number % 10 else chance.choice(keys)
            skill, when = chance.choice(list(SKILLS)), start + number * 365 * DAY / count
            attempt = Attempt(key, "5", chance.random() < 0.7, 0, False, skill, "", when)
            me.store.attempts.record(learner, attempt)
    return me


def median_ms(me, address):
    times = []
    for _ in range(7):
        start = time.process_time()
        page = me.ask(address)
        times.append(time.process_time() - start)
        assert "problem" not in page, page
    return 1000 * statistics.median(times)


if __name__ == "__main__":
    for count in COUNTS:
        with tempfile.TemporaryDirectory() as folder:
            me = with_attempts(Path(folder), count)
            times = (f"{name} {median_ms(me, address):.0f} ms" for name, address in PAGES.items())
            print(f"{count:>6} attempts: {', '.join(times)}")
            me.store.db.close()
