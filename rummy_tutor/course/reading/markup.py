"""Markdown's syntax tree as safe prose."""

import re
from collections.abc import Iterable

from markdown_it.tree import SyntaxTreeNode

from rummy_tutor.course.prose import Element, Node, Prose

_TAGS = {
    "paragraph": "p",
    "heading": "h",
    "bullet_list": "ul",
    "ordered_list": "ol",
    "list_item": "li",
    "blockquote": "blockquote",
    "hardbreak": "br",
    "hr": "hr",
    **{tag: tag for tag in ("em", "strong", "s", "table", "thead", "tbody", "tr", "th", "td")},
}
_SUIT_LETTERS = dict(zip("♣♧♦♢♥♡♠♤", "CCDDHHSS", strict=True))
_RANK, _SUIT = "(10|[2-9JQKA])", "([♣♧♦♢♥♡♠♤])\ufe0f?"
_CARD_WITH_SIGN = re.compile(rf"\b{_RANK}{_SUIT}|{_SUIT}{_RANK}\b")
_CARD = r"(?:(?:JK=)?(?:10|[2-9JQKA])[CDHS]|JK)"
_ROW_OF_CARDS = re.compile(rf"{_CARD}(?:(?: \| | ){_CARD})*")
_ADDRESS = re.compile(r"/?\?go=([\w/.-]+)")


def to_prose(nodes: Iterable[SyntaxTreeNode]) -> Prose:
    merged: list[Node] = []
    for node in (part for each in nodes for part in _convert(each)):
        if isinstance(node, str) and merged and isinstance(merged[-1], str):
            merged[-1] += node
        elif node:
            merged.append(node)
    return tuple(merged)


def with_card_notation(text: str) -> str:
    """`10♥` as `10H`, which the page draws as a card."""
    return _CARD_WITH_SIGN.sub(lambda m: (m[1] or m[4]) + _SUIT_LETTERS[m[2] or m[3]], text)


def _convert(node: SyntaxTreeNode) -> Prose:
    if node.type == "text":
        return (with_card_notation(node.content),)
    if node.type == "softbreak":
        return (" ",)
    if node.type in ("code_inline", "fence"):
        text = with_card_notation(node.content).rstrip()
        if _ROW_OF_CARDS.fullmatch(text):
            return (text,) if node.type == "code_inline" else (_element("cards", text),)
        return (_element("code" if node.type == "code_inline" else "pre", text),)
    children = to_prose(node.children)
    if node.type == "link":
        return _link(str(node.attrs["href"]), children)
    if node.type == "paragraph" and _is_row_of_cards(children):
        return (_element("cards", *children),)
    # Anything else keeps its words only. A picture would ask another host for a file.
    return (_element(_TAGS[node.type], *children),) if node.type in _TAGS else children


def _is_row_of_cards(children: Prose) -> bool:
    text = children[0] if len(children) == 1 else None
    return isinstance(text, str) and _ROW_OF_CARDS.fullmatch(text) is not None


def _link(target: str, children: Prose) -> Prose:
    if match := _ADDRESS.fullmatch(target):
        return (Element(tag="link", children=list(children), address=match[1]),)
    if target.lower().startswith(("http://", "https://")):
        return (Element(tag="link", children=list(children), url=target),)
    return children


def _element(tag: str, *children: Node) -> Element:
    return Element(tag=tag, children=list(children))
