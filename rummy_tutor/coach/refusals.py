"""The sentence for each of the referee's violations: what is wrong, and what would do."""

from rummy_tutor.coach import words
from rummy_tutor.coach.words import Names
from rummy_tutor.engine.cards import JOKER, Cards
from rummy_tutor.engine.contracts import LONGEST_RUN, Contract, Kind
from rummy_tutor.engine.rules import Claim, Rules
from rummy_tutor.engine.view import View
from rummy_tutor.engine.violations import Code, Violation

_SENTENCES = {
    Code.TOO_FEW_CARDS: "{group} is too short: a {kind} needs at least {size} cards.",
    Code.MIXED_RANKS: "{group} is not a set: its cards must all have the same rank, "
    "and {cards} {does} not match.",
    Code.MIXED_SUITS: "{group} is not a run: its cards must all have the same suit, "
    "and {cards} {does} not match.",
    Code.GAP_IN_RUN: "{group} is not a run: it has a gap, and the cards must follow one another. "
    "Between them come {wanted}.",
    Code.REPEATED_RANK: "{group} is not a run: it has {cards} twice, and each card of a run "
    "is one step higher than the last.",
    Code.ACE_IS_HIGH: "{group} is not a run here: in {game} the ace is high only. "
    "{example} would do.",
    Code.ACE_IN_MIDDLE: "{group} is not a run: a run stops at the ace, and cannot go round "
    "from king to two. {ace_rule}",
    Code.TOO_MANY_JOKERS: "{group} has too many jokers: in {game} a meld holds "
    "{joker_limit} at most. Use a real card instead.",
    Code.ONLY_JOKERS: "{group} is all jokers. A meld needs at least one real card, "
    "to show what the jokers stand for.",
    Code.RUN_TOO_LONG: "{group} is too long: a run has {longest_run} cards at most, "
    "one of each rank.",
    Code.MISSING_MELD: "That is only {offered}. This round needs {contract}, "
    "and it must all go down together.",
    Code.EXTRA_MELD: "That is {offered}, but this round needs just {contract}. "
    "Leave the extra cards in your hand.",
    Code.WRONG_MELDS: "{group} would be a {meld_kind}, but here you need {need}. "
    "This round's contract is {contract}.",
    Code.MELD_TOO_SHORT: "{group} is too short: it has {group_size}, and this round needs {need}.",
    Code.MELD_TOO_LONG: "{group} is too long: this round's {kind} goes down with exactly "
    "{size} cards. Keep the rest, and lay them off afterwards.",
    Code.CARDS_LEFT_OVER: "In this round your whole hand goes down at once, and {cards} would be "
    "left over. Throw a card, and keep building until every card fits.",
    Code.NOT_IN_HAND: "You do not hold {cards}. Use only the cards in your hand.",
    Code.ALREADY_DOWN: "You have laid down already, and nobody starts new melds after that. "
    "Lay off instead: add your cards to the melds on the table.",
    Code.FIRST_CYCLE: "It is too early: in {game} nobody lays down on their first turn. "
    "Keep your melds in hand until your next one.",
    Code.KEEP_A_DISCARD: "That would empty your hand, and in {game} you go out by discarding "
    "your last card. Keep one card back to throw.",
    Code.NOT_DOWN: "You cannot play {cards} on a meld yet. First lay down your own contract: "
    "{contract}.",
    Code.LAY_OFF_NEXT_TURN: "At this table lay-offs start on the turn after you lay down. "
    "Throw a card now, and lay off next turn.",
    Code.NO_SUCH_MELD: "There is no meld {number}. The melds on the table are numbered "
    "1 to {melds_on_table}.",
    Code.PAIR_IS_CLOSED: "{meld} is the pair, and nothing may be added to it. "
    "Try {cards} on a set or a run.",
    Code.WRONG_RANK_FOR_SET: "{cards} does not fit {meld}: that set takes only {ranks}.",
    Code.WRONG_SUIT_FOR_RUN: "{cards} does not fit {meld}: that run takes only {suit}. "
    "It can grow with {either}.",
    Code.NOT_NEXT_IN_RUN: "{cards} does not fit {meld}: a run grows one step at a time, "
    "at its ends. It can take {either}.",
    Code.JOKER_END_UNCLEAR: "The joker could go at either end of {meld}. "
    "Say which card it stands for: {joker_names}.",
    Code.JOKER_STAYS: "A joker on the table stays where it is, as the card it was laid for. "
    "{cards} cannot take its place.",
    Code.NO_JOKER_TO_SWAP: "No joker in {meld} stands for {cards}. You can swap only the exact "
    "card that a joker in a run stands for.",
    Code.JOKER_DISCARD: "In {game} a joker (JK) cannot be discarded. Keep it for a meld, "
    "and throw another card.",
    Code.CARD_LOCKED: "{cards} came with your knock, so it is locked until this turn ends. "
    "You may meld it, but throw another card.",
    Code.MUST_DISCARD: "You cannot pass now: a turn ends with a discard. Throw one card.",
    Code.MUST_LAY_OFF_JOKER: "You cannot pass while a joker (JK) fits on the table. "
    "Lay it off, on meld {number} for instance.",
    Code.DRAW_FIRST: "A turn starts with a new card. {how_to_draw}",
    Code.ALREADY_DRAWN: "You already have your card for this turn, and you get only one. "
    "The turn ends when you throw a card.",
    Code.STARTER_HAS_DRAWN: "You start this round, so you were dealt one extra card. That was "
    "your draw: on this first turn you only throw a card.",
    Code.NO_DISCARD: "The discard pile is empty, so there is no card to have from it.",
    Code.DISCARD_IS_DEAD: "{cards} is an old discard, and nobody may have it. "
    "Only a card that has just been thrown is on offer.",
    Code.MUST_TAKE: "You refused the knock, and at this table that means you must "
    "take {cards} yourself.",
    Code.NOT_IN_THIS_GAME: "That move is not part of {game}. {claim_rule}",
    Code.CLAIM_WHEN_DOWN: "You have laid down, so you can no longer {claim} in this round. "
    "On your own turn you may still take the top discard.",
    Code.NO_CLAIMS_LEFT: "You have no {claim}s left: each player has {claims} a round.",
    Code.OWN_DISCARD: "You threw {cards} yourself, and you cannot {claim_for} your own discard.",
    Code.CLAIM_ON_OWN_TURN: "You {claim} only on other players' turns. On your own turn you may "
    "take the top discard for free, instead of drawing.",
    Code.CLAIM_TOO_EARLY: "Wait until you are asked about {cards}: it is {waiting} who "
    "decides first.",
    Code.CLAIM_TOO_LATE: "The chance to {claim_for} {cards} has gone. Wait for the next discard.",
    Code.CLAIMS_FIRST: "One moment: the others may {claim_for} {cards} before you go on. "
    "{waiting} is being asked now.",
    Code.ANSWER_THE_OFFER: "It is {turn}'s turn, and you are only being asked about {cards}. "
    "{Claim} or pass.",
    Code.ANSWER_THE_KNOCK: "{knocker} has knocked for {cards}. Allow it or refuse it first.",
    Code.NOBODY_KNOCKED: "Nobody is knocking, so there is nothing to allow or refuse.",
    Code.KNOCK_PROTECTED: "{knocker} holds too few cards to make this contract without a knock, "
    "and at this table such a knock must be allowed.",
    Code.NOT_YOUR_TURN: "It is {turn}'s turn. Wait for yours.",
    Code.NOT_ASKED: "You are not being asked anything, so there is no need to pass. "
    "It is {turn}'s turn.",
    Code.ROUND_NOT_OVER: "This round is still going. The next one is dealt when it ends.",
    Code.ROUND_OVER: 'This round is over. Deal the next one with "next".',
    Code.GAME_OVER: "The game is over. Start a new one to play again.",
}

