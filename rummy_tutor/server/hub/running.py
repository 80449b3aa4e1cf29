"""Starting and stopping the service, by what the Hub has put in its environment."""

import asyncio
import gc
import os
import signal
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import web

from rummy_tutor.classroom.founding import opened_class
from rummy_tutor.engine.errors import RummyError
from rummy_tutor.server.hub import SECRET_VARIABLE, SERVICE_NAME
from rummy_tutor.server.hub.changes import Changes
from rummy_tutor.server.hub.config import make_private
from rummy_tutor.server.hub.flushing import Flusher
from rummy_tutor.server.hub.front import Front
from rummy_tutor.server.hub.identities import Identities
from rummy_tutor.server.hub.workers import Workers
from rummy_tutor.service.settings import Hub
from rummy_tutor.store.store import Store, check_folder
from rummy_tutor.store.topics import Topics

# For changes that no request of ours has seen finish, such as a sign-in.
CATCH_UP_SECONDS = 0.5
BACKLOG = 1024


def run_service(
    folder: Path, teachers_group: str, workers: int, on_ready: Callable[[str], None]
) -> None:
    url = urlsplit(os.environ.get("JUPYTERHUB_SERVICE_URL", ""))
    if url.port is None or not url.hostname:
        raise RummyError(
            "This command is for JupyterHub to run, as a service whose url has a port. "
            f"To set that up: rummy-tutor class hub-config {folder}"
        )
    try:
        listener = socket.create_server((url.hostname, url.port), backlog=BACKLOG)
    except OSError as error:
        raise RummyError(f"The service cannot listen at {url.netloc}: {error.strerror}.") from error
    _become_owner(folder)
    with opened_class(folder):
        make_private(folder)
    check_folder(folder)
    prefix = os.environ.get("JUPYTERHUB_SERVICE_PREFIX", f"/services/{SERVICE_NAME}/")
    address = f"http://{url.hostname}:{listener.getsockname()[1]}{prefix}"
    with closing(Store(folder).db) as db:
        changes = Changes(Topics(db))
        secret = os.environ.get(SECRET_VARIABLE, "")
        team = Workers(folder, Hub.OWN if secret else Hub.SCHOOLS, workers)
        name = os.environ.get("JUPYTERHUB_SERVICE_NAME", SERVICE_NAME)
        front = Front(Identities(name, teachers_group), team, changes, Flusher(db.location), secret)
        app = front.application(prefix, os.environ.get("JUPYTERHUB_BASE_URL", "/"))
        asyncio.run(_serve(app, listener, team, changes, lambda: on_ready(address)))


async def _serve(
    app: web.Application,
    listener: socket.socket,
    team: Workers,
    changes: Changes,
    on_ready: Callable[[], None],
) -> None:
    stopping = asyncio.Event()
    for stop in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(stop, stopping.set)
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.2)
    await runner.setup()
    try:
        await team.start()
        await web.SockSite(runner, listener, backlog=BACKLOG).start()
        gc.freeze()  # As in the workers.
        on_ready()
        while not stopping.is_set():
            changes.catch_up()
            await asyncio.sleep(CATCH_UP_SECONDS)
    finally:
        await runner.cleanup()
        await team.stop()


def _become_owner(folder: Path) -> None:
    """Root is needed only to take a port that no student could take while the service is down."""
    with suppress(FileNotFoundError):
        owner = folder.stat()
        if os.getuid() == 0 and owner.st_uid != 0:
            os.setgroups([])
            os.setgid(owner.st_gid)
            os.setuid(owner.st_uid)
