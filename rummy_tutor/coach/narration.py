"""What happened at the table, as one seat saw it."""

from rummy_tutor.coach import words
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.events import Act, Ending, Event
from rummy_tutor.engine.rules import IDLE_TURNS, Claim
from rummy_tutor.engine.view import View

_SENTENCES = {
    Act.TURNED_UP: "{card} was turned up to start the discard pile.",
    Act.DREW: "{Who} drew from the pile.",
    Act.TOOK: "{Who} took {card}.",
    Act.PASSED: "{Who} passed on {card}.",
    Act.KNOCKED: "{Who} knocked for {card}.",
    Act.ALLOWED: "{Who} allowed {whose} knock.",
    Act.REFUSED: "{Who} refused {whose} knock.",
    Act.CLAIMED: "{Who} {claimed} {card}, with {extra} from the pile.",
    Act.LAID_DOWN: "{Who} laid down {melds}.",
    Act.LAID_OFF: "{Who} laid off {card} on {target}.",
    Act.SWAPPED: "{Who} swapped {card} for the joker in {target}.",
    Act.DISCARDED: "{Who} threw {card}.",
    Act.KEPT_ALL: "{Who} held only jokers, and ended the turn with no discard.",
    Act.RESHUFFLED: "The draw pile ran out, so the discards were shuffled into a new one.",
}
_OWN_DRAW = "You drew {extra}."
_FREE_CLAIM = "{Who} {claimed} {card}."


def narrate(view: View, names: Names, start: int = 0) -> list[str]:
    """A sentence for each event from `start` on."""
    own = sum(event.unseen for event in view.history[:start] if event.seat == view.seat)
    sentences = []
    for event in view.history[start:]:
        extra = words.spelt(event.unseen, "card")
        if event.seat == view.seat and event.unseen:
            extra = words.listed(view.drawn[own : own + event.unseen])
            own += event.unseen
        sentences.append(_sentence(view, event, names, extra))
    return sentences


def since_last_turn(view: View, names: Names) -> list[str]:
    """The news from the seat's last discard on, less the passes: those are no news."""
    ends = (Act.DISCARDED, Act.KEPT_ALL)
    own = [i for i, e in enumerate(view.history) if e.seat == view.seat and e.act in ends]
    start = own[-1] if own else 0
    told = zip(view.history[start:], narrate(view, names, start), strict=True)
    return [sentence for event, sentence in told if event.act is not Act.PASSED]


def ending_words(view: View, names: Names) -> str:
    """How the round ended; empty while it goes on."""
    if view.ending is Ending.WENT_OUT:
        if view.turn == view.seat:
            return "You went out, and score 0. The others score the cards that they still hold."
        return f"{names[view.turn]} went out. Everyone else scores the cards that they still hold."
    if view.ending is Ending.NO_CARDS:
        return "The draw pile ran out and could not be refilled, so everyone scores their hand."
    if view.ending is Ending.STALLED:
        return f"Nobody drew from the pile for {IDLE_TURNS} turns, so everyone scores their hand."
    return ""


def winner_words(view: View, names: Names) -> str:
    """Who won the game; empty while it goes on."""
    winners = view.winners
    if not winners:
        return ""
    total = words.counted(min(view.totals), "point")
    people = words.opening(words.listed(words.who(view, seat, names) for seat in winners))
    if len(winners) > 1:
        return f"{people} share the win, with the lowest total: {total} each."
    if winners == (view.seat,):
        return f"You win, with the lowest total: {total}."
    return f"{people} wins, with the lowest total: {total}."


def _sentence(view: View, event: Event, names: Names, extra: str) -> str:
    template = _SENTENCES[event.act]
    if event.act is Act.DREW and event.seat == view.seat:
        template = _OWN_DRAW
    if event.act is Act.CLAIMED and not event.unseen:
        template = _FREE_CLAIM
    whose = ""
    if event.other is not None:
        whose = "your" if event.other == view.seat else f"{names[event.other]}'s"
    target = ""
    if event.melds:
        target = words.owned_meld_words(view, event.melds[0], names)
        if event.melds[0].owner == event.seat != view.seat:
            target = f"their own {words.meld_words(event.melds[0])}"
    return template.format(
        Who="You" if event.seat == view.seat else names[event.seat],
        card=event.card,
        whose=whose,
        claimed="bought" if view.rules.claim is Claim.BUY else "got",
        extra=extra,
        melds=words.melds_cards(event.melds),
        target=target,
    )
