"""The numbers behind an explanation, a line each."""

from rummy_tutor.coach.effects import gift
from rummy_tutor.coach.messages import NOTHING, Message, say
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.moves import Add, Discard, Lay
from rummy_tutor.engine.view import View
from rummy_tutor.strategy.fitting import is_fitted
from rummy_tutor.strategy.options import Option
from rummy_tutor.strategy.parts import Part


def figures(view: View, option: Option, names: Names) -> list[str]:
    lines, move = [], option.move
    is_down = view.is_down or isinstance(move, Lay)
    if not is_down:
        lines += [say("grades.missing", before=option.missing_before, after=option.missing_after)]
    if option.outs and option.hand:
        lines.append(say("grades.outs", down=is_down, outs=option.outs))
        lines.append(say("grades.live", live=option.live_outs, unseen=option.unseen))
    lines.append(say("grades.at-risk", points=option.points))
    for feed in option.feeds:
        card = move.card if isinstance(move, Discard) else view.discards[-1]
        lines.append(gift(view, card, feed, names))
    if others := sorted({each.meld for each in option.alike if isinstance(each, Add)}):
        lines.append(say("grades.alike", melds=others))
    if option.loss:
        lines.append(say("grades.loss", cost=cost(option.loss)))
        if losses := _named_parts(option, 1):
            lines.append(say("grades.parts", losses=losses, gains=_named_parts(option, -1)))
        lines.append(roughness(view))
    return [str(line) for line in lines if line]


def roughness(view: View) -> Message:
    """A warning that goes with any estimate at a table that the weights were not fitted to."""
    return NOTHING if is_fitted(view.rules, view.players) else say("grades.rougher")


def _named_parts(option: Option, sign: int) -> list[Message]:
    sizes = sorted(((round(sign * option.parts.of(part)), part) for part in Part), reverse=True)
    return [say("grades.part", part=part, points=size) for size, part in sizes if size > 0]


def whole_points(loss: float) -> int:
    return max(1, round(loss))


def cost(loss: float) -> Message:
    return say("grades.cost", points=whole_points(loss))


def cost_words(loss: float) -> str:
    return str(cost(loss))
