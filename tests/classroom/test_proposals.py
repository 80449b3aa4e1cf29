"""A list is read rightly, or it is asked about. It never gives a wrong class in silence."""

import csv
import io
import random
import zipfile
from pathlib import Path

import pytest

from rummy_tutor.classroom.lists.reader import propose_from
from rummy_tutor.classroom.names import RosterError
from tests.classroom.exports import CLEAN, DOUBTFUL, NAMES, PEOPLE, UNCLEAR, rows, workbook

CASES = Path(__file__).parents[1] / "cases"


def proposed(content, *choices):
    return propose_from(content.encode() if isinstance(content, str) else content, *choices)


def is_class(proposal, people=PEOPLE):
    """A name may have its surname first, as the list had it."""
    found = [sorted(name.replace(",", "").split()) for name in proposal.names]
    return found == [sorted(" ".join(parts).split()) for parts in people]


@pytest.mark.parametrize("file", sorted((CASES / "rosters").iterdir()), ids=lambda file: file.name)
def test_of_the_sample_exports_only_hidden_rows_are_asked_about(file):
    proposal = proposed(file.read_bytes())
    assert is_class(proposal)
    assert bool(proposal.doubts) == (file.name == "filtered-rows.xlsx")


@pytest.mark.parametrize("shape", CLEAN)
def test_a_clean_export_needs_no_question(shape):
    proposal = proposed(CLEAN[shape])
    assert (proposal.doubts, is_class(proposal)) == ([], True)


@pytest.mark.parametrize("shape", DOUBTFUL)
def test_a_doubtful_list_is_guessed_rightly_and_asked_about(shape):
    proposal = proposed(DOUBTFUL[shape])
    assert is_class(proposal)
    assert proposal.doubts


@pytest.mark.parametrize("shape", UNCLEAR)
def test_an_unclear_list_is_asked_about(shape):
    try:
        assert proposed(UNCLEAR[shape]).doubts
    except RosterError as refusal:
        assert "alphabet is unclear" in str(refusal)


@pytest.mark.parametrize("more", [" 2", ", Di Roy"])
def test_a_doubt_about_most_lines_quotes_one_that_shows_it(more):
    (doubt,) = proposed(f"Name;Class\nAda Lind;7B\nBo Okafor{more};7B\nCy Sato{more};7B").doubts
    assert doubt.startswith("Line 3 ")


def test_chosen_columns_end_the_doubt_about_columns_but_not_about_rows():
    text = "Whānau,Ingoa,Class\n" + rows("{l},{f},7B")
    for columns in (["ingoa", "WHANAU"], ["B", "A"]):
        proposal = proposed(text, columns)
        assert (proposal.names, proposal.doubts) == (NAMES.splitlines(), [])
    assert "Line 6" in proposed(text + "Berg,Maria,\n", ["B", "A"]).doubts[0]


@pytest.mark.parametrize("heading", ["", "Username\n", "E-mail\n", "ID\n", "Name\n"])
@pytest.mark.parametrize("pattern", ["00{n}", "{e}"])
def test_user_names_can_be_confirmed_as_the_class(heading, pattern):
    proposal = proposed(heading + rows(pattern))
    assert (proposal.names, len(proposal.doubts)) == (rows(pattern).split(), 1)


def test_a_sheet_can_be_chosen():
    book = workbook(B="Name\nEli Novak", C="Name\n" + NAMES)
    proposal = proposed(book, [], "c")
    assert (is_class(proposal), proposal.doubts) == (True, [])
    with pytest.raises(RosterError, match=r"no sheet called “D”\. It has B, C"):
        proposed(book, [], "D")


@pytest.mark.parametrize(
    "file", sorted((CASES / "slow").glob("*.xlsx")), ids=lambda file: file.name
)
def test_a_stray_cell_far_away_is_not_walked_to(file):
    assert proposed(file.read_bytes()).names == ["Ada Lind"]


