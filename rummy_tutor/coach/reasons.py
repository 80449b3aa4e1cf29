"""The reason for a grade: first what most separates a move from its rival, then what it concedes.

A best move's rival is the next best, and any other's is the best. A best or good move leads with
what speaks for it, and a weaker one with what speaks against it.
"""

from collections.abc import Sequence

from rummy_tutor.coach import effects, phrases
from rummy_tutor.coach.drawbacks import drawback
from rummy_tutor.coach.merits import merit, win
from rummy_tutor.coach.messages import NOTHING, Message, say, sentences
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.moves import BUY, KNOCK, PASS, Add, Discard, Lay, Swap
from rummy_tutor.engine.state import Phase
from rummy_tutor.engine.view import View
from rummy_tutor.strategy.goals import cards_short
from rummy_tutor.strategy.grades import TOO_CLOSE_TO_TELL, Grade
from rummy_tutor.strategy.options import Option
from rummy_tutor.strategy.parts import Part, Parts

WORTH_CONCEDING = 1.5  # points


def reason(view: View, option: Option, options: Sequence[Option], names: Names) -> Message:
    """`options` are all the seat's, best first."""
    if option.wins:
        return win(view, option)
    if option.grade is Grade.BEST:
        return _of_a_best_move(view, option, options, names)
    best, gain = options[0], option.parts.best
    fault = drawback(view, option, best, names)
    if option.grade is not Grade.GOOD:
        return sentences(fault, _urgency(view, option, best, names), _granted(view, option))
    if option.parts.of(gain) <= -TOO_CLOSE_TO_TELL:
        return sentences(merit(view, option, best, gain, names), fault)
    is_harmless = option.missing_after <= best.missing_after
    praise = effects.effect(view, option, names) if is_harmless else say("effects.close")
    return sentences(praise, fault)


def rival_of(option: Option, options: Sequence[Option]) -> Option | None:
    """The move that a best one is set against: the first that is really worse, if there is one."""
    return next((other for other in options if other.loss), None)


def _of_a_best_move(view: View, option: Option, options: Sequence[Option], names: Names) -> Message:
    others = [other for other in options if other.move != option.move]
    if not others:
        return sentences(effects.only_choice(view, option, names), _warning(view, option, names))
    rival = rival_of(option, options)
    if rival is None and view.phase is Phase.PLAY:
        lead, gap = effects.effect(view, option, names), Parts()
    else:
        rival = rival or others[0]
        gap = rival.parts.less(option.parts)
        lead = merit(view, option, rival, gap.worst, names)
    return sentences(
        lead,
        _sequel(view, option, gap.worst if rival else None),
        _conceded(view, option, options, gap, names),
        _warning(view, option, names, gap.worst, options),
    )


def _sequel(view: View, option: Option, lead: Part | None) -> Message:
    """What else the move does, where the lead has not said it."""
    if isinstance(option.move, Lay | Add | Swap):
        return effects.rest_of_turn(option)
    if isinstance(option.move, Discard):
        is_spare = not view.is_down and option.missing_after == option.missing_before
        unsaid = is_spare and lead in (Part.POINTS, Part.GIFTS)
        return say("effects.stays", missing=option.missing_after) if unsaid else NOTHING
    if option.move not in (BUY, KNOCK):
        return NOTHING
    if cards_short(view):
        return effects.too_few(view) if lead is not Part.SIZE else NOTHING
    if view.claims_allowed is None:
        return say("effects.grows", grown=effects.grown(view))
    claim, left = phrases.claim(view.rules), view.claims_left(view.seat)
    return say("effects.uses", claim=claim, left=left, grown=effects.grown(view))


def _conceded(
    view: View, option: Option, options: Sequence[Option], gap: Parts, names: Names
) -> Message:
    if option.move == PASS and option.top_helps and option.missing_before:
        return say("effects.despite-fills")
    if not isinstance(option.move, Discard):
        return NOTHING
    if option.missing_after > max(option.missing_before, 1) and gap.worst is Part.POINTS:
        return say("effects.despite-distance", missing=option.missing_after)
    safer = [other for other in options if other.parts.gifts < option.parts.gifts]
    # With a safe throw that is as good, there is no risk worth taking.
    if not option.feeds or not safer or not safer[0].loss:
        return NOTHING
    name, picked = names[option.feeds[0].seat], option.feeds[0].picked
    if picked:
        return say("effects.despite-wanted", name=name, picked=picked)
    return say("effects.despite-lay-off", name=name)


def _granted(view: View, option: Option) -> Message:
    """What a weak move has in its favour."""
    if option.move in (BUY, KNOCK) and option.top_helps and option.missing_before:
        return say("effects.granted-fills")
    if isinstance(option.move, Discard) and option.parts.points <= -WORTH_CONCEDING:
        return say("effects.granted-points", points=view.rules.points_of(option.move.card))
    return NOTHING


def _warning(
    view: View,
    option: Option,
    names: Names,
    lead: Part | None = None,
    options: Sequence[Option] = (),
) -> Message:
    """That someone is about to go out, and what follows for a best move."""
    threat, move = effects.threat(view, names), option.move
    if not threat:
        return NOTHING
    if isinstance(move, Lay | Add):
        return sentences(threat, say("effects.so-meld")) if isinstance(move, Lay) else NOTHING
    if not isinstance(move, Discard):
        matters = lead is Part.POINTS or (move == PASS and option.top_helps)
        return sentences(threat, say("effects.so-points-count")) if matters else NOTHING
    points_of = view.rules.points_of
    dearer = [
        other
        for other in options
        if isinstance(other.move, Discard)
        and other.missing_after <= option.missing_after
        and points_of(other.move.card) > points_of(move.card)
    ]
    if option.missing_after > option.missing_before and lead is Part.POINTS:
        return sentences(threat, say("effects.so-shed-most"))
    if not dearer:
        return sentences(threat, say("effects.so-shed", card=move.card))
    feeds = dearer[0].parts.less(option.parts).worst is Part.GIFTS
    return sentences(threat, say("effects.so-not-feed" if feeds else "effects.so-race"))


def _urgency(view: View, option: Option, best: Option, names: Names) -> Message:
    """That someone is about to go out, where that is why a weak move is weak."""
    matters = option.parts.worst in (Part.POINTS, Part.DANGER) and not best.wins
    return effects.threat(view, names) if matters else NOTHING
