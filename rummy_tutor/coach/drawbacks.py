"""Why one move is worse than another. The sentences suit a move made, or only considered."""

from rummy_tutor.coach import mistakes, words
from rummy_tutor.coach.effects import gift, short
from rummy_tutor.coach.mistakes import Mistake
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.moves import DRAW, Add, Discard, Lay, Move, Swap
from rummy_tutor.engine.view import View
from rummy_tutor.strategy.options import Option

_COMMANDS = {
    "draw": "draw from the pile",
    "take": "take {top}",
    "buy": "buy {top}",
    "knock": "knock for {top}",
    "pass": "pass",
    "allow": "allow the knock",
    "refuse": "refuse the knock",
    "next": "deal the next round",
}

_SENTENCES = {
    mistakes.BROKE_UP_MELD: "Throwing {card} gives up part of a meld that you are building, "
    "and leaves you {short}.",
    mistakes.GAVE_UP_CHANCES: "Throwing {card} leaves you fewer chances: "
    "{helping} would help you, instead of {better_live}.",
    mistakes.CHASED_DEAD_CARDS: "Throwing {card} leaves you waiting for {dead}, "
    "and every copy is out of reach.",
    mistakes.FED_OPPONENT: "Throwing {card} is risky. {gift}",
    mistakes.KEPT_POINTS: "Throwing {card} gets rid of only {card_points} points, "
    "and keeps a spare card worth {better_card_points}.",
    mistakes.THREW_JOKER: "A joker stands for any card, so it is the best card to keep, "
    "and the best gift to whoever picks it up.",
    mistakes.HELD_JOKER: "A joker kept in your hand costs {joker_points} points "
    "if someone goes out first.",
    mistakes.WEAKER_DISCARD: "{card} is more likely to be of use later than {better_card}.",
    mistakes.TOOK_USELESS_CARD: "Taking {top} gains little, and uses up your draw. "
    "From the pile, {better_live} of the {unseen} unseen cards would help.",
    mistakes.CLAIMED_USELESS_CARD: "{top} fills no gap, and the {claim} gives you "
    "{gain} to get rid of.",
    mistakes.COSTLY_CLAIM: "{top} helps, but not enough to pay for {gain} to get rid of.",
    mistakes.ALLOWED_KNOCK: "Allowing the knock helps {knocker}, who is racing you to go out.",
    mistakes.NEEDLESS_REFUSAL: "Refusing the knock costs you more than it costs {knocker}.",
    mistakes.MISSED_LAY_DOWN: "Your contract is complete. Until you lay it down, all of its "
    "cards count against you if someone goes out.",
    mistakes.MISSED_LAY_OFF: "Throwing {card} ends your turn while {better_sheds} could "
    "still go on the table.",
    mistakes.WEAKER_LAY_DOWN: "That way of laying down keeps cards that are harder to get rid of.",
    mistakes.WEAKER_LAY_OFF: "Playing {card} there keeps cards that are harder to get rid of.",
}
_LETS_A_GAP_FILLER_GO = "{Declining} lets {top} go, though it fills a gap in your contract."
_LETS_A_LAY_OFF_GO = "{Declining} lets {top} go, though you could lay it off."
_LETS_A_PROSPECT_GO = "{Declining} lets {top} go, though it is likely to be of use later."
_LETS_CHANCES_GO = (
    "{top} fills no gap yet, but with it {better_live} unseen cards would help you, "
    "instead of {live}."
)
_COUNTS_ON_DEAD_CARDS = (
    "Throwing {card} leaves you fewer chances than it seems: {dead} would help, "
    "but you have already seen every copy."
)
_TAKES_FOR_NOTHING = "Taking {top} gains little, and uses up your draw."
_KEEPS_A_JOKER = "Your joker could go on the table. In your hand it costs {joker_points} points."
_NEEDS_MORE_CARDS = (
    "This contract needs more cards than you hold, and only a {claim} makes your hand bigger."
)
_GIVES_AWAY_A_NEEDED_CARD = "Allowing the knock gives away {top}, which you could use yourself."
_GROWS_THE_FINAL = "{top} helps, but the {claim} adds {gain} to a hand in which all must fit."
_SHEDS_FEWER = "That way you get {sheds} on the table this turn, when it could be {better_count}."
_WASTES_A_LAY_OFF = "{card} fits a meld. Lay it off, and you can throw another card as well."
_MISSES_GOING_OUT = "You can go out on this turn, and {doing} misses that."


