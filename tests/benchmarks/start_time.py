"""How soon `rummy-tutor serve` prints its address, beside the time to import Voilà.

    python -m tests.benchmarks.start_time

The two take turns, so that the machine's drift cancels out. Each start has a new data folder.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from urllib.request import urlopen

from tests.browser.harness import Tutor

PAIRS = 5
LIMIT = 1.5


def pair():
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import voila.app"], check=True)
    importing = time.perf_counter() - start
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        tutor = Tutor(folder)
        printed = time.perf_counter() - start
        try:
            assert b"kernelId" in urlopen(tutor.url).read()
            return importing, printed, time.perf_counter() - start
        finally:
            tutor.stop()


def main():
    pairs = [pair() for _ in range(PAIRS)]
    names = ("import voila.app", "the address is printed", "the first kernel is ready")
    for name, times in zip(names, zip(*pairs, strict=True), strict=True):
        print(f"{name:28}{statistics.median(times):6.2f} s")
    ratio = statistics.median(printed / importing for importing, printed, _ in pairs)
    print(f"address / import: {ratio:.2f} (limit {LIMIT})")
    return ratio > LIMIT


if __name__ == "__main__":
    sys.exit(main())
