"""The panels that a notebook asks for by name."""

import logging
import sys

from rummy_tutor.panels.panel import Panel
from rummy_tutor.service.service import Service
from rummy_tutor.service.settings import Settings
from rummy_tutor.service.transport import InProcess

# A kernel's own stderr goes to the page, or nowhere; the process's goes to the server's window.
logging.getLogger("rummy_tutor").addHandler(logging.StreamHandler(sys.__stderr__))


def app(address: str = "") -> Panel:
    """The whole tutor, opened at `address`: by default, its home page."""
    return Panel(InProcess(lambda: Service(Settings.from_environment())), address)
