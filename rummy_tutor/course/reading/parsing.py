"""Markdown into tokens, with a bound on the work: short rows under a wide table are padded out."""

from collections.abc import MutableMapping
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from rummy_tutor.course.reading import limits
from rummy_tutor.course.reading.problems import Fault


def tokens_of(text: str) -> list[Token]:
    work = {"line": 0, "blocks": 0, "marks": 0}
    tokens = _MARKDOWN.parse(text, work)
    # The values in a block of settings are slow to read too.
    work["marks"] = sum(sum(map(t.content.count, ",:\n")) for t in tokens if t.type == "fence")
    _within_bounds(work)
    return tokens


def _count_blocks(state: StateBlock, line: int, _end: int, _silent: bool) -> bool:
    state.env.update(line=line, blocks=len(state.tokens))
    return _within_bounds(state.env)


def _count_marks(state: StateInline, _silent: bool) -> bool:
    state.env["marks"] += 1
    return _within_bounds(state.env)


def _within_bounds(work: MutableMapping[str, Any]) -> bool:
    """Always False, by which a rule tells the parser to go on to the next."""
    if max(work["blocks"], work["marks"]) > limits.PROSE_PIECES:
        message = "The lesson has too many paragraphs, table cells, list items or marks."
        raise Fault(work["line"] + 1, message, "Shorten it, or split it into several lessons.")
    return False


# This preset shows HTML as text. With indented code off, a stray tab changes nothing.
_MARKDOWN = MarkdownIt("js-default", {"maxNesting": limits.PROSE_DEPTH + 2}).disable("code")
# At each row, a table runs the rules that can end a quote: so its cells are counted as it grows.
_MARKDOWN.block.ruler.before("table", "count", _count_blocks, {"alt": ["blockquote"]})
_MARKDOWN.inline.ruler.after("text", "count", _count_marks)
