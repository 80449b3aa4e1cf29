"""The reference's clauses, grouped and ordered for someone looking a rule up."""

from dataclasses import dataclass

from rummy_tutor.coach.messages import say
from rummy_tutor.coach.reference.clauses import Clause, clauses
from rummy_tutor.coach.reference.facts import facts
from rummy_tutor.coach.reference.wording import Topic
from rummy_tutor.engine.rules import Rules


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    clauses: tuple[Clause, ...]


def sections(rules: Rules) -> list[Section]:
    in_force = clauses(rules).values()
    return [
        Section(topic.value, section_title(rules, topic), members)
        for topic in Topic
        if (members := tuple(clause for clause in in_force if clause.topic is topic))
    ]


def section_title(rules: Rules, topic: Topic) -> str:
    return str(say("rulebook.section", topic=topic, **facts(rules)))
