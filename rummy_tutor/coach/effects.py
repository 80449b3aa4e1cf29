"""What a legal move does for this hand, in a sentence or two."""

from rummy_tutor.coach import words
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.cards import Card, without
from rummy_tutor.engine.moves import ALLOW, DRAW, PASS, TAKE, Add, Discard, Lay, Swap
from rummy_tutor.engine.state import Phase
from rummy_tutor.engine.view import View
from rummy_tutor.strategy.opponents import Feed
from rummy_tutor.strategy.options import Option
from rummy_tutor.strategy.plans import plan_of


def effect(view: View, option: Option, names: Names) -> str:
    move = option.move
    if isinstance(move, Discard):
        sentences = [_discard(view, option, move.card)]
        sentences += [gift(view, feed, names) for feed in option.feeds[:1]]
        sentences += ["That risk is worth taking."] * bool(option.feeds and not option.loss)
    elif isinstance(move, Lay | Add | Swap):
        sentences = [_melding(view, option, move, names), _rest_of_turn(view, option, move)]
    elif view.phase is Phase.PLAY:
        sentences = [f"You keep your jokers, worth {_points(option.points)}, until your next turn."]
    elif view.phase is Phase.ANSWER:
        sentences = _answer(view, option, names)
    elif move == DRAW:
        sentences = _draw(view, option)
    elif move == TAKE:
        sentences = [_gain(view, option)]
    elif move == PASS:
        sentences = _pass(view, option)
    else:
        sentences = _claim(view, option)
    return " ".join(filter(None, sentences))


def gift(view: View, feed: Feed, names: Names) -> str:
    """What an opponent has shown of a use for the card."""
    name = names[feed.seat]
    if feed.melds:
        meld = view.melds[feed.melds[0] - 1]
        return f"{name} could lay it off on the {words.meld_words(meld)}."
    if feed.picked:
        return f"It may help {name}, who wanted {words.listed(feed.picked)} earlier."
    return ""


def short(missing: int) -> str:
    return f"{words.spelt(missing, 'card')} short"


def _points(points: int) -> str:
    return words.counted(points, "point")


def _draw(view: View, option: Option) -> list[str]:
    live, unseen = option.live_outs or "None", option.unseen
    if view.is_down:
        odds = f"{live} of the {unseen} cards that you have not seen could be laid off."
    elif option.missing_after:
        odds = f"{live} of the {unseen} cards that you have not seen would help your contract."
    else:
        odds = "Your contract is already in your hand, so any card will do."
    if option.top_helps:
        return [odds, f"You leave {view.live_discard}, which is sure to help."]
    return [odds]


def _gain(view: View, option: Option) -> str:
    """What having the top discard does."""
    top, before, after = view.live_discard, option.missing_before, option.missing_after
    if view.is_down:
        if option.goes_out:
            return f"With {top} you can go out."
        if option.top_helps:
            return f"{top} can be laid off."
        if not option.loss and option.move == TAKE:
            return f"{top} fits no meld yet, but an unknown card is unlikely to serve you better."
        return f"{top} fits no meld on the table."
    if not before and not after:
        return f"Your contract is complete without {top}."
    if not after:
        return f"{top} completes your contract."
    if after < before:
        left = words.number_word(after)
        return f"{top} helps: you go from {short(before)} of the contract to {left}."
    now = plan_of(view).live_outs
    if not option.loss and option.live_outs > now:
        then = words.counted(option.live_outs, "unseen card")
        return f"{top} fills no gap yet, but with it {then} would help you, instead of {now}."
    if not option.loss and option.move == TAKE:
        return f"{top} fills no gap yet, but an unknown card is unlikely to serve you better."
    return f"{top} fills no gap: you stay {short(after)} of the contract."


