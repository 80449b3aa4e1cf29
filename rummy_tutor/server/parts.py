"""The pieces of HTML that the server's own pages are made of."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

TEMPLATES = Path(__file__).parent / "templates"
_BUNDLES = Path(__file__).parent.parent / "panels" / "static"
_PARTS = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True)


def part(name: str, **slots: object) -> str:
    return _PARTS.get_template(name).render(script=_script, **slots)


@cache
def _script(name: str) -> Markup:
    """Inline, so that it runs even if no other request gets through."""
    code = (_BUNDLES / name).read_text(encoding="utf-8")
    return Markup(f"<script>(() => {{{code}}})()</script>")
