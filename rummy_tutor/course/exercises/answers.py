"""Answers as text: reading them, and one spelling for those that mean the same."""

import re

from rummy_tutor.course.exercises.exercise import Form
from rummy_tutor.engine.cards import Cards
from rummy_tutor.engine.errors import NotationError
from rummy_tutor.engine.melds import cards_of
from rummy_tutor.engine.moves import Lay, Move
from rummy_tutor.engine.notation import read_cards, read_move

MOST_MOVES = 60
NOT_THE_CONTRACT, NO_FAULT = "contract", "nothing"


def read_moves(answer: str) -> list[Move]:
    parts = [part for part in answer.split(";") if part.strip()]
    if not 1 <= len(parts) <= MOST_MOVES:
        raise NotationError(f"Give from 1 to {MOST_MOVES} moves, with semicolons between them.")
    return list(map(read_move, parts))


def read_number(answer: str) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", answer.strip()):
        raise NotationError("Answer with a whole number in digits, such as 5.")
    return int(answer)


def canonical(form: Form, answer: str) -> str:
    """The order of cards and melds, letter case and suit signs make no difference to it."""
    if form is Form.MOVES:
        return "; ".join(map(canonical_move, read_moves(answer)))
    if form is Form.CARDS:
        if cards := read_cards(answer):
            return str(Cards(sorted(cards)))
        raise NotationError("Select at least one card first.")
    if form is Form.FAULT:
        word = answer.strip().lower().removeprefix("meld ")
        if word in (NOT_THE_CONTRACT, NO_FAULT):
            return word
        if not word.isdecimal():
            raise NotationError(f"Answer with a meld's number, {NOT_THE_CONTRACT} or {NO_FAULT}.")
        answer = word
    return str(read_number(answer))


def canonical_move(move: Move) -> str:
    if not isinstance(move, Lay):
        return str(move)
    return "lay " + " | ".join(sorted(str(Cards(sorted(cards_of(g)))) for g in move.groups))
