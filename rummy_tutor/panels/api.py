"""The panels that a notebook asks for by name."""

import logging
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from rummy_tutor.engine.games import rules_named
from rummy_tutor.engine.rules import Rules
from rummy_tutor.panels.panel import BasePanel, Panel
from rummy_tutor.panels.remote_panel import RemotePanel
from rummy_tutor.service.pages import preload
from rummy_tutor.service.remote import OverHttp
from rummy_tutor.service.rules_in_force import service_with
from rummy_tutor.service.service import Service
from rummy_tutor.service.settings import Settings
from rummy_tutor.service.transport import InProcess

if TYPE_CHECKING:
    from rummy_tutor.play.files import PathLike
    from rummy_tutor.play.game import Game

# A kernel's own stderr goes to the page, or nowhere; the process's goes to the server's window.
logging.getLogger("rummy_tutor").addHandler(logging.StreamHandler(sys.__stderr__))


def app(address: str = "") -> BasePanel:
    """The whole tutor, opened at `address`: by default, its home page.

    Under a JupyterHub that serves a class, it is that class's tutor.
    """
    if transport := OverHttp.from_environment():
        return RemotePanel(transport, address)
    preload(for_class=Settings.from_environment().is_class)
    return Panel(InProcess(lambda: Service(Settings.from_environment())), address)


def learn() -> BasePanel:
    """The course: a map of its lessons, with your progress."""
    return app("learn")


def sample_round(rules: str | Rules = "shanghai") -> BasePanel:
    """A round of that game, explained step by step."""
    return app(f"sample/{rules_named(rules).name}")


def reference(rules: str | Rules = "shanghai") -> BasePanel:
    """The rules of that game."""
    return _app_by(rules, f"rules/{rules_named(rules).name}")


def practice(rules: str | Rules = "shanghai", round: int | None = None) -> BasePanel:
    """That game's practice room or, given a round, a drill on its contract."""
    game = rules_named(rules)
    address = f"practice/{game.name}"
    if round is not None:
        game.contract(round)
        address += f"/{round}"
    return _app_by(rules, address)


def _app_by(rules: str | Rules, address: str) -> BasePanel:
    """A game's name means the tutor's rules in force for it; a `Rules` value means just those."""
    if isinstance(rules, str):
        return app(address)
    return Panel(InProcess(lambda: service_with(rules)), address)


def lesson(path: "PathLike") -> Panel:
    """A preview of a lesson file. Saved changes show at the next step; no attempt is kept."""
    from rummy_tutor.course.reading.lessons import read_lesson

    lesson_id = read_lesson(path).id
    service = Service(Settings(lesson_folders=(Path(path).expanduser().absolute(),)))
    return Panel(InProcess(lambda: service), f"lesson/{lesson_id}")


def table(game: "Game") -> BasePanel:
    """The card table for a notebook's own game. A move made in either shows in both.

    Nothing is stored: use `game.save` to keep it.
    """
    from rummy_tutor.panels.table import TablePanel

    return TablePanel(game, None, True)
