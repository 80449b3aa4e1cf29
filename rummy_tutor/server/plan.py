"""What a server is asked to be, and claiming its port."""

import errno
import socket
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from tornado.netutil import bind_sockets

from rummy_tutor.engine.errors import RummyError
from rummy_tutor.server.bundled import APP_NOTEBOOK

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8866, 8876)


@dataclass(frozen=True)
class ServerPlan:
    notebook: Path = APP_NOTEBOOK
    environment: dict[str, str] = field(default_factory=dict)  # Added to each kernel's.
    host: str = LOOPBACK
    port: int | None = None  # None takes the first usual port that is free; 0 takes any.
    proxy_name: str = ""  # A host name to answer to on loopback, besides "localhost".
    token: str = ""  # If set, no kernel is handed out until a visitor has given it.
    capacity: int = 12  # Kernels in all, in use or warm.
    warm: int = 1  # Kernels kept ready for the next visitors.
    abandoned_after: float = 15 * 60  # Seconds without its page, before a kernel is stopped.
    # In a class: given a session's token and a password, the teacher's token or a `RummyError`.
    teachers_token: Callable[[str, str], str] | None = None


def claim_port(plan: ServerPlan) -> list[socket.socket]:
    ports = USUAL_PORTS if plan.port is None else [plan.port]
    for port in ports:
        try:
            return bind_sockets(port, plan.host)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise RummyError(
                    f"The tutor cannot listen on {plan.host}, port {port}: {error.strerror}."
                ) from error
    busy = f"Ports {ports[0]} to {ports[-1]} are" if plan.port is None else f"Port {ports[0]} is"
    raise RummyError(
        f"{busy} already in use, perhaps by a tutor that is still running. "
        "Stop that program, or choose another port with --port."
    )
