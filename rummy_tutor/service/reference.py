"""The rules reference, as a page and as the drawer that opens over a game."""

from rummy_tutor.coach.glossary import glossary
from rummy_tutor.coach.reference.clauses import Clause
from rummy_tutor.coach.reference.sections import sections
from rummy_tutor.coach.reference.tips import tips
from rummy_tutor.engine.games import GAMES, rules_named
from rummy_tutor.engine.rules import Rules
from rummy_tutor.service.routing import Context, Go, Page, Route

route = Route("rules", "rules", "rules/{game}", "rules/{game}/{at}")


@route.show
def show(ctx: Context, game: str = "", at: str = "") -> Page | Go:
    """`at` is the clause, tip or section to open at."""
    if not game:
        return Go(f"rules/{next(iter(GAMES))}")
    rules = rules_named(game)
    games = [
        {"title": other.full_title, "address": f"rules/{name}", "current": name == rules.name}
        for name, other in GAMES.items()
    ]
    return reference_page(rules) | {"at": at, "games": games, "game": rules.name}


def reference_page(rules: Rules) -> Page:
    return {
        "title": f"The rules of {rules.full_title}",
        "sections": [
            {"id": section.id, "title": section.title, "clauses": list(map(_data, section.clauses))}
            for section in sections(rules)
        ],
        "tips": [{"id": t.id, "title": t.title, "text": t.text} for t in tips(rules).values()],
        "glossary": glossary(rules),
    }


def _data(clause: Clause) -> Page:
    table = clause.table
    return {
        "id": clause.id,
        "title": clause.title,
        "lines": [{"source": line.source.value, "text": line.text} for line in clause.lines],
        "picture": clause.picture,
        "table": table and {"head": list(table.head), "rows": list(map(list, table.rows))},
    }
