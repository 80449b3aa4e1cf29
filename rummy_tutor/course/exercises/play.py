"""Exercises that are played: one move to choose, or a goal to reach within the turn."""

from dataclasses import replace

from rummy_tutor.coach import words
from rummy_tutor.coach.legality import why_legal
from rummy_tutor.coach.mistakes import MISSED_LAY_DOWN, MISSED_LAY_OFF
from rummy_tutor.coach.verdicts import IllegalMove, require_legal
from rummy_tutor.course.exercises.answers import canonical, canonical_move, read_moves
from rummy_tutor.course.exercises.exercise import (
    LEARNER,
    Exercise,
    Form,
    Goal,
    Judgement,
    Result,
    passed,
    wrong,
)
from rummy_tutor.course.exercises.single_moves import judge_good_move, judge_spare_discard
from rummy_tutor.course.script import after_passes
from rummy_tutor.engine.flow import advance
from rummy_tutor.engine.moves import DRAW, Add, Discard, Lay, Move
from rummy_tutor.engine.state import Phase, State
from rummy_tutor.engine.view import View, view_of
from rummy_tutor.strategy.laying import lay_downs
from rummy_tutor.strategy.shedding import shed

_GOING = Judgement(Result.GOING)
_UNDONE = {
    Goal.LAID_DOWN: "laying down",
    Goal.LAID_OFF: "laying off all that you can",
    Goal.GONE_OUT: "going out",
}


def judge_moves(exercise: Exercise, answer: str) -> Judgement:
    state, judgement = exercise.state, _GOING
    assert state is not None
    made: list[str] = []
    for move in read_moves(answer):
        judgement = _judge_move(exercise, state, move)
        judgement = replace(judgement, reply=exercise.replies.get(canonical_move(move), ()))
        if judgement.result is Result.WRONG:
            break
        made.append(str(move))
        state = advance(state, move)
        if judgement.result is Result.PASSED:
            break
        state = after_passes(state)
    return replace(judgement, moves=tuple(made), state=state)


def _judge_move(exercise: Exercise, state: State, move: Move) -> Judgement:
    view, names = view_of(state, LEARNER), words.seat_names(state.players)
    try:
        require_legal(view, move, names)
    except IllegalMove as error:
        return wrong(str(error), error.code, error.clause, error.cards)
    legal = passed(str(why_legal(view, move, names)[0]))
    match exercise.goal:
        case Goal.LEGAL_MOVE:
            return legal
        case Goal.THIS_MOVE:
            wanted = {canonical(Form.MOVES, text) for text in (exercise.solution, *exercise.also)}
            if canonical_move(move) in wanted:
                return legal
            return wrong("That is allowed, but it is not what the task asks for.", "other-move")
        case Goal.SPARE_DISCARD:
            return judge_spare_discard(view, move)
        case Goal.GOOD_MOVE | Goal.KNOCK_ANSWERED:
            return judge_good_move(view, move, names)
    after = advance(state, move)
    if _is_reached(exercise, state, move, after):
        return legal
    return _dead_end(exercise, move, view_of(after_passes(after), LEARNER), state) or _GOING


def _is_reached(exercise: Exercise, before: State, move: Move, after: State) -> bool:
    left = len(after.hands[LEARNER])
    match exercise.goal:
        case Goal.LAID_DOWN:
            return isinstance(move, Lay)
        case Goal.LAID_OFF:
            return isinstance(move, Add | Lay) and left <= _cards_left_by_solution(exercise)
        case Goal.GONE_OUT:
            return left == 0
    return after.round_over or after.turns_played > before.turns_played


def _dead_end(exercise: Exercise, move: Move, view: View, before: State) -> Judgement | None:
    """Why the goal is out of reach after a legal move, so that nobody plays on in vain."""
    goal = exercise.goal
    undone = _UNDONE.get(goal, "finishing your turn")
    if view.waiting_on != LEARNER or view.turns_played > before.turns_played:
        return wrong(f"That is allowed, but play would move on without you {undone}.", "too-soon")
    if view.phase is not Phase.PLAY or goal is Goal.TURN_ENDED or view.rules.joker_swap:
        return None
    if not view.is_down:
        reason = "That is allowed, but you could not lay down this turn afterwards."
        return None if lay_downs(view) else wrong(reason, MISSED_LAY_DOWN.id)
    stuck = shed(view.hand, view.melds, view.rules).left
    may_keep = 1 if goal is Goal.GONE_OUT else _cards_left_by_solution(exercise)
    if len(stuck) <= may_keep:
        return None
    reason = f"That is allowed, but then you could not lay off {words.listed(stuck, 'or')}."
    if move == DRAW:  # Naming the cards would show the top of the draw pile.
        reason = "That is allowed, but you could not get rid of enough cards afterwards."
    return wrong(reason, MISSED_LAY_OFF.id)


def _cards_left_by_solution(exercise: Exercise) -> int:
    """The hand's size once the solution has laid off, before any discard."""
    state = exercise.state
    assert state is not None
    for move in read_moves(exercise.solution):
        if isinstance(move, Discard):
            break
        require_legal(view_of(state, LEARNER), move, words.seat_names(state.players))
        state = after_passes(advance(state, move))
    return len(state.hands[LEARNER])
