"""The numbers behind an explanation, a line each."""

from rummy_tutor.coach import words
from rummy_tutor.coach.effects import gift
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.moves import Add, Lay
from rummy_tutor.engine.view import View
from rummy_tutor.strategy.options import Option


def figures(view: View, option: Option, names: Names) -> list[str]:
    lines = []
    is_down = view.is_down or isinstance(option.move, Lay)
    if not is_down:
        before, after = option.missing_before, option.missing_after
        lines.append(f"Cards missing from the contract: {before} now, {after} after this move.")
    if option.outs and option.hand:
        title = "Cards that could be laid off" if is_down else "Cards that help"
        lines.append(f"{title}: {option.outs}.")
        lines.append(f"Copies not yet seen: {option.live_outs}, among {option.unseen} cards.")
    lines.append(f"Points at risk in your hand: {option.points}.")
    lines += filter(None, (gift(view, feed, names) for feed in option.feeds))
    if others := sorted({move.meld for move in option.alike if isinstance(move, Add)}):
        lines.append(f"Just as good on meld {words.listed(others, 'or')}.")
    if option.loss:
        lines.append(f"Estimated cost against the best move: {cost_words(option.loss)}.")
    return lines


def cost_words(loss: float) -> str:
    return f"about {words.counted(max(1, round(loss)), 'point')}"
