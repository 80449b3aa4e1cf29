"""The phrases that fill the slots of the coach's sentences."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rummy_tutor.engine.cards import JOKER, Card, Cards
from rummy_tutor.engine.contracts import Contract, Kind, Need
from rummy_tutor.engine.melds import Meld
from rummy_tutor.engine.view import View

Names = Sequence[str]
"""A name for each seat."""

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"),
)
_RANKS = ("", "ace", *_NUMBERS[2:11], "jack", "queen", "king", "ace")
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_SEAT_NAMES = ("Robin", "Otter", "Badger", "Heron", "Lynx", "Puffin", "Moose", "Finch")


def seat_names(players: int) -> tuple[str, ...]:
    return _SEAT_NAMES[:players]


def who(view: View, seat: int, names: Names) -> str:
    return "you" if seat == view.seat else names[seat]


def number_word(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def counted(number: int, noun: str) -> str:
    """ "1 card", "12 points"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def spelt(number: int, noun: str) -> str:
    """ "one card", "two sets"."""
    return f"{number_word(number)} {noun}" + ("" if number == 1 else "s")


def listed(items: Iterable[object], last: str = "and") -> str:
    words = list(map(str, items))
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def opening(phrase: str) -> str:
    """The phrase at the start of a sentence; `str.capitalize` would spoil its cards."""
    return phrase[:1].upper() + phrase[1:]


def ranks_name(rank: int) -> str:
    return "sixes" if rank == 6 else f"{_RANKS[rank]}s"


def suit_name(suit: int) -> str:
    return _SUITS[suit]


def card_name(card: Card) -> str:
    return "joker" if card == JOKER else f"{_RANKS[card.rank]} of {_SUITS[card.suit]}"


def need_words(need: Need, count: int = 1) -> str:
    """ "a set of three", "two runs of four"."""
    kind = f"a {need.kind}" if count == 1 else spelt(count, need.kind)
    return kind if need.kind is Kind.PAIR else f"{kind} of {number_word(need.size)}"


@lru_cache(maxsize=128)
def contract_words(contract: Contract) -> str:
    """ "two sets of three and a run of four"."""
    parts = [
        need_words(need, count) + " or more" * (contract.whole_hand and need.kind is Kind.RUN)
        for need, count in Counter(contract.needs).items()
    ]
    return listed(parts) + ", using every card in your hand" * contract.whole_hand


def meld_words(meld: Meld) -> str:
    """ "set of eights", "run of hearts"."""
    what = ranks_name(meld.rank) if meld.suit is None else suit_name(meld.suit)
    return f"{meld.kind} of {what}"


def owned_meld_words(view: View, meld: Meld, names: Names) -> str:
    """ "your set of eights", "Otter's run of hearts"."""
    if meld.owner is None:
        return f"the {meld_words(meld)}"
    owner = "your" if meld.owner == view.seat else f"{names[meld.owner]}'s"
    return f"{owner} {meld_words(meld)}"


def melds_cards(melds: Iterable[Meld]) -> str:
    return listed(Cards(meld.cards) for meld in melds)


def in_sentences(names: Names) -> list[str]:
    """The names, isolated so that a page never draws one as a card or a glossary word."""
    return [
        "\u2068" + name.replace("\u2068", "").replace("\u2069", "") + "\u2069" for name in names
    ]
