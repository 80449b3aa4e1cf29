"""The game's words, each with a sentence and, where it helps, cards to look at."""

from functools import lru_cache
from typing import TypedDict

from rummy_tutor.coach.reference.slots import rounds_with_pair, slots
from rummy_tutor.engine.cards import JOKER, Cards, card_of
from rummy_tutor.engine.contracts import Contract, Kind
from rummy_tutor.engine.rules import Claim, Rules


class Term(TypedDict):
    term: str
    forms: list[str]
    """Its other spellings in a sentence."""
    text: str
    picture: str
    """Melds in notation, or empty."""


# Each row: the term and its other forms, its meaning, its picture.
_Row = tuple[str, str, str]

_ALWAYS: tuple[_Row, ...] = (
    ("rank, ranks", "A card's number or letter. These are all the same rank.", "7H 7C 7D 7S"),
    ("suit, suits", "A card's symbol: clubs, diamonds, hearts or spades.", "3C | 9D | QH | 5S"),
    ("twin, twins", "The same card from the other pack: there are two of each.", "9S 9S"),
    ("set, sets", "Three or more cards of the same rank, in any suits.", "7H 7C 7D"),
    ("run, runs", "Four or more cards of the same suit that follow each other.", "4H 5H 6H 7H"),
    (
        "meld, melds, melded",
        "Cards that belong together on the table: a set or a run.",
        "7H 7C 7D | 4S 5S 6S 7S",
    ),
    (
        "joker, jokers",
        "Stands for any card in a meld, and costs {joker_points} points if left in your hand.",
        "4H 5H JK 7H",
    ),
    (
        "contract, contracts",
        "The melds that you must collect in a round before any card can go on the table. "
        "Round 1 asks for melds like these.",
        "{first_contract}",
    ),
    (
        "lay down, lays down, laid down, laying down, lay-down, lay-downs, are down, is down",
        "Put your whole contract face up on the table in one move. After that, you are down.",
        "{first_contract}",
    ),
    (
        "lay off, lays off, laid off, laying off, lay-off, lay-offs",
        "Once you are down, add a card to any meld on the table: 8H fits this run.",
        "4H 5H 6H 7H | 8H",
    ),
    (
        "go out, goes out, went out, gone out, going out",
        "Get rid of your last card, which ends the round with 0 points for you.",
        "",
    ),
    ("draw pile", "The face-down cards in the middle; to draw is to pick up the top one.", ""),
    ("discard pile", "The face-up cards that have been thrown; only the top one can be had.", ""),
    ("discard, discards, discarded", "The card thrown face up to end a turn.", ""),
    (
        "ruling, rulings",
        "A point that the printed rules leave open, so this tutor decides it. "
        "Other people may play it differently.",
        "",
    ),
    ("on turn", "The player on turn is the one whose turn it is.", ""),
    ("gap, gaps", "A place in a meld for which you still need a card: here, 6H.", "4H 5H | 7H"),
    ("cards short, card short", "How many more cards you need to complete the contract.", ""),
    (
        "unseen card, unseen cards",
        "A card that you have not seen this round. It is in the draw pile or in someone's hand.",
        "",
    ),
    (
        "outs, cards that help",
        "The cards that would bring you closer to the contract: here, 4H or 8H.",
        "5H 6H 7H",
    ),
)
_BUY: _Row = (
    "buy, buys, bought, buying",
    "Get the top discard when it is not your turn, with {penalty} from the draw pile as its "
    "price; you have {claims} a round.",
    "",
)
_KNOCK: _Row = (
    "knock, knocks, knocked, knocking",
    "Ask for the top discard when it is not your turn; if allowed, you get it and {penalty} "
    "from the draw pile. You have {claims} a round.",
    "",
)
_PENALTY: _Row = (
    "penalty card, penalty cards",
    "An unknown card from the draw pile that comes with a {claim}.",
    "",
)
_LOCKED: _Row = ("locked", "It came with a {claim}, so you cannot throw it on your next turn.", "")
_PAIR: _Row = ("pair, pairs", "Two cards of the same rank; nothing can be added to it.", "KH KS")


@lru_cache(maxsize=16)
def glossary(rules: Rules) -> list[Term]:
    """The words that these rules use, as plain data. Callers share the list: do not change it."""
    rows = [*_ALWAYS, _BUY if rules.claim is Claim.BUY else _KNOCK, _PENALTY]
    rows += [_LOCKED] if rules.locks_claimed_cards else []
    rows += [_PAIR] if rounds_with_pair(rules) else []
    words = slots(rules) | {"first_contract": example_of(rules.contracts[0])}
    return [_term(row, words) for row in rows]


def _term(row: _Row, words: dict[str, str]) -> Term:
    spellings, text, picture = (part.format_map(words) for part in row)
    term, *forms = spellings.split(", ")
    return Term(term=term, forms=forms, text=text, picture=picture)


def example_of(contract: Contract) -> str:
    melds = []
    for place, need in enumerate(contract.needs):
        if need.kind is Kind.RUN:
            cards = [card_of(2 + step, place % 4) for step in range(need.size)]
        else:
            cards = [card_of(13 - place % 12, step % 4) for step in range(min(need.size, 8))]
        melds.append(str(Cards(cards + [JOKER] * (need.size - len(cards)))))
    return " | ".join(melds)
