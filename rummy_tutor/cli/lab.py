"""`rummy-tutor lab`."""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from rummy_tutor.engine.errors import RummyError
from rummy_tutor.server.bundled import NOTEBOOKS

FIRST_NOTEBOOK = "01-tour.ipynb"


def lab(
    folder: Annotated[
        Path, typer.Argument(metavar="[DIR]", help="Where your copies of the notebooks go.")
    ] = Path("rummy-notebooks"),
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="JupyterLab's port.")] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Print the address without opening it.")
    ] = False,
) -> None:
    """Copy the notebooks to DIR, overwriting nothing, and open JupyterLab there."""
    folder = folder.expanduser().absolute()
    copied = copy_notebooks(folder)
    typer.echo(f"The notebooks are in {folder} ({len(copied)} newly copied).")

    from jupyterlab.labapp import LabApp

    arguments = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{FIRST_NOTEBOOK}",
        # Each of these would otherwise ask another host for something.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
        # Containers often have no other user, and this server listens only on loopback.
        "--allow-root",
    ]
    if port is not None:
        arguments += [f"--port={port}", "--ServerApp.port_retries=0"]
    if no_browser:
        arguments.append("--no-browser")
    LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call]


def copy_notebooks(folder: Path) -> list[Path]:
    """Copy the notebooks that `folder` lacks, and list them."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return [
            shutil.copyfile(notebook, folder / notebook.name)
            for notebook in sorted(NOTEBOOKS.glob("*.ipynb"))
            if not (folder / notebook.name).exists()
        ]
    except OSError as error:
        reason = "it is a file, not a folder" if folder.is_file() else error.strerror
        raise RummyError(f"The notebooks cannot be copied to {folder}: {reason}.") from error
