"""The rules reference, as a page and as the drawer that opens over a game."""

from rummy_tutor.coach.glossary import glossary
from rummy_tutor.coach.reference.clauses import Clause
from rummy_tutor.coach.reference.key_rules import differences
from rummy_tutor.coach.reference.sections import sections
from rummy_tutor.coach.reference.summary import summary
from rummy_tutor.coach.reference.tables import contract_table, points_table
from rummy_tutor.coach.reference.tips import tips
from rummy_tutor.coach.reference.wording import Table
from rummy_tutor.engine.games import GAMES, rules_named
from rummy_tutor.engine.rules import Rules
from rummy_tutor.service.routing import Context, Go, Page, Route
from rummy_tutor.service.rules_in_force import house_of, rules_in_force

published = Route("rules", "rules/published/{game}")
route = Route("rules", "rules", "rules/{game}", "rules/{game}/{at}")
one_page = Route("rules-summary", "summary", "summary/{game}")


@route.show
def show(ctx: Context, game: str = "", at: str = "") -> Page | Go:
    """`at` is the clause, tip or section to open at."""
    if not game:
        return Go(f"rules/{house_of(ctx.settings).usual_game}")
    return _page(rules_in_force(ctx, game), at)


@published.show
def show_published(ctx: Context, game: str) -> Page:
    """What a lesson's drawer shows while house rules are on."""
    own = house_of(ctx.settings).game(game)
    return _page(rules_named(game), "") | {"yours_differ": differences(own)}


@one_page.show
def show_summary(ctx: Context, game: str = "") -> Page | Go:
    if not game:
        return Go(f"summary/{house_of(ctx.settings).usual_game}")
    rules = rules_in_force(ctx, game)
    usual = GAMES[rules.name]
    return {
        "title": "The rules on one page",
        "heading": rules.full_title,
        "game": rules.name,
        "games": _games("summary", rules),
        "contracts": _table(contract_table(rules)) | {"house": rules.contracts != usual.contracts},
        "points": _table(points_table(rules))
        | {"house": points_table(rules) != points_table(usual)},
        "sections": [
            {"title": title, "lines": [{"text": text, "house": house} for text, house in lines]}
            for title, lines in summary(rules).items()
        ],
    }


def _page(rules: Rules, at: str) -> Page:
    return reference_page(rules) | {"at": at, "games": _games("rules", rules), "game": rules.name}


def _games(page: str, shown: Rules) -> list[Page]:
    return [
        {"title": other.full_title, "address": f"{page}/{name}", "current": name == shown.name}
        for name, other in GAMES.items()
    ]


def reference_page(rules: Rules) -> Page:
    return {
        "title": f"The rules of {rules.full_title}",
        "differences": differences(rules),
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
        "table": table and _table(table),
    }


def _table(table: Table) -> Page:
    return {"head": list(table.head), "rows": list(map(list, table.rows))}
