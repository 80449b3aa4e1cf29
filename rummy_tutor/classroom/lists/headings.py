"""Finding the heading, and what it says of each column.

These words only spare the teacher a question. A column that they do not explain is asked about.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from rummy_tutor.classroom.lists.cells import Row, folded

HEADING_WITHIN_ROWS = 30

_STUDENT = (
    "student|pupil|learner|child|participant|player|elev|eleve|oppilas|schuler|schulerin|leerling|"
    "alumno|alumna|estudiante|aluno|alunno|studente|deltagare|deltaker|barn|uczen|nemandi"
)
_PARTS = {
    "full": "name names fullname displayname lastfirst firstlast firstandlastname sortablename "
    "lastnamefirstname firstnamelastname surnameforename forenamesurname navn namn nimi nafn naam "
    "nom nombre nome fulltnavn fuldenavn nombrecompleto nomecompleto nomcomplet nomprenom "
    "nometprenom apellidosynombre nombreyapellidos cognomeenome forochefternamn imieinazwisko "
    "adsoyad adısoyadı имя фио 姓名 氏名 名前 이름 الاسم שם",
    "first": "first firstname firstnames forename forenames given givenname givennames fname "
    "christianname fornavn fornamn etunimi etunimet vorname voornaam prenom imie jmeno eesnimi "
    "keresztnev prenume vardas adı ονομα",
    "called": "preferredname preferredfirstname preferredforename chosenname knownas nickname "
    "tilltalsnamn kaldenavn kutsumanimi rufname roepnaam",
    "middle": "middle middlename middlenames mellomnavn mellemnavn mellannamn tussenvoegsel",
    "last": "last lastname lastnames surname surnames family familyname lname preferredsurname "
    "preferredlastname etternavn efternavn efternamn sukunimi nachname familienname achternaam "
    "nomdefamille apellido apellidos cognome sobrenome apelido nazwisko prijmeni perekonnanimi "
    "vezeteknev pavarde soyad soyadı фамилия επωνυμο",
}
_PART_OF = {word: part for part, words in _PARTS.items() for word in words.split()}
_OF_STUDENT = re.compile(rf"^(?:{_STUDENT})(?:s|er|ens?|ets)?|(?:of|del?|do)?(?:{_STUDENT})$")
_SOMEONE_ELSE = re.compile(
    r"parent|guardian|carer|mother|father|contact|emergency|teacher|tutor|instructor|advis[eo]r|"
    r"counsel|mentor|staff|coach|vardnadshav|foralde?r|malsman|larare|foresatt|laerer|forelde?r|"
    r"foraeld|huoltaja|opettaja|eltern|erziehungs|lehrer|\bouder|responsable|professeur"
)
_IDENTIFIER = re.compile(r"\b(id|no|nr|number|upn|login|username)\b|(user|student)id|nummer")
_STANDING = re.compile(
    r"\b(roles?|roll[ea]?|rol|rooli|type?|status|state|active|aktiv|availability|suspended|"
    r"enrol\w*|left|end date|(job ?)?title|position|(leav|exit|withdraw)\w*( date)?)$"
)
_SOMETHING_ELSE = re.compile(
    r"\b(e ?mail|mail|e ?post|user ?name|login|id|nr|number|class|klass\w?|luokka|group\w?|"
    r"grupp\w?|section|team|house|form|reg|homeroom|room|year|grade|level|period|course|subject|"
    r"school|skola|institution|department|gender|sex|age|birth\w*|dob|phone|address|street|city|"
    r"town|country|language|notes?|comments?|remarks?|feedback|allerg\w+|score|marks?|points|"
    r"quiz|total|date|anvandarnamn|brukernavn|brugernavn|benutzername|kommentar|"
    r"kon|kjonn|geschlecht|sexe|attendance|present|lunch|result)\b"
)
# Canvas's and Moodle's. Google Classroom's is known by its rows of dates and points.
_GRADEBOOK = re.compile(r"\|id\|(sis (login|user) id|section)\||\|course total|\|last downloaded")
_CLASSROOMS_COLUMNS = ("Last name", "First name", "Email address")


@dataclass(frozen=True)
class Label:
    """What a heading says of its column."""

    part: str = ""  # A key of _PARTS, or "person" for a bare "Student", which may head numbers.
    of_student: bool = False
    mentions_name: bool = False
    is_explained: bool = False  # As someone else's name, or as no name at all.
    is_identifier: bool = False
    is_standing: bool = False  # It says who is a student, or who has left.


@dataclass(frozen=True)
class Heading:
    rows: tuple[Row, ...]
    labels: tuple[str, ...]

    def __getitem__(self, column: int) -> str:
        return self.labels[column] if column < len(self.labels) else ""

    @property
    def line(self) -> int:
        return self.rows[-1].line

    @property
    def is_gradebook(self) -> bool:
        return bool(_GRADEBOOK.search("|" + "|".join(map(folded, self.labels))))


def find_heading(rows: Sequence[Row]) -> Heading | None:
    """A title may read as a heading too, so the widest wins. It may take up two rows."""
    top = rows[:HEADING_WITHIN_ROWS]
    for row in top[:3]:
        if folded(row[0]) == "open classroom":  # Its copy in Google Sheets heads only the marks.
            return Heading((row,), (*_CLASSROOMS_COLUMNS, *row.cells[3:]))
    headed = [place for place, row in enumerate(top) if any(map(_part_of, row.filled))]
    if not headed:
        return None
    place = max(headed, key=lambda at: len(top[at].filled))
    for upper in (place, place - 1):
        if upper in headed and upper + 1 in headed and _divides(top[upper + 1], top[upper]):
            pair = top[upper], top[upper + 1]
            labels = zip_longest(pair[0].cells, pair[1].cells, fillvalue="")
            return Heading(pair, tuple(lower or above for above, lower in labels))
    return Heading((top[place],), top[place].cells)


def label_of(text: str) -> Label:
    words, part = folded(text), _part_of(text)
    explained = _SOMEONE_ELSE.search(words) or _SOMETHING_ELSE.search(words)
    return Label(
        part,
        of_student=bool(part and _OF_STUDENT.search(words.replace(" ", ""))),
        mentions_name=bool(re.search(r"name|namn|navn|nimi|naam|\bnom|apellido", words)),
        is_explained=not part and bool(explained),
        is_identifier=text == "#" or bool(_IDENTIFIER.search(words)),
        is_standing=bool(_STANDING.search(words)),
    )


def names_someone_else(text: str) -> bool:
    return bool(_SOMEONE_ELSE.search(folded(text)))


def is_heading_word(text: str) -> bool:
    words = folded(text)
    return bool(_SOMETHING_ELSE.fullmatch(words) or _SOMEONE_ELSE.fullmatch(words.rstrip("s")))


def _divides(lower: Row, upper: Row) -> bool:
    """As "First" and "Last" divide a "Name" above them."""
    parts = set(map(_part_of, lower.filled))
    return {"first", "last"} <= parts and len(upper.filled) > 1 and lower.filled != upper.filled


def _part_of(text: str) -> str:
    if len(text) > 60:
        return ""
    outside, _, aside = text.replace("[", "(").partition("(")
    key = folded(outside).replace(" ", "")
    bare = _OF_STUDENT.sub("", key).removeprefix("legal")
    part = _PART_OF.get(key) or _PART_OF.get(bare) or "person" * bool(_OF_STUDENT.fullmatch(key))
    if not part or _SOMEONE_ELSE.search(folded(aside)):
        return ""
    return _PART_OF.get(folded(aside).replace(" ", ""), part) if part == "full" else part
