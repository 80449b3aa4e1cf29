"""The kinds of mistake, and which of them one move is beside a better one."""

from dataclasses import dataclass

from rummy_tutor.engine.cards import Card, Cards, without
from rummy_tutor.engine.comparing import compares_with_text
from rummy_tutor.engine.moves import ALLOW, DRAW, PASS, REFUSE, TAKE, Add, Discard, Lay, Swap
from rummy_tutor.engine.rules import Rules
from rummy_tutor.engine.view import View
from rummy_tutor.strategy.options import Option
from rummy_tutor.strategy.sight import seen_cards


@compares_with_text(lambda mistake: mistake.id)
@dataclass(frozen=True)
class Mistake:
    id: str
    """Stable: stored attempts name it."""
    name: str
    tip: str
    """The id of the reference's tip that teaches it."""

    def title(self, rules: Rules) -> str:
        claimed = {"buy": "Bought", "knock": "Knocked for"}[rules.claim]
        return self.name.format(Claimed=claimed, claim=rules.claim)


BROKE_UP_MELD = Mistake("broke-up-meld", "Broke up a meld", "keep-melds")
GAVE_UP_CHANCES = Mistake("gave-up-chances", "Gave up chances", "keep-neighbours")
CHASED_DEAD_CARDS = Mistake("chased-dead-cards", "Waited for cards that are gone", "live-cards")
FED_OPPONENT = Mistake("fed-opponent", "Helped an opponent", "read-opponents")
KEPT_POINTS = Mistake("kept-points", "Kept a costly card", "shed-points")
THREW_JOKER = Mistake("threw-joker", "Threw away a joker", "use-jokers")
HELD_JOKER = Mistake("held-joker", "Held a joker too long", "use-jokers")
WEAKER_DISCARD = Mistake("weaker-discard", "Threw the more useful card", "keep-melds")
PASSED_NEEDED_CARD = Mistake("passed-needed-card", "Let a useful card go", "take-what-helps")
TOOK_USELESS_CARD = Mistake("took-useless-card", "Took a card of little use", "take-what-helps")
CLAIMED_USELESS_CARD = Mistake(
    "claimed-useless-card", "{Claimed} a card of little use", "claim-sparingly"
)
COSTLY_CLAIM = Mistake("costly-claim", "Paid too much for a {claim}", "claim-sparingly")
ALLOWED_KNOCK = Mistake("allowed-knock", "Allowed a costly knock", "refuse-knocks")
NEEDLESS_REFUSAL = Mistake("needless-refusal", "Refused at your own cost", "refuse-knocks")
MISSED_LAY_DOWN = Mistake("missed-lay-down", "Missed a lay-down", "lay-down-timing")
WEAKER_LAY_DOWN = Mistake("weaker-lay-down", "Laid down the weaker way", "lay-off")
MISSED_LAY_OFF = Mistake("missed-lay-off", "Missed a lay-off", "lay-off")
WEAKER_LAY_OFF = Mistake("weaker-lay-off", "Laid off the weaker way", "lay-off")

MISTAKES = {kind.id: kind for kind in list(globals().values()) if isinstance(kind, Mistake)}


def kind_of(view: View, worse: Option, better: Option) -> Mistake:
    move = worse.move
    if isinstance(move, Discard):
        return _of_discard(view, move.card, worse, better)
    if isinstance(move, Lay | Add | Swap):
        if _keeps_joker(view, worse) and not _keeps_joker(view, better):
            return HELD_JOKER
        return WEAKER_LAY_DOWN if isinstance(move, Lay) else WEAKER_LAY_OFF
    if move in (DRAW, PASS):
        return PASSED_NEEDED_CARD
    if move == TAKE:
        return TOOK_USELESS_CARD
    if move in (ALLOW, REFUSE):
        return ALLOWED_KNOCK if move == ALLOW else NEEDLESS_REFUSAL
    return COSTLY_CLAIM if worse.top_helps else CLAIMED_USELESS_CARD


def dead_outs(view: View, worse: Option, better: Option) -> Cards:
    """The cards that only the worse move waits for, and of which every copy has been seen."""
    seen = seen_cards(view)
    return Cards(
        c for c in worse.outs if c not in better.outs and seen.count(c) >= view.deck.copies(c)
    )


def _of_discard(view: View, card: Card, worse: Option, better: Option) -> Mistake:
    if isinstance(better.move, Lay):
        return MISSED_LAY_DOWN
    if not isinstance(better.move, Discard):
        sheds_wild = any(map(view.rules.is_wild, better.sheds))
        holds = _keeps_joker(view, worse) and sheds_wild and not better.goes_out
        return HELD_JOKER if holds else MISSED_LAY_OFF
    if view.rules.is_wild(card):
        return THREW_JOKER
    if view.rules.is_wild(better.move.card):
        return HELD_JOKER
    if worse.missing_after > better.missing_after:
        return BROKE_UP_MELD
    if worse.missing_after == better.missing_after and worse.live_outs < better.live_outs:
        return CHASED_DEAD_CARDS if dead_outs(view, worse, better) else GAVE_UP_CHANCES
    if worse.missing_after and not worse.live_outs and better.live_outs:
        return CHASED_DEAD_CARDS
    if worse.feeds and not better.feeds:
        return FED_OPPONENT
    # Points are blamed only if there are enough of them to explain the loss.
    extra_points = worse.points - better.points
    return KEPT_POINTS if 0 < extra_points >= worse.loss - better.loss else WEAKER_DISCARD


def _keeps_joker(view: View, option: Option) -> bool:
    played_later = [step.card for step in option.then if isinstance(step, Add | Discard)]
    return any(map(view.rules.is_wild, without(option.hand, played_later)))
