"""Which module answers which addresses."""

from functools import cache
from importlib import import_module

from rummy_tutor.service.routing import NotFound, Route

# An address's first part, or first two -> the module of this package that holds its routes. Each
# is imported when first visited, so that a kernel holds only what its learner uses.
PAGE_MODULES = {
    "": "home",
    "exercise-from": "saved_exercise",
    "sample": "sample",
    "lesson": "lessons",
    "new": "new_game",
    "play": "new_game",
    "table": "game",
    "rules": "reference",
    "drill": "drills",
    "practice": "practice",
    "check": "check_hand",
    "saturday": "saturday",
    "join": "join",
    "class": "class_page",
    "teach": "students_page",
    "shared": "shared_table",
    "teach/tables": "teach_tables",
    "teach/students": "students_page",
    "teach/results": "results_page",
}


def find_route(address: str) -> tuple[Route, dict[str, str]]:
    steps = address.lower().split("/")
    module = PAGE_MODULES.get("/".join(steps[:2])) or PAGE_MODULES.get(steps[0])
    for route in routes_in(module) if module else ():
        if (parts := route.match(address)) is not None:
            return route, parts
    raise NotFound(f"There is no page at “{address}”. Check the address for a slip.")


def preload() -> None:
    """Import what nearly every visitor needs, while a warm kernel has nothing else to do."""
    for first_part in ("", "table", "join"):
        routes_in(PAGE_MODULES[first_part])


@cache
def routes_in(module: str) -> list[Route]:
    members = vars(import_module(f"{__package__}.{module}")).values()
    return [member for member in members if isinstance(member, Route)]
