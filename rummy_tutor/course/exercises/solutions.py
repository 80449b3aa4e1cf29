"""Right and wrong answers, where the engine can find them, and an exercise's task in words."""

from collections.abc import Iterator
from itertools import combinations, islice

from rummy_tutor.coach import words
from rummy_tutor.course.exercises.answers import NO_FAULT, NOT_THE_CONTRACT, read_moves
from rummy_tutor.course.exercises.exercise import LEARNER, Exercise, Form, Goal, Result
from rummy_tutor.course.exercises.judge import judge
from rummy_tutor.course.exercises.picks import need_of, offered, wanted_cards
from rummy_tutor.course.exercises.questions import faults_of, true_count
from rummy_tutor.course.prose import plain_text
from rummy_tutor.engine.cards import Cards
from rummy_tutor.engine.melds import cards_of
from rummy_tutor.engine.moves import ALLOW, DRAW, PASS, REFUSE, TAKE, Add, Discard, Lay, Move
from rummy_tutor.engine.referee import claim_move
from rummy_tutor.engine.state import Phase
from rummy_tutor.engine.view import View, view_of
from rummy_tutor.strategy.choices import legal_moves

_TASKS = {
    Goal.LAID_DOWN: "Lay down your contract.",
    Goal.LAID_OFF: "Lay off as many cards as you can.",
    Goal.GONE_OUT: "Get rid of every card this turn.",
    Goal.TURN_ENDED: "Play your turn to its end.",
    Goal.LEGAL_MOVE: "Make a move that the rules allow.",
    Goal.THIS_MOVE: "Make your move.",
    Goal.SPARE_DISCARD: "Throw a card that you do not need.",
    Goal.GOOD_MOVE: "Find a good move.",
    Goal.KNOCK_ANSWERED: "Allow the knock, or refuse it?",
    Goal.PICK_HELPERS: "Select every card that would help this hand.",
    Goal.PICK_LAY_OFFS: "Select every card that fits a meld right now.",
    Goal.PICK_THESE: "Select the cards.",
    Goal.FIND_FAULT: "What is wrong here, if anything?",
    Goal.COUNT_POINTS: "How many points do these cards cost?",
    Goal.COUNT_MISSING: "How many cards does this hand lack for the contract?",
    Goal.CHOOSE: "Choose an answer.",
}


def task_words(exercise: Exercise) -> str:
    stated = exercise.task or _TASKS.get(exercise.goal)
    return stated or f"Select {words.need_words(need_of(exercise))}."


def engine_solution(exercise: Exercise) -> str | None:
    """The answer, for goals that have just one and need no author to give it."""
    if exercise.goal.form is Form.NUMBER:
        return str(true_count(exercise))
    if exercise.goal is Goal.FIND_FAULT:
        return next(iter(faults_of(exercise)))
    if exercise.goal in (Goal.PICK_HELPERS, Goal.PICK_LAY_OFFS):
        return str(Cards(wanted_cards(exercise)))
    return None


def solution_words(exercise: Exercise) -> str:
    solution = exercise.solution
    match exercise.goal.form:
        case Form.MOVES:
            return words.opening(", then ".join(map(move_words, read_moves(solution)))) + "."
        case Form.CARDS:
            return f"Select {solution}."
        case Form.CHOICE:
            return plain_text(exercise.choices[int(solution) - 1])
    reason = judge(exercise, solution).reason
    if solution == NO_FAULT:
        return f"Nothing is wrong. {reason}"
    return f"The answer is {solution}. {reason}" if exercise.goal.form is Form.NUMBER else reason


def move_words(move: Move) -> str:
    if isinstance(move, Lay):
        return f"lay down {words.listed(Cards(cards_of(group)) for group in move.groups)}"
    if isinstance(move, Add):
        named = f" as {move.stands_for}" if move.stands_for else ""
        return f"add {move.card}{named} to meld {move.meld}"
    return {"draw": "draw from the pile", "take": "take the discard"}.get(str(move), str(move))


def wrong_answers(exercise: Exercise) -> Iterator[str]:
    """Answers that a learner might give and that do not pass."""
    for answer in _likely_answers(exercise):
        if judge(exercise, answer).result is Result.WRONG:
            yield answer


def _likely_answers(exercise: Exercise) -> Iterator[str]:
    match exercise.goal.form:
        case Form.MOVES:
            assert exercise.state is not None
            yield from map(str, _likely_moves(view_of(exercise.state, LEARNER)))
        case Form.CARDS:
            size = len(exercise.solution.split())
            for count in (size, 1, size + 1):
                picks = islice(combinations(offered(exercise), count), 50)
                yield from (str(Cards(cards)) for cards in picks)
        case Form.NUMBER:
            yield str(int(exercise.solution) + 1)
        case Form.FAULT:
            yield from (NO_FAULT, "1", NOT_THE_CONTRACT)
        case Form.CHOICE:
            yield from map(str, range(1, len(exercise.choices) + 1))


def _likely_moves(view: View) -> list[Move]:
    """What the table invites the learner to try, legal or not."""
    if view.phase is Phase.OFFER:
        return [claim_move(view), PASS]
    if view.phase is Phase.ANSWER:
        return [ALLOW, REFUSE]
    if view.phase is Phase.DRAW:
        return [DRAW, TAKE, Discard(view.hand[0])]
    return [*map(Discard, dict.fromkeys(view.hand)), *legal_moves(view), DRAW]
