"""`rummy-tutor simulate`."""

import json
from pathlib import Path
from typing import Annotated

import typer


def simulate(
    rules: Annotated[
        str, typer.Option(help="A rule set, such as nordic or may-i, or a file of house rules.")
    ] = "shanghai",
    games: Annotated[
        int, typer.Option(help="How many games, counting each change of seats.")
    ] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    bots: Annotated[
        str, typer.Option(help="Two to eight of beginner, steady and expert, with commas.")
    ] = "expert,steady,steady,steady",
    workers: Annotated[
        int | None, typer.Option(help="How many processes; by default one for each core.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Play computer players against each other on duplicate deals."""
    from rich.console import Console
    from rich.progress import Progress

    from rummy_tutor.play import simulation
    from rummy_tutor.play.house.settings import known_rules
    from rummy_tutor.play.house.toml_file import load_rules

    is_loaded = known_rules(rules) or Path(rules).name != rules or "." in rules
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Playing", total=games)
        result = simulation.simulate(
            load_rules(rules) if is_loaded else rules,
            bots,
            games=games,
            seed=seed,
            workers=workers,
            progress=lambda done: bar.update(task, completed=done),
        )
    typer.echo(json.dumps(result.to_dict(), indent=2) if as_json else str(result))
