"""The reference's clauses, grouped and ordered for someone looking a rule up."""

from dataclasses import dataclass

from rummy_tutor.coach.reference.clauses import Clause, clauses
from rummy_tutor.coach.reference.slots import slots
from rummy_tutor.coach.reference.wording import Topic
from rummy_tutor.engine.rules import Rules

_TITLES = {
    Topic.AIM: "The aim",
    Topic.TURN: "A turn",
    Topic.MELDS: "Kinds of meld",
    Topic.JOKERS: "Jokers",
    Topic.CONTRACTS: "The contracts",
    Topic.LAYING: "Laying down and laying off",
    Topic.CLAIMS: "{claim}ing",
    Topic.GOING_OUT: "Going out",
    Topic.FINAL: "The whole hand: {final_rounds}",
    Topic.POINTS: "Card points",
}


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    clauses: tuple[Clause, ...]


def sections(rules: Rules) -> list[Section]:
    in_force, words = clauses(rules).values(), slots(rules)
    return [
        Section(topic.value, title.format_map(words).capitalize(), members)
        for topic, title in _TITLES.items()
        if (members := tuple(clause for clause in in_force if clause.topic is topic))
    ]