def _claim(view: View, option: Option) -> list[str]:
    rules, top = view.rules, view.live_discard
    extra = words.spelt(rules.penalty_cards, "extra card")
    if view.contract.whole_hand:
        fit = "fills a gap" if option.top_helps else "fills no gap"
        size = words.spelt(1 + rules.penalty_cards, "more card")
        return [f"{top} {fit}, and a {rules.claim} gives you {size} that must all fit."]
    left = view.claims_left(view.seat)
    which = (
        f"your last {rules.claim}" if left == 1 else f"one of your {words.spelt(left, rules.claim)}"
    )
    if not option.loss and not option.top_helps and rules.penalty_cards:
        extra = extra.removeprefix("one ")
        gain = _gain(view, option)
        if option.live_outs <= plan_of(view).live_outs:
            return [gain, f"It uses {which}, for the sake of the {extra} from the pile."]
        return [gain, f"It uses {which}, and the {extra} from the pile may help."]
    return [_gain(view, option), f"It uses {which}, and brings {extra} from the pile."]


def _pass(view: View, option: Option) -> list[str]:
    top = view.live_discard
    kept = f"You keep your hand at {len(view.hand)} cards, and save a {view.rules.claim}."
    if option.top_helps:
        return [f"You let {top} go, though you could use it.", kept]
    return [f"{top} fills no gap in your hand.", kept]


def _answer(view: View, option: Option, names: Names) -> list[str]:
    feed, top = option.feeds[0], view.live_discard
    knocker = names[feed.seat]
    usable = option.top_helps and view.turn_has_draw
    if option.move == ALLOW:
        extra = words.spelt(view.rules.penalty_cards, "extra card")
        loss = "You could have used it yourself." if usable else ""
        return [f"{knocker} gets {top}, and {extra} from the pile.", loss]
    if view.rules.refuser_takes and view.turn_has_draw:
        rest = "You must then take it yourself."
    else:
        rest = (
            "You can then take it, and it helps you." if usable else "Refusing costs you nothing."
        )
    return [f"{knocker} has to do without {top}.", rest]


def _discard(view: View, option: Option, card: Card) -> str:
    before, after = option.missing_before, option.missing_after
    if option.goes_out:
        return f"{card} is your last card: you go out, and score 0."
    if view.is_down:
        shed, kept = _points(view.rules.points_of(card)), _points(option.points)
        if card in option.outs:
            return f"{card} fits a meld on the table; if you throw it instead, you keep {kept}."
        return f"Throwing {card} gets rid of {shed}, and leaves {kept} in your hand."
    if after > before:
        return f"Your contract needs {card}: without it you are {short(after)}."
    if not after:
        return f"You can spare {card}: your contract stays complete in your hand."
    if not option.live_outs:
        return f"Without {card} you are {short(after)}, and every card that would help is gone."
    helping = words.counted(option.live_outs, "unseen card")
    return f"Without {card} you are still {short(after)}, and {helping} would help."


def _melding(view: View, option: Option, move: Lay | Add | Swap, names: Names) -> str:
    if isinstance(move, Lay):
        laid = words.spelt(len(move.cards), "card")
        return f"This puts {laid} on the table, worth {_points(view.rules.score(move.cards))}."
    target = words.owned_meld_words(view, view.melds[move.meld - 1], names)
    if isinstance(move, Swap):
        return f"{move.card} goes into {target}, and its joker comes to your hand."
    return f"{move.card} joins {target}: {_points(view.rules.points_of(move.card))} off your hand."


def _rest_of_turn(view: View, option: Option, move: Lay | Add | Swap) -> str:
    later = [step.card for step in option.then if isinstance(step, Add)]
    if not option.hand:
        return "That empties your hand, so you go out."
    if option.goes_out:
        if later:
            return f"You can then lay off {words.listed(later)}, and go out."
        return "You can then throw your last card, and go out."
    if later:
        left = words.spelt(len(without(option.hand, later)), "card")
        return f"You can then lay off {words.listed(later)}, which leaves {left}."
    return f"You are left with {words.spelt(len(option.hand), 'card')}."
