"""Which module answers which addresses."""

from functools import cache
from importlib import import_module

from rummy_tutor.service.routing import NotFound, Route

# The start of an address -> the module of this package that holds its routes. Each is
# imported when first visited, so that a kernel holds only what its learner uses.
PAGE_MODULES = {
    "": "home",
    "exercise-from": "saved_exercise",
    "sample": "sample",
    "lesson": "lessons",
    "learn": "learn",
    "coached": "learn",
    "mistakes": "mistakes",
    "people": "people",
    "new": "new_game",
    "play": "new_game",
    "table": "game",
    "table/*/review": "review",
    "table/*/replay": "replay",
    "table/*/retry": "replay",
    "rules": "reference",
    "summary": "reference",
    "house": "house_rules",
    "scores": "score_keeper",
    "drill": "drills",
    "practice": "practice",
    "check": "check_hand",
    "saturday": "saturday",
    "join": "join",
    "class": "class_page",
    "assignment": "assignment",
    "present": "present",
    "teach": "dashboard",
    "teach/assignments": "teach_assignments",
    "teach/present": "teach_present",
    "teach/student": "teach_student",
    "teach/attempt": "teach_replay",
    "teach/replay": "teach_replay",
    "shared": "shared_table",
    "teach/tables": "teach_tables",
    "teach/students": "students_page",
    "teach/results": "results_page",
}


def find_route(address: str) -> tuple[Route, dict[str, str]]:
    steps = address.lower().split("/")
    keys = ("/".join([steps[0], "*", *steps[2:3]]), "/".join(steps[:2]), steps[0])
    module = next(filter(None, map(PAGE_MODULES.get, keys)), None)
    for route in routes_in(module) if module else ():
        if (parts := route.match(address)) is not None:
            return route, parts
    raise NotFound(f"There is no page at “{address}”. Check the address for a slip.")


def preload(for_class: bool = False) -> None:
    """Import what nearly every visitor needs, while a warm kernel has nothing else to do."""
    # A class opens the same page all at once, so thirty imports would stall each other.
    for first_part in ("", "table", *(("join", "class", "lesson", "drill") if for_class else ())):
        routes_in(PAGE_MODULES[first_part])


@cache
def routes_in(module: str) -> list[Route]:
    members = vars(import_module(f"{__package__}.{module}")).values()
    return [member for member in members if isinstance(member, Route)]