_LAY_OFF_SENTENCES = {
    Code.ACE_IS_HIGH: "{cards} does not fit {meld}: in {game} the ace is high only, so nothing "
    "goes below the two. That run can take {either}.",
    Code.ACE_IN_MIDDLE: "{cards} does not fit {meld}: a run stops at the ace, and cannot go "
    "round. It can take {either}.",
    Code.TOO_MANY_JOKERS: "{meld} has no room for another joker: in {game} a meld holds "
    "{joker_limit} at most. Try another meld.",
    Code.RUN_TOO_LONG: "{meld} is complete: a run has {longest_run} cards at most. "
    "Try {cards} on another meld.",
}

_ONE_GAP = "{group} is not a run: it has a gap where {wanted} belongs. Use that card or a joker."
_WIDE_GAP = "{group} is not a run: the cards must follow one another, with no gaps."
_TWOS_ARE_NOT_WILD = " A two is an ordinary card: only a joker is wild."
_EXACT_FOR_GOOD = "{group} is too long: this round's {kind} has exactly {size} cards, never more."
_ONE_CARD_TWICE = "You hold too few of {cards}: one card cannot be in two places."
_SAME_CARD_TWICE = "{group} is not a run: two of its cards count as {cards}."


def refusal_sentence(
    fault: Violation,
    rules: Rules,
    contract: Contract | None = None,
    view: View | None = None,
    names: Names = (),
) -> str:
    slots = _rule_slots(rules) | _fault_slots(fault)
    if contract:
        slots["contract"] = words.contract_words(contract)
    if view:
        slots |= _table_slots(view, names)
    return _template(fault, contract, view).format_map(slots)


