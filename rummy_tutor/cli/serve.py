"""`rummy-tutor serve`."""

import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from rummy_tutor.cli.lessons import lesson_folders


def serve(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="The port; else 8866, or the next that is free."),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Print the address without opening it.")
    ] = False,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where games and progress are kept, if not as usual."),
    ] = None,
    lessons: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="A folder of your own lessons, to add to the course."),
    ] = None,
) -> None:
    """Open the tutor in the browser, on this computer only."""
    from rummy_tutor.server.launcher import run_server
    from rummy_tutor.server.plan import LOOPBACK, ServerPlan
    from rummy_tutor.service.settings import Settings, default_data_folder
    from rummy_tutor.store.store import check_folder

    folder = (data or default_data_folder()).expanduser().absolute()
    settings = Settings(data=folder, lesson_folders=lesson_folders(lessons))
    check_folder(folder)

    def announce(port: int) -> None:
        address = f"http://{LOOPBACK}:{port}/"
        typer.echo(f"Rummy Tutor is running at {address}")
        typer.echo(f"Games and progress are kept in {folder}")
        typer.echo("Leave this window open while you play. Press Ctrl+C to stop.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    run_server(ServerPlan(environment=settings.to_environment(), port=port), announce)
