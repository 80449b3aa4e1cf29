"""Voilà's scripts, compressed once and not again for each of a class's browsers."""

import gzip
from functools import lru_cache
from pathlib import Path
from typing import Any

from tornado.web import StaticFileHandler


class CompressedOnce(StaticFileHandler):
    async def get(self, path: str, include_body: bool = True) -> None:
        accepts_gzip = "gzip" in self.request.headers.get("Accept-Encoding", "")
        if not (include_body and accepts_gzip and path.endswith(".js")):
            await super().get(path, include_body)
            return
        self.path = self.parse_url_path(path)
        found = self.get_absolute_path(self.root, self.path)
        self.absolute_path = self.validate_absolute_path(self.root, found)
        if self.absolute_path is None:
            return
        self.modified = self.get_modified_time()
        self.set_headers()
        if self.should_return_304():
            self.set_status(304)
        else:
            self.set_header("Content-Encoding", "gzip")
            self.write(_compressed(self.absolute_path, self.modified))


def compressing_once(rule: tuple[Any, ...]) -> tuple[Any, ...]:
    """One of Voilà's routing rules, with `CompressedOnce` mixed in if it serves files."""
    pattern, handler, *rest = rule
    if issubclass(handler, StaticFileHandler):
        handler = type(handler.__name__, (CompressedOnce, handler), {})
    return (pattern, handler, *rest)


@lru_cache(maxsize=256)
def _compressed(path: str, _modified: object) -> bytes:
    return gzip.compress(Path(path).read_bytes(), compresslevel=6)
