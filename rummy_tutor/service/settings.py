"""How the tutor was started, and how that reaches its kernels."""

import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path

from platformdirs import user_data_path

SETTINGS_VARIABLE = "RUMMY_TUTOR_SETTINGS"
DATA_VARIABLE = "RUMMY_TUTOR_DATA"


@dataclass(frozen=True)
class Settings:
    data: Path | None = None  # None keeps everything in memory.
    rules_file: Path | None = None
    lesson_folders: tuple[Path, ...] = ()

    def to_environment(self) -> dict[str, str]:
        return {SETTINGS_VARIABLE: json.dumps(asdict(self), default=os.path.abspath)}

    @classmethod
    def from_environment(cls) -> "Settings":
        """The settings of the command that started this kernel; else the user's own data."""
        given = json.loads(os.environ.get(SETTINGS_VARIABLE, "{}"))
        return cls(
            data=Path(given.get("data") or default_data_folder()),
            rules_file=Path(given["rules_file"]) if given.get("rules_file") else None,
            lesson_folders=tuple(map(Path, given.get("lesson_folders", ()))),
        )


def default_data_folder() -> Path:
    return Path(os.environ.get(DATA_VARIABLE) or user_data_path("rummy-tutor", appauthor=False))
