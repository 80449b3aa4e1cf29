"""The `###` sections under a step: hints, explanations, replies and choices."""

import re
from dataclasses import dataclass, field

from markdown_it.tree import SyntaxTreeNode

from rummy_tutor.course.exercises.answers import canonical
from rummy_tutor.course.exercises.exercise import Form
from rummy_tutor.course.prose import Prose, plain_text
from rummy_tutor.course.reading.markup import to_prose
from rummy_tutor.course.reading.outline import Part, line_of
from rummy_tutor.course.reading.problems import Fault, nearest, quoted
from rummy_tutor.engine.errors import RummyError

_REPLY = re.compile(r"if:? (.+)", re.IGNORECASE)
_TOO_SOON = re.compile(r",? too soon$", re.IGNORECASE)
_HINT = re.compile(r"hints?( [0-9]+)?")
_TICK_BOX = re.compile(r"\[([ xX]?)\] *")


@dataclass
class Notes:
    hints: list[Prose] = field(default_factory=list)
    replies: dict[str, Prose] = field(default_factory=dict)
    reply_lines: dict[str, int] = field(default_factory=dict)
    too_soon: set[str] = field(default_factory=set)
    choices: list[Prose] = field(default_factory=list)
    ticked: list[str] = field(default_factory=list)
    named: dict[str, Prose] = field(default_factory=dict)


def read_notes(step: Part, form: Form, headings: list[str]) -> Notes:
    """`headings` are those that this kind of step may have; `If` stands for every reply."""
    notes = Notes()
    for note in step.notes:
        name = note.heading.lower().rstrip(":?. ")
        reply = _REPLY.fullmatch(note.heading.rstrip(":"))
        kind = "If" if reply else "Hint" if _HINT.fullmatch(name) else name.capitalize()
        if kind not in headings:
            fix = nearest(kind, headings) if headings else "Use '#### ' for a plain heading."
            raise Fault(note.line, f"This step cannot have a part called {quoted(name)}.", fix)
        if not note.prose:
            raise Fault(note.line, "There is nothing under this heading.", "Write it or remove it.")
        if kind == "Hint":
            notes.hints.append(note.prose)
        elif kind == "If":
            _add_reply(notes, note, form, reply[1] if reply else "")
        elif kind in notes.named:
            raise Fault(note.line, f"The step has a second '{kind}'.", "Join the two.")
        else:
            notes.named[kind] = note.prose
        if kind == "Choices":
            _add_choices(notes, note)
    return notes


def _add_reply(notes: Notes, note: Part, form: Form, answers: str) -> None:
    answers, is_too_soon = _TOO_SOON.subn("", answers) if form is Form.MOVES else (answers, 0)
    for answer in re.split(r" or ", answers):
        try:
            spelling = canonical(form, answer)
        except RummyError as error:
            raise Fault(note.line, "The answer after 'If' cannot be read.", str(error)) from None
        if ";" in spelling or spelling in notes.replies:
            message = f"The reply to {quoted(answer)} could never be shown."
            raise Fault(note.line, message, "Name a single move or answer, and only once.")
        notes.replies[spelling], notes.reply_lines[spelling] = note.prose, note.line
        if is_too_soon:
            notes.too_soon.add(spelling)


def _add_choices(notes: Notes, note: Part) -> None:
    """Each is `- [ ] words` or `- [x] words`; whatever is indented below is the reply to it."""
    for block in note.body:
        for item in block.children if block.type == "bullet_list" else [block]:
            text = plain_text(to_prose(item.children[:1])) if item.type == "list_item" else ""
            box = _TICK_BOX.match(text)
            if box is None:
                fix = "Start each choice with '- [ ] ', and the right one with '- [x] '."
                raise Fault(line_of(item), "This is not a choice.", fix)
            notes.choices.append((text[box.end() :],))
            number = str(len(notes.choices))
            if box[1].strip():
                notes.ticked.append(number)
            below = [n for node in item.children[1:] for n in _without_bullets(node)]
            if below:
                notes.replies[number], notes.reply_lines[number] = to_prose(below), line_of(item)


def _without_bullets(node: SyntaxTreeNode) -> list[SyntaxTreeNode]:
    if node.type != "bullet_list":
        return [node]
    return [paragraph for item in node.children for paragraph in item.children]
