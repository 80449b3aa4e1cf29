"""Count the hand: what a player was left holding when a round ended."""

from collections import defaultdict

from rummy_tutor.coach.messages import say
from rummy_tutor.course.drills.drill import Difficulty, Drill
from rummy_tutor.course.exercises.exercise import Exercise, Goal
from rummy_tutor.course.prose import paragraphs
from rummy_tutor.engine.cards import Card
from rummy_tutor.engine.melds import Written
from rummy_tutor.engine.state import Hand, State

_SIZES = {
    Difficulty.EASY: range(2, 4),
    Difficulty.MEDIUM: range(4, 9),
    Difficulty.HARD: range(9, 99),
}


def count_exercise(drill: Drill, endings: list[State]) -> Exercise:
    """The most varied of the hands left in these rounds, among those of a fitting size."""
    rules = drill.rules

    def effort(hand: Hand) -> int:
        return len(hand) + 3 * len(set(map(rules.points_of, hand)))

    left = [hand for state in endings for hand in state.hands if hand]
    hands = sorted([hand for hand in left if len(hand) > 1] or left, key=effort)
    fitting = [hand for hand in hands if len(hand) in _SIZES[drill.difficulty]]
    # In a whole-hand round every loser holds ten cards or more.
    place = {Difficulty.EASY: 0, Difficulty.MEDIUM: len(hands) // 2, Difficulty.HARD: -1}
    hand = fitting[-1] if fitting else hands[place[drill.difficulty]]
    alike: dict[int, list[Card]] = defaultdict(list)
    for card in sorted(hand, key=rules.points_of):
        alike[rules.points_of(card)].append(card)
    prices = [say("drills.price", cards=cards, points=points) for points, cards in alike.items()]
    return Exercise(
        goal=Goal.COUNT_POINTS,
        rules=rules,
        round=drill.round,
        groups=(tuple(map(Written, hand)),),
        solution=str(rules.score(hand)),
        skill=drill.kind.skill,
        prompt=paragraphs(say("drills.count", cards=len(hand))),
        hints=(paragraphs(say("drills.count-hint")), paragraphs(*prices)),
    )
