"""First loads in Chromium on an overworked machine. All must reach the table unaided.

    python -m tests.benchmarks.first_loads [--loads 30] [--busy 16]

Three browsers arrive together, each time with an empty cache, beside processes that only spin.
"""

import argparse
import asyncio
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack

from playwright.async_api import TimeoutError as GaveUp
from playwright.async_api import async_playwright

from tests.browser.harness import Tutor, launch_chromium

TOGETHER = 3
PATIENCE_MS = 300_000
SPINNING = "import os\nparent = os.getppid()\nwhile os.getppid() == parent: pass"


async def load(browser, url):
    """Seconds until the hand shows, or None; and how often the page started again."""
    context = await browser.new_context()
    context.set_default_timeout(PATIENCE_MS)
    page, visits, start = await context.new_page(), [], time.perf_counter()
    page.on("request", lambda request: visits.append(request.is_navigation_request()))
    try:
        await page.goto(f"{url}?go=play/nordic", wait_until="commit")
        await page.get_by_role("toolbar", name="Your hand").wait_for()
        seconds = time.perf_counter() - start
    except GaveUp:
        seconds = None
    retries = sum(visits) - 1
    await page.goto("about:blank")
    await context.close()
    return seconds, retries


async def measure(url, loads, busy):
    results = []
    async with async_playwright() as playwright:
        browsers = [await launch_chromium(playwright) for _ in range(TOGETHER)]
        with ExitStack() as spinning:
            for _ in range(busy):
                process = spinning.enter_context(subprocess.Popen([sys.executable, "-c", SPINNING]))
                spinning.callback(process.kill)
            while wanted := browsers[: loads - len(results)]:
                results += await asyncio.gather(*(load(browser, url) for browser in wanted))
    return results


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--loads", type=int, default=30)
    parser.add_argument("--busy", type=int, default=16)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        tutor = Tutor(folder)
        try:
            tutor.wait_until_up()
            results = asyncio.run(measure(tutor.url, options.loads, options.busy))
        finally:
            tutor.stop()
    times = [seconds for seconds, _ in results if seconds]
    retried = sum(retries > 0 for _, retries in results)
    print(f"{len(times)} of {len(results)} reached the table; {retried} started again on the way.")
    if times:
        print(f"median {statistics.median(times):.0f} s, worst {max(times):.0f} s")
    return len(times) < len(results)


if __name__ == "__main__":
    sys.exit(main())