def command(view: View, move: Move, names: Names) -> str:
    """The move as advice, to stand inside a sentence: "throw KS"."""
    if isinstance(move, Discard):
        return f"throw {move.card}"
    if isinstance(move, Lay):
        groups = (" ".join(str(written.card) for written in group) for group in move.groups)
        return f"lay down {words.listed(groups)}"
    if isinstance(move, Add | Swap):
        target = words.owned_meld_words(view, view.melds[move.meld - 1], names)
        if isinstance(move, Swap):
            return f"swap {move.card} for the joker in {target}"
        meaning = f" as {move.stands_for}" if move.stands_for else ""
        return f"lay off {move.card}{meaning} on {target}"
    return _COMMANDS[move.word].format(top=view.live_discard)


def drawback(view: View, worse: Option, better: Option, names: Names) -> str:
    kind = mistakes.kind_of(view, worse, better)
    return _template(view, kind, worse, better).format_map(_slots(view, worse, better, names))


def _template(view: View, kind: Mistake, worse: Option, better: Option) -> str:
    if better.goes_out and not worse.goes_out:
        return _MISSES_GOING_OUT
    if kind is mistakes.PASSED_NEEDED_CARD:
        if worse.top_helps:
            return _LETS_A_LAY_OFF_GO if view.is_down else _LETS_A_GAP_FILLER_GO
        too_few = worse.move != DRAW and len(view.hand) + 1 < view.contract.size
        if too_few:
            return _NEEDS_MORE_CARDS
        opens_up = better.missing_after == worse.missing_after and not view.is_down
        more = opens_up and better.live_outs > max(worse.live_outs, 1)
        return _LETS_CHANCES_GO if more else _LETS_A_PROSPECT_GO
    if kind is mistakes.TOOK_USELESS_CARD and not better.live_outs:
        return _TAKES_FOR_NOTHING
    if kind is mistakes.CHASED_DEAD_CARDS and worse.live_outs:
        return _COUNTS_ON_DEAD_CARDS
    if kind is mistakes.HELD_JOKER and any(map(view.rules.is_wild, better.sheds)):
        return _KEEPS_A_JOKER
    if kind is mistakes.ALLOWED_KNOCK and worse.top_helps and view.turn_has_draw:
        return _GIVES_AWAY_A_NEEDED_CARD
    if isinstance(better.move, Add) and worse.move == Discard(better.move.card):
        return _WASTES_A_LAY_OFF
    if kind is mistakes.COSTLY_CLAIM and view.contract.whole_hand:
        return _GROWS_THE_FINAL
    melding = kind in (mistakes.WEAKER_LAY_DOWN, mistakes.WEAKER_LAY_OFF)
    return _SHEDS_FEWER if melding and len(worse.sheds) < len(better.sheds) else _SENTENCES[kind]


def _slots(view: View, worse: Option, better: Option, names: Names) -> dict[str, object]:
    rules, card = view.rules, getattr(worse.move, "card", None)
    declining = "drawing" if worse.move == DRAW else "passing"
    if isinstance(worse.move, Discard):
        doing = f"throwing {card}"
    else:
        doing = declining if worse.move == DRAW else "that way of playing"
    return {
        "card": card,
        "better_card": getattr(better.move, "card", None),
        "top": view.live_discard,
        "short": short(worse.missing_after),
        "live": worse.live_outs,
        "better_live": better.live_outs,
        "unseen": better.unseen,
        "dead": words.listed(mistakes.dead_outs(view, worse, better) or worse.outs, "or"),
        "gift": gift(view, worse.feeds[0], names) if worse.feeds else "",
        "helping": words.counted(worse.live_outs, "unseen card"),
        "card_points": rules.score(view.hand) - worse.points,
        "better_card_points": rules.score(view.hand) - better.points,
        "joker_points": rules.joker_points,
        "claim": rules.claim,
        "gain": words.spelt(1 + rules.penalty_cards, "more card"),
        "knocker": "" if view.knocker is None else names[view.knocker],
        "sheds": words.spelt(len(worse.sheds), "card"),
        "better_count": words.number_word(len(better.sheds)),
        "better_sheds": words.listed(better.sheds),
        "Declining": words.opening(declining),
        "doing": doing,
    }
