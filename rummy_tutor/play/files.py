"""Reading text files as people's programs save them, and writing them safely."""

import codecs
import os
import secrets
from pathlib import Path

from rummy_tutor.engine.errors import RummyError

PathLike = str | os.PathLike[str]

# UTF-32 first: its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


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
    return decode(read_bytes(path, limit), str(path))


def decode(data: bytes, name: str) -> str:
    """UTF-8, UTF-16 or UTF-32, and failing those Windows-1252, with `\\n` line ends."""
    marked = [encoding for mark, encoding in _MARKS if data.startswith(mark)]
    for encoding in marked[:1] or _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")
    raise FileError(f"{name} is not plain text. Save it as text, in UTF-8.")


def write_text(path: PathLike, text: str) -> None:
    """Replace the file in one step, so that a failure leaves the old one whole."""
    file = path_of(path)
    draft = file.parent / f".{secrets.token_hex(8)}.tmp"
    try:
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


def _likely_encodings(data: bytes) -> list[str]:
    # UTF-16 with no mark shows itself by a zero in every other byte.
    start = data[:200]
    for zeros, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if zeros.count(0) * 2 > len(zeros):
            return [encoding]
    return ["utf-8", "cp1252"]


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
