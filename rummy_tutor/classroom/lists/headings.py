"""Telling headings, titles and footers from names."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from rummy_tutor.classroom.names import RosterError

# Compared without case, accents, spaces, punctuation, or a leading "student".
_HEADINGS = {
    "full": "name names fullname displayname nameofstudent lastfirst firstlast firstandlastname "
    "lastnamefirstname firstnamelastname navn namn nimi nafn naam nom nombre nome fulltnavn "
    "fuldenavn elevnavn elevnamn nombrecompleto playername participantname",
    "first": "first firstname firstnames forename forenames given givenname givennames fname "
    "fornavn fornamn etunimi vorname voornaam prenom",
    "middle": "middle middlename middlenames mellomnavn mellemnavn mellannamn tussenvoegsel",
    "last": "last lastname lastnames surname surnames family familyname lname etternavn efternavn "
    "efternamn sukunimi nachname familienname achternaam nomdefamille apellido apellidos cognome",
    # These may as well head a column of numbers, so any of the others outranks them.
    "person": "student students pupil pupils learner learners participant participants player "
    "players elev elever eleve oppilas schuler leerling alumno",
}
_ROLES = {word: role for role, words in _HEADINGS.items() for word in words.split()}
_OTHER_HEADING = re.compile(r"e?mail(address)?|epost|id|nr|number|class|group|username")
_TITLE = re.compile(
    r"\b(class|classes|roster|list|students|pupils|period|grade|year|term|course|group|club|"
    r"register|attendance|report|export|exported|generated|rummy|school|teacher|"
    r"klass\w*|\w*liste?|elever)\b|\w['’]s\s|:|\b(19|20)\d\d\b|^#",
    re.IGNORECASE,
)
# Each suggests a title, but a name might have it too.
_TITLE_MARKS = {
    "digit": r"\d",
    "capitals": r"^[^a-zß-ÿ]*[A-Z]{4}[^a-zß-ÿ]*$",
    "small word": r"(^|\s)(?!(della|delle|binti|bint)\b)[a-z]{4,}",
    "punctuation": r"[&!*_\[]|\s[-–—]\s",
    "word": r"(?i)\b(the|my|our|mrs?|ms|miss|team|cards?|games?|beginners?|advanced|section|"
    r"(home)?room|lesson|session|workshop|maths?|english|science|history|morning|afternoon|"
    r"evening|lunch|spring|autumn|fall|(mon|tues|wednes|thurs|fri|satur|sun)days?)\b",
}
_FOOTER = re.compile(
    r"^\W*((grand |sub)?total|totalt|sum|count|antall?)\b[\s:=\d]*(students|pupils)?[\s:\d]*$|"
    r"^\W*(exported|printed|generated|end of|page \d|source:|notes?:)|^#|"
    r"^\W*\d+ (students|pupils|rows?|records)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Heading:
    cells: tuple[str, ...]
    name_columns: tuple[int, ...]  # In the order in which they are joined.


def heading_in(cells: Sequence[str], line: int) -> Heading | None:
    """The row as a heading, if it says which columns hold the name."""
    found: dict[str, list[int]] = {}
    for column, cell in enumerate(cells):
        if role := _role(cell):
            found.setdefault(role, []).append(column)
    for roles in (
        ("first", "middle", "last"),
        ("full", "last"),  # Name, Surname
        *([("first", "full")] if _is_name_and_first_name(cells, found) else []),
        ("full",),
        ("person",),
        ("first",),
        ("last",),
    ):
        if all(role in found for role in roles if role != "middle"):
            used = [found[role] for role in roles if role in found]
            if twice := next((columns for columns in used if len(columns) > 1), None):
                raise RosterError(
                    f"Line {line} has two columns that could hold the name: “{cells[twice[0]]}” "
                    f"and “{cells[twice[1]]}”. Delete one of them, or change its heading."
                )
            return Heading(tuple(cells), tuple(columns[0] for columns in used))
    return None


def is_other_heading(cell: str) -> bool:
    return bool(_OTHER_HEADING.fullmatch(_key(cell)))


def is_title(text: str) -> bool:
    # List is a surname too, so it takes more than that one word after a first name.
    is_surname = bool(re.fullmatch(r"[A-Z][a-z]+ List", text)) and not _TITLE.search(text[:-5])
    is_surname = is_surname and not re.match(r"Student|Name|Pupil|Player", text)
    return (bool(_TITLE.search(text)) and not is_surname) or len(text.split()) > 7


def title_marks(text: str) -> set[str]:
    return {mark for mark, pattern in _TITLE_MARKS.items() if re.search(pattern, text)}


def is_footer(text: str) -> bool:
    return bool(_FOOTER.search(text))


def _is_name_and_first_name(cells: Sequence[str], found: dict[str, list[int]]) -> bool:
    """In German, French and Dutch, "name" beside "first name" is the surname."""
    first = _key(cells[found["first"][0]]) if "first" in found else ""
    return first in ("vorname", "prenom", "voornaam")


def _role(cell: str) -> str | None:
    key = _key(re.sub(r"\(.*?\)", "", cell))
    return _ROLES.get(key) or _ROLES.get(re.sub(r"^(student|pupil|learner|legal)s?", "", key))


def _key(cell: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", cell))).casefold()