@pytest.mark.parametrize(
    ("part", "old", "new", "cause"),
    [
        ("xl/worksheets/sheet1.xml", b"</row>", b"<c/>" * 200_000 + b"</row>", "holds too much"),
        ("xl/styles.xml", b"<fills", b"<x/>" * 900_000 + b"<fills", "holds too much"),
        ("xl/workbook.xml", b"<workbook ", b"<!DOCTYPE a><workbook ", "damaged"),
    ],
    ids=["cells", "styles", "entities"],
)
def test_a_small_workbook_that_unfolds_into_a_large_one_is_refused(part, old, new, cause):
    source, saved = zipfile.ZipFile(io.BytesIO(workbook(A=NAMES))), io.BytesIO()
    with zipfile.ZipFile(saved, "w") as changed:
        for name in source.namelist():
            data = source.read(name)
            changed.writestr(name, data.replace(old, new) if name == part else data)
    with pytest.raises(RosterError, match=cause):
        proposed(saved.getvalue())


FIRST = "Ada|Björn|Cy|Dagny|Max|Min|May|Zoë|Anna-Lena|José Luis|Autumn|Li|Ted|Søren|Noor|Mark"
LAST = "Lind|Åkesson|Sato|O'Neil|de la Cruz|Young|Ek|Ng|King|Müller|Page|Long|van Dam|Klassen|Day"
NAME_COLUMNS = [
    {"Name": "{f} {l}"},
    {"Student": "{l}, {f}"},
    {"Elev": "{f} {l}"},
    {"Ingoa": "{f} {l}"},
    {"First name": "{f}", "Last name": "{l}"},
    {"SURNAME": "{l}", "Forename": "{f}"},
    {"Efternamn": "{l}", "Tilltalsnamn": "{f}"},
    {"Surname": "{l}", "Ingoa": "{f}"},
    {"Name": "{f}", "Whānau": "{l}"},
]
OTHER_COLUMNS = {
    "ID": "#10{n}",
    "Email": "s{n}@school.example",
    "Class": "7B",
    "Score": "{n},5",
    "Name (guardian)": "Jo {l}",
    "Kaitiaki": "Pat {l}",
    "Teacher": "Maria Berg",
    "Born": "2013-03-1{n}",
    "Notes": "",
}
TITLES = [
    "Class 7B",
    "Klasslista 2026",
    "Ms Berg's group",
    "Tuesday Otters",
    "7B",
    "Northfield High",
]
FOOTERS = ["Total", "Summa", "Class average", "Keskiarvo", "Printed 4 March", "Page 1 of 1", "Hæst"]


def made_up_list(chance):
    size = chance.randint(4, 9)
    people = list(zip(*(chance.sample(n.split("|"), size) for n in (FIRST, LAST)), strict=True))
    groups = [[pair] for pair in chance.sample(list(OTHER_COLUMNS.items()), chance.randint(0, 4))]
    groups.insert(chance.randint(0, len(groups)), list(chance.choice(NAME_COLUMNS).items()))
    columns = dict(pair for group in groups for pair in group)

    def row_of(number, first, last):
        return [cell.format(n=number, f=first, l=last) for cell in columns.values()]

    table = [list(columns), *(row_of(n, *person) for n, person in enumerate(people))]
    is_workbook = chance.random() < 0.1
    if is_workbook:
        table.insert(chance.randint(1, size), unseen := row_of(9, "Eli", "Novak"))
    for footer in chance.sample(FOOTERS, chance.choice([0, 0, 1, 2])):
        table.append([footer, *("12" * (heading == "Score") for heading in list(columns)[1:])])
    table[:0] = [[title] for title in chance.sample(TITLES, chance.choice([0, 0, 1, 2]))]
    for _ in range(chance.choice([0, 0, 1, 3])):
        table.insert(chance.randint(0, len(table)), [""] * chance.choice([0, len(columns)]))
    if is_workbook:
        return people, workbook(A=table, hidden=[table.index(unseen) + 1])
    text = io.StringIO()
    csv.writer(text, delimiter=chance.choice(",;\t|")).writerows(table)
    encoding = chance.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    return people, text.getvalue().replace("ā", "a").encode(encoding)


def test_no_made_up_list_gives_a_wrong_class_without_a_question():
    unasked = 0
    for seed in range(600):
        people, content = made_up_list(random.Random(seed))
        proposal = proposed(content)
        if not proposal.doubts:
            assert is_class(proposal, people), (seed, proposal.names)
            unasked += 1
    assert unasked > 200  # Or asking about every list would pass.
