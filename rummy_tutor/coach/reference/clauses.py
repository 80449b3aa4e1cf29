"""Each clause as it stands under the rules in force."""

from dataclasses import dataclass, replace

from rummy_tutor.coach.messages import say
from rummy_tutor.coach.reference.facts import facts, stated, usual
from rummy_tutor.coach.reference.family import FAMILY_CLAUSES
from rummy_tutor.coach.reference.nordic import NORDIC_BOOK
from rummy_tutor.coach.reference.shanghai import SHANGHAI_BOOK
from rummy_tutor.coach.reference.wording import Source, Table, Topic, Wording
from rummy_tutor.engine.rules import Rules

_BOOKS = [(*book, *FAMILY_CLAUSES) for book in (SHANGHAI_BOOK, NORDIC_BOOK)]
CLAUSE_IDS = frozenset(wording.id for book in _BOOKS for wording in book)


@dataclass(frozen=True)
class Line:
    source: Source
    text: str


@dataclass(frozen=True)
class Clause:
    id: str
    topic: Topic
    title: str
    lines: tuple[Line, ...]
    picture: str
    table: Table | None

    @property
    def is_house_rule(self) -> bool:
        return any(line.source is Source.HOUSE for line in self.lines)

    def __str__(self) -> str:
        return " ".join(line.text for line in self.lines)


def clauses(rules: Rules) -> dict[str, Clause]:
    """By id. Whatever would read otherwise in the published game is marked as a house rule."""
    published = usual(rules)
    book = next(book for book in _BOOKS if any(each.id == rules.clauses.deal for each in book))
    return {
        wording.id: _marked(_filled(wording, rules), _filled(wording, published))
        for wording in book
        if wording.applies(rules)
    }


def _filled(wording: Wording, rules: Rules) -> Clause:
    lines = tuple(Line(line.source, stated(rules, *line.ids)) for line in wording.lines)
    table = wording.table(rules) if wording.table else None
    title = str(say("rulebook.title", clause=wording.id, **facts(rules)))
    return Clause(wording.id, wording.topic, title, lines, wording.picture, table)


def _marked(clause: Clause, published: Clause) -> Clause:
    lines = [
        line if line == as_published else Line(Source.HOUSE, line.text)
        for line, as_published in zip(clause.lines, published.lines, strict=True)
        if line.text
    ]
    if clause.table != published.table:
        lines.append(Line(Source.HOUSE, str(say("rulebook.table-differs"))))
    return replace(clause, lines=tuple(lines))
