"""`rummy-tutor class init` and `export`: a list goes in, and results come out."""

import sys
from pathlib import Path
from typing import Annotated

import typer

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The class's folder.")]


def init(
    folder: Folder,
    roster: Annotated[
        Path, typer.Option(metavar="FILE", help="The students: a list of names, CSV or .xlsx.")
    ],
    name: Annotated[str, typer.Option(help="What students see it called; else DIR's name.")] = "",
) -> None:
    """Make a class, and print its join code and the teacher's password."""
    from rummy_tutor.classroom.founding import found_class
    from rummy_tutor.classroom.lists.reader import read_class_list
    from rummy_tutor.coach.words import counted

    listed = read_class_list(roster)
    made = found_class(folder.expanduser(), listed.names, name)
    for note in listed.notes:
        typer.echo(note)
    typer.echo(f"The class has {counted(len(listed.names), 'student')}:")
    for number, student in enumerate(listed.names, start=1):
        typer.echo(f"{number:>5}  {student}")
    typer.echo("Check the names. You can add, rename and remove students on the Students page.\n")
    typer.echo(f"Join code: {made.code}")
    typer.echo(f"Teacher's password: {made.password}")
    typer.echo("Keep the password: it is not shown again.\n")
    typer.echo(f"Next: rummy-tutor class serve {as_typed(folder)} --host 0.0.0.0")


def export(
    folder: Folder,
    attempts: Annotated[
        bool, typer.Option("--attempts", help="A row for each answer, not for each student.")
    ] = False,
) -> None:
    """Print the results as CSV, for a spreadsheet."""
    from rummy_tutor.classroom.founding import opened_class
    from rummy_tutor.classroom.results import attempts_sheet, students_sheet

    with opened_class(folder.expanduser()) as store:
        sheet = attempts_sheet(store) if attempts else students_sheet(store)
    sys.stdout.buffer.write(sheet.to_csv().encode())  # UTF-8, whatever the console's own is.


def as_typed(folder: Path) -> str:
    return f'"{folder}"' if " " in str(folder) else str(folder)
