"""One screenful of a presentation, from a lesson's step, an exercise or a game's position."""

import json
from dataclasses import dataclass
from functools import lru_cache

from rummy_tutor.coach import phrases
from rummy_tutor.course.drills.moments import from_acting_seat
from rummy_tutor.course.exercises.exercise import LEARNER, Exercise, Form
from rummy_tutor.course.lesson import Lesson
from rummy_tutor.course.prose import Prose, paragraphs
from rummy_tutor.engine.cards import Card
from rummy_tutor.engine.melds import Group
from rummy_tutor.engine.state import State
from rummy_tutor.play.game import Game


@dataclass(frozen=True, kw_only=True)
class Slide:
    heading: str
    prose: Prose
    address: str = ""
    """Where a student could otherwise find the answer."""
    state: State | None = None
    groups: tuple[Group, ...] = ()
    light: tuple[Card, ...] = ()
    exercise: Exercise | None = None
    shows_result: bool = False

    @property
    def form(self) -> Form | None:
        """How the class would answer; None if there is nothing to ask."""
        if self.exercise:
            return self.exercise.goal.form
        return Form.MOVES if self.state and self.state.waiting_on == LEARNER else None


def lesson_slides(lesson: Lesson) -> list[Slide]:
    return [
        Slide(
            heading=step.title,
            prose=step.exercise.prompt if step.exercise else step.prose,
            address=f"sample/{lesson.id}" if lesson.is_walkthrough else lesson.key(step),
            state=step.exercise.state if step.exercise else step.state,
            groups=step.groups,
            light=step.light,
            exercise=step.exercise,
            shows_result=step.shows_result,
        )
        for step in lesson.steps
    ]


def exercise_slide(address: str, heading: str, exercise: Exercise) -> Slide:
    return Slide(
        heading=heading,
        prose=exercise.prompt,
        address=address,
        state=exercise.state,
        exercise=exercise,
    )


@lru_cache(maxsize=2)
def position_slide(saved_game: str) -> Slide:
    return state_slide(Game.from_dict(json.loads(saved_game), auto=False).state)


def state_slide(state: State) -> Slide:
    """The table, from the seat that must act."""
    state = from_acting_seat(state)
    needs = phrases.contract(state.rules.contract(state.round))
    return Slide(
        heading="What would you do?",
        prose=paragraphs(f"{state.rules.title}, round {state.round}. The contract is {needs}."),
        state=state,
    )
