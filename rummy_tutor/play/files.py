"""Reading text files as people's programs save them, and writing them safely."""

import math
import os
import secrets
from pathlib import Path

from rummy_tutor.engine.errors import RummyError

PathLike = str | os.PathLike[str]

_PREFERENCE = {"utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}


class FileError(RummyError):
    """A file cannot be read or written."""


def read_bytes(path: PathLike, limit: int) -> bytes:
    """The file's content, if it is at most `limit` bytes."""
    file = path_of(path)
    try:
        with file.open("rb") as stream:
            data = stream.read(limit + 1)
    except FileNotFoundError:
        raise FileError(f"There is no file called {file}.") from None
    except (OSError, ValueError) as error:
        raise FileError(f"{file} cannot be read: {_cause(error, file)}.") from None
    if len(data) > limit:
        raise FileError(f"{file} is too large: the limit is {limit // 1000:,} kB.")
    return data


def read_text(path: PathLike, limit: int) -> str:
    """The file's text, whatever its byte-order mark and line ends."""
    return decode(read_bytes(path, limit), str(path))[0]


def decode(data: bytes, name: str) -> tuple[str, str]:
    """The text, with `\\n` line ends, and the encoding that it was in."""
    from charset_normalizer import from_bytes

    # Its scores take suit signs and mixed alphabets for noise, so they only part equals.
    matches = from_bytes(data, threshold=math.inf, cp_isolation=list(_PREFERENCE))
    for match in sorted(matches, key=lambda match: _PREFERENCE[match.encoding]):
        if "\0" not in (text := str(match)):
            text = text.replace("\r\n", "\n").replace("\r", "\n")
            return text.lstrip("\ufeff").rstrip("\x1a"), match.encoding
    raise FileError(f"{name} is not plain text. Save it as text, in UTF-8.")


def write_text(path: PathLike, text: str) -> None:
    """Replace the file in one step, so that a failure leaves the old one whole."""
    file = path_of(path)
    draft = file.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        if file.exists() and not file.is_file():
            raise ValueError("it is a folder" if file.is_dir() else "it is not an ordinary file")
        try:
            with draft.open("w", encoding="utf-8", newline="\n") as stream:
                stream.write(text)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(file.resolve())
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        raise FileError(f"{file} cannot be written: {_cause(error, file)}.") from None


def path_of(path: PathLike) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise FileError(f"Give the file's name as text or a Path, not {path!r:.40}.")
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path.expanduser raises on "~name"


def _cause(error: Exception, file: Path) -> str:
    if isinstance(error, FileNotFoundError):
        return f"there is no folder called {file.parent}"
    if isinstance(error, IsADirectoryError):
        return "it is a folder"
    return (getattr(error, "strerror", None) or str(error)).lower()
