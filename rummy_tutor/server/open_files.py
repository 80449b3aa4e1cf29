"""How many pages fit within the system's limit on a process's open files and sockets."""

import sys
from contextlib import suppress

from rummy_tutor.engine.errors import RummyError

# A browser keeps 6 connections and a websocket open, and 5 ZeroMQ sockets lead to its kernel.
SOCKETS_PER_PAGE = 12
# Each ZeroMQ socket takes two files, and some more are open while a page connects.
FILES_PER_PAGE = 28
SPARE_PAGES = 4  # For the server itself, and for a teacher who comes in over the cap.
WINDOWS_SELECT_LIMIT = 512


def seats_allowed(wanted: int) -> int:
    """Raise the limit as far as `wanted` pages need, if it may be. Gives how many then fit."""
    if sys.platform == "win32":
        return min(wanted, WINDOWS_SELECT_LIMIT // SOCKETS_PER_PAGE - SPARE_PAGES)
    import resource

    needed = (wanted + SPARE_PAGES) * FILES_PER_PAGE
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return wanted
    asked = needed if hard == resource.RLIM_INFINITY else min(needed, hard)
    while asked > soft:
        # macOS refuses more than a ceiling of its own, which the hard limit does not show.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (asked, hard))
            soft = asked
        asked //= 2
    seats = min(wanted, soft // FILES_PER_PAGE - SPARE_PAGES)
    if seats < 1:
        raise RummyError(
            f"This computer lets a program open only {soft} files, and the tutor needs {needed}. "
            "Ask whoever looks after it to raise that limit (ulimit -n)."
        )
    return seats