def _template(fault: Violation, contract: Contract | None, view: View | None) -> str:
    code = fault.code
    if fault.meld and code in _LAY_OFF_SENTENCES:
        return _LAY_OFF_SENTENCES[code]
    if code is Code.GAP_IN_RUN and len(fault.wanted) == 1:
        return _ONE_GAP
    if code is Code.GAP_IN_RUN and len(fault.wanted) > 4:
        return _WIDE_GAP
    if code is Code.MIXED_RANKS and fault.clause != "B5":
        return _SENTENCES[code] + _TWOS_ARE_NOT_WILD
    if code is Code.REPEATED_RANK and fault.group.count(fault.cards[0]) < 2:
        return _SAME_CARD_TWICE
    is_pair = fault.need is not None and fault.need.kind is Kind.PAIR
    if code is Code.MELD_TOO_LONG and (is_pair or (contract and contract.whole_hand)):
        return _EXACT_FOR_GOOD
    if code is Code.NOT_IN_HAND and view and set(fault.cards) <= set(view.hand):
        return _ONE_CARD_TWICE
    return _SENTENCES[code]


def _rule_slots(rules: Rules) -> dict[str, str]:
    buying = rules.claim is Claim.BUY
    return {
        "game": rules.title,
        "claim": rules.claim,
        "Claim": words.opening(rules.claim),
        "claim_for": "buy" if buying else "knock for",
        "claims": words.number_word(rules.claims_per_round),
        "claim_rule": "Here you buy a discard out of turn, and nobody can refuse."
        if buying
        else "Here you knock for a discard out of turn, and the player on turn answers.",
        "ace_rule": "The ace may be the first card or the last."
        if rules.ace_low
        else f"In {rules.title} the ace is high only, so it comes last.",
        "joker_limit": words.spelt(rules.joker_limit or 0, "joker"),
        "longest_run": str(LONGEST_RUN),
    }


def _fault_slots(fault: Violation) -> dict[str, str]:
    slots = {
        "cards": words.listed(fault.cards),
        "does": "does" if len(fault.cards) == 1 else "do",
        "group": str(Cards(fault.group)),
        "group_size": words.spelt(len(fault.group), "card"),
        "wanted": words.listed(fault.wanted),
        "either": words.listed(fault.wanted, "or"),
        "example": str(Cards(fault.wanted)),
        "joker_names": words.listed((f"{JOKER}={end}" for end in fault.wanted), "or"),
        "number": str(fault.number),
        "offered": words.spelt(fault.number, "meld"),
    }
    if need := fault.need:
        slots |= {"kind": need.kind, "size": words.number_word(need.size)}
        slots["need"] = words.need_words(need)
    if meld := fault.meld:
        slots |= {"meld": str(Cards(meld.cards)), "meld_kind": meld.kind}
        slots |= {"ranks": words.ranks_name(meld.rank), "suit": words.suit_name(meld.suit or 0)}
    return slots


def _table_slots(view: View, names: Names) -> dict[str, str]:
    top = view.live_discard
    if view.must_take:
        how_to_draw = f"Take {top} first."
    elif top:
        how_to_draw = f"First draw from the pile, or take {top}."
    else:
        how_to_draw = "First draw from the pile."
    return {
        "turn": names[view.turn],
        "waiting": "" if view.waiting_on is None else names[view.waiting_on],
        "knocker": "" if view.knocker is None else names[view.knocker],
        "melds_on_table": str(len(view.melds)),
        "how_to_draw": how_to_draw,
    }
