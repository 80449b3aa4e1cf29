"""Where the notebooks are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel has them inside the package; a checkout has them beside it.
NOTEBOOKS = (_PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent) / "notebooks"
APP_NOTEBOOK = NOTEBOOKS / "tutor.ipynb"
