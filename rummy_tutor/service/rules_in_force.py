"""The rules by which a game is played here: the house's, if it has any."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING
from weakref import finalize

from rummy_tutor.engine.errors import RummyError, SetupError
from rummy_tutor.engine.games import GAMES, rules_named
from rummy_tutor.engine.rules import Rules
from rummy_tutor.service.callers import Role
from rummy_tutor.service.routing import Context
from rummy_tutor.service.settings import RULES_FILE_NAME, Settings

if TYPE_CHECKING:
    from rummy_tutor.service.service import Service


@dataclass(frozen=True)
class House:
    """What the rules file holds just now. Without one, both games are as published."""

    rules: Rules | None = None
    fault: str = ""

    @property
    def usual_game(self) -> str:
        """The game to offer first."""
        return self.rules.name if self.rules else next(iter(GAMES))

    def game(self, name: str) -> Rules:
        """For pages that must open even if the file is broken."""
        published = rules_named(name)
        return self.rules if self.rules and self.rules.name == published.name else published


def house_of(settings: Settings) -> House:
    """The file is read each time, so every kernel sees a change at its next request."""
    path = settings.rules_path
    try:
        if path is None or not (settings.has_fixed_rules or path.exists()):
            return House()
        from rummy_tutor.play.files import read_text
        from rummy_tutor.play.house.toml_file import LARGEST_FILE

        return _house_in(read_text(path, LARGEST_FILE), path)
    except (RummyError, OSError) as error:
        return House(fault=str(error))


def rules_in_force(ctx: Context, game_name: str) -> Rules:
    """A broken file is refused, since dealing by other rules would go unnoticed."""
    house = house_of(ctx.settings)
    if house.fault:
        raise SetupError(f"The house rules cannot be used. {fault_words(ctx, house)}")
    return house.game(game_name)


def fault_words(ctx: Context, house: House) -> str:
    if ctx.caller.role is Role.STUDENT:
        return "Their file has a fault: tell your teacher."
    if ctx.settings.has_fixed_rules:
        return f"{house.fault} Mend the file, then try again."
    return f"{house.fault} Mend the file, or replace it by answering “How does your family play?”"


def reference_address(ctx: Context, rules: Rules) -> str:
    """The reference for a page that keeps to either the published rules or those in force."""
    house = house_of(ctx.settings)
    in_force = not house.fault and house.game(rules.name) == rules
    return f"rules/{rules.name}" if in_force else f"rules/published/{rules.name}"


def service_with(rules: Rules) -> "Service":
    """The user's own tutor, with house rules that a notebook holds as a value."""
    from rummy_tutor.play.house.toml_file import rules_text
    from rummy_tutor.service.service import Service

    folder = TemporaryDirectory()
    path = Path(folder.name, RULES_FILE_NAME)
    path.write_text(rules_text(rules), encoding="utf-8")
    service = Service(replace(Settings.from_environment(), rules_file=path))
    finalize(service, folder.cleanup)
    return service


@lru_cache(maxsize=4)
def _house_in(text: str, path: Path) -> House:
    from rummy_tutor.play.house.toml_file import read_rules

    try:
        rules = read_rules(text)
    except RummyError as error:
        return House(fault=f"{path}: {error}")
    return House(None if rules == GAMES[rules.name] else rules)
