"""Telling titles, totals and remarks from names by their wording."""

import re

from rummy_tutor.classroom.lists.cells import folded

_TITLE = re.compile(
    r"\b(class|classes|roster|list|students|pupils|period|grade|year|term|course|group|club|"
    r"register|attendance|report|export|exported|generated|rummy|school|academy|teachers?|"
    r"klasse?|grupp?e?|(klass|elev|namn|navn|schüler|grupp)\w*list\w*|liste|elever)\b|"
    r"\w['’]s\s|:|\b(19|20)\d\d\b|^#(?!\d)",
    re.IGNORECASE,
)
# Each suggests a title, but a name might have it too.
_MARKS = {
    "digit": r"\d",
    "capitals": r"^[^a-zß-ÿ]*[A-Z]{4}[^a-zß-ÿ]*$",
    "small word": r"(^|\s)(?!(della|delle|binti|bint)\b)[a-z]{4,}|\s[a-z]+$",
    "punctuation": r"[&!*_\[]|\s[-–—]\s",
    "word": r"(?i)\b(the|my|our|team|cards?|games?|beginners?|advanced|section|table|house|"
    r"(home)?room|lesson|session|workshop|maths?|english|science|history|morning|afternoon|"
    r"evening|lunch|spring|fall|(mon|tues|wednes|thurs|fri|satur|sun)days?|college|high|"
    r"primary|elementary|\w*(skolan?|skole|schule|gymnasi\w+))\b",
}
_TOTAL = re.compile(
    r"((grand|sub|class|overall|group) ?)?(totals?|totalt|summa|summe|antall?|anzahl|gesamt|"
    r"yhteensa|average|averages|medel|medelvarde|median|genomsnitt|gjennomsnitt|gennemsnit|"
    r"snitt|mittelwert|durchschnitt|moyenne|promedio)( (number|of|students|pupils|elever|\d+))*|"
    r"(sum|count|students|pupils|number of \w+)( \d+)+|"
    r"\d+ (students|pupils|elever|rows?|records)\b.*|"
    r"(exported|printed|generated|utskriven|end of|(page|sida|side|seite) \d+)\b.*"
)
_GRADEBOOKS_OWN = re.compile(
    r"date|points|points possible|out of|max(imum)? (points|marks?)|student test|test ?student"
)
_NOT_A_STUDENT = re.compile(
    r"^(mrs?|ms|miss|mx|dr|prof|herr|frau|mme) \w|\b(teacher|instructor|assistant|staff|larare|"
    r"laerer|lehrer(in)?|preview ?user|test|demo|example|admin|administrator|mentor|tutor|"
    r"scores?|total|average|maximum|minimum|deviation|due date|answer key|j(ohn|ane) doe)\b|"
    r"^(sum|count|mean|avg|highest|lowest|guest|unknown|boys|girls|males?|females?|absent|"
    r"present|reserves?|tb[acd]|vacant|none)( \d+)*$|^(table|team|bord|lag|set|row) (\w|\d+)$"
)
_NOT_IN_CLASS = re.compile(
    r"(\w+ )?(teacher|instructor)|ta|teaching assistant|assistant|staff|faculty|observer|designer|"
    r"owner|organi[sz]er|parent|guardian|mother|father|mentor|larare|personal|laerer|lehrer(in)?|"
    r"vardnadshavare|inactive|inaktiv|suspended|deleted|unenrolled|leaver|"
    r"(has |har )?(left|withdrawn|withdrew|dropped|transferred|moved|slutat|sluttet|flyttat)\b.*"
)
_OTHERS = re.compile(r"\b(parents?|guardians?|staff|teachers|vardnadshavare|foraldrar|foresatte)\b")
_IN_CLASS = re.compile(r"students?|pupil|learner|elev|schuler(in)?|member|attendee|active|enrolled")


def is_title(text: str) -> bool:
    # List is a surname too, so it takes more than that one word after a first name.
    is_surname = bool(re.fullmatch(r"[A-Z][a-z]+ List", text)) and not _TITLE.search(text[:-5])
    is_surname = is_surname and not re.match(r"Student|Name|Pupil|Player|Waiting", text)
    return (bool(_TITLE.search(text)) and not is_surname) or len(text.split()) > 7


def may_be_name_and_remark(text: str) -> bool:
    """As "Ada Lind (class rep)" is, though it has a title's word."""
    found = re.match(r"([^\W\d]+ [^\W\d]+)( \(| [-–—] |: |, )[a-z]", text)
    return bool(found and found[1].istitle() and not _TITLE.search(found[1]))


def is_title_of_others(text: str) -> bool:
    return bool(_OTHERS.search(folded(text))) and not re.search(r"(?i):|student|pupil|elev", text)


def title_marks(text: str) -> set[str]:
    return {mark for mark, pattern in _MARKS.items() if re.search(pattern, text)}


def is_footer(text: str) -> bool:
    is_note = re.match(r"\W*(source|notes?):", text, re.IGNORECASE)
    return bool(is_note or _TOTAL.fullmatch(folded(text)))


def is_gradebooks_own(text: str) -> bool:
    return bool(_GRADEBOOKS_OWN.fullmatch(folded(text)))


def sounds_like_no_student(name: str) -> bool:
    return is_title(name) or bool(_NOT_A_STUDENT.search(folded(name))) or is_gradebooks_own(name)


def says_not_in_class(cell: str) -> bool:
    return bool(_NOT_IN_CLASS.fullmatch(folded(cell)))


def says_in_class(cell: str) -> bool:
    return bool(_IN_CLASS.fullmatch(folded(cell)))
