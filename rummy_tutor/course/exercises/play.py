"""Exercises that are played: one move to choose, or a goal to reach within the turn."""

from dataclasses import replace

from rummy_tutor.coach.legality import why_legal
from rummy_tutor.coach.messages import say
from rummy_tutor.coach.mistakes import MISSED_LAY_DOWN, MISSED_LAY_OFF
from rummy_tutor.coach.verdicts import IllegalMove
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
from rummy_tutor.course.exercises.single_moves import (
    judge_good_move,
    judge_other_move,
    judge_spare_discard,
)
from rummy_tutor.course.script import let_others_pass
from rummy_tutor.engine.moves import DRAW, Add, Discard, Lay, Move
from rummy_tutor.engine.state import Phase, State
from rummy_tutor.engine.view import View
from rummy_tutor.play.match import Match
from rummy_tutor.strategy.laying import lay_downs
from rummy_tutor.strategy.shedding import shed

_GOING = Judgement(Result.GOING)


def judge_moves(exercise: Exercise, answer: str) -> Judgement:
    assert exercise.state is not None
    game, judgement = Match.at(exercise.state), _GOING
    made: list[str] = []
    for move in read_moves(answer):
        place = len(game.log)
        judgement = _judge_move(exercise, game, move)
        if judgement.result is Result.WRONG:
            game.rewind(place)
            break
        made.append(str(move))
        if judgement.result is Result.PASSED:
            break
    return replace(judgement, moves=tuple(made), state=game.state)


def _judge_move(exercise: Exercise, game: Match, move: Move) -> Judgement:
    before, view = game.state, game.view(LEARNER)
    try:
        game.play(move, LEARNER)
    except IllegalMove as error:
        return wrong(error.verdict.message, error.code, error.clause, error.cards)
    legal = passed(why_legal(view, move, game.names)[0])
    match exercise.goal:
        case Goal.LEGAL_MOVE:
            return legal
        case Goal.THIS_MOVE:
            wanted = {canonical(Form.MOVES, text) for text in (exercise.solution, *exercise.also)}
            if canonical_move(move) in wanted:
                return legal
            return judge_other_move(view, move, exercise.task)
        case Goal.SPARE_DISCARD:
            return judge_spare_discard(view, move)
        case Goal.GOOD_MOVE | Goal.KNOCK_ANSWERED:
            return judge_good_move(view, move, game.names)
    if _is_reached(exercise, before, move, game.state):
        return legal
    let_others_pass(game)
    return _dead_end(exercise, move, game.view(LEARNER), before) or _GOING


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
    if view.waiting_on != LEARNER or view.turns_played > before.turns_played:
        return wrong(say("answers.too-soon", goal=goal), "too-soon")
    if view.phase is not Phase.PLAY or goal is Goal.TURN_ENDED or view.rules.joker_swap:
        return None
    if not view.is_down:
        return None if lay_downs(view) else wrong(say("answers.no-lay-down"), MISSED_LAY_DOWN.id)
    stuck = shed(view.hand, view.melds, view.rules).left
    may_keep = 1 if goal is Goal.GONE_OUT else _cards_left_by_solution(exercise)
    if len(stuck) <= may_keep:
        return None
    reason = say("answers.stuck", cards=stuck)
    if move == DRAW:  # Naming the cards would show the top of the draw pile.
        reason = say("answers.stuck-after-draw")
    return wrong(reason, MISSED_LAY_OFF.id)


def _cards_left_by_solution(exercise: Exercise) -> int:
    """The hand's size once the solution has laid off, before any discard."""
    assert exercise.state is not None
    game = Match.at(exercise.state)
    for move in read_moves(exercise.solution):
        if isinstance(move, Discard):
            break
        game.play(move, LEARNER)
        let_others_pass(game)
    return len(game.view(LEARNER).hand)
