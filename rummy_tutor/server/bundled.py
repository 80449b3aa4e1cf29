"""Where the notebooks are."""

import shutil
from pathlib import Path

from rummy_tutor.engine.errors import RummyError

_PACKAGE = Path(__file__).parent.parent
# A wheel has them inside the package; a checkout has them beside it.
NOTEBOOKS = (_PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent) / "notebooks"
APP_NOTEBOOK = NOTEBOOKS / "tutor.ipynb"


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
