"""Adding a card to a meld on the table, and swapping one for a joker."""

from rummy_tutor.engine.cards import ACE, JOKER, Card, card_of
from rummy_tutor.engine.contracts import LONGEST_RUN, Kind
from rummy_tutor.engine.melding import lowest_rank
from rummy_tutor.engine.melds import Meld
from rummy_tutor.engine.moves import Add, Swap
from rummy_tutor.engine.rules import Rules
from rummy_tutor.engine.violations import Code, Violation


def open_ends(run: Meld, rules: Rules) -> tuple[Card, ...]:
    """The cards that would lengthen a run, lowest first. A run from 2 to king has one: the ace."""
    if run.suit is None or len(run.cards) == LONGEST_RUN:
        return ()
    ranks = [r for r in (run.rank - 1, run.top_rank + 1) if lowest_rank(rules) <= r <= ACE]
    return tuple(dict.fromkeys(card_of(rank, run.suit) for rank in ranks))


def takes_joker(meld: Meld, rules: Rules) -> bool:
    return rules.joker_limit is None or meld.jokers < rules.joker_limit


def lay_offs_on(meld: Meld, number: int, cards: set[Card], rules: Rules) -> list[Add]:
    """Every way that one of `cards` fits the meld."""
    if meld.kind is Kind.PAIR:
        return []
    joker_fits = JOKER in cards and takes_joker(meld, rules)
    if meld.kind is Kind.SET:
        fitting = sorted(card for card in cards if card.rank == meld.rank)
        return [Add(card, number) for card in fitting + [JOKER] * joker_fits]
    ends = open_ends(meld, rules)
    real = [Add(end, number) for end in ends if end in cards]
    return real + [Add(JOKER, number, end) for end in ends if joker_fits]


def extended(meld: Meld, move: Add, rules: Rules) -> Meld | Violation:
    card, face = move.card, move.stands_for or move.card
    ends = open_ends(meld, rules)

    def refused(code: Code, clause: str) -> Violation:
        return Violation(code, clause, (card,), wanted=ends, meld=meld, number=move.meld)

    if meld.kind is Kind.PAIR:
        return refused(Code.PAIR_IS_CLOSED, "N5")
    if card == JOKER and not takes_joker(meld, rules):
        return refused(Code.TOO_MANY_JOKERS, rules.clauses.jokers_in_meld)
    if meld.kind is Kind.SET:
        if face != JOKER and face.rank != meld.rank:
            return refused(Code.WRONG_RANK_FOR_SET, "B5")
        return Meld(meld.kind, (*meld.cards, card), meld.rank, None, meld.owner)
    if not ends:
        return refused(Code.RUN_TOO_LONG, rules.clauses.ace)
    if face == JOKER:
        if len(ends) > 1:
            return refused(Code.JOKER_END_UNCLEAR, "B12")
        face = ends[0]
    if face.suit != meld.suit:
        return refused(Code.WRONG_SUIT_FOR_RUN, "B5")
    if face not in ends:
        return refused(*_why_not_next(meld, face, rules))
    if face.rank == meld.top_rank + 1:
        return Meld(meld.kind, (*meld.cards, card), meld.rank, meld.suit, meld.owner)
    return Meld(meld.kind, (card, *meld.cards), meld.rank - 1, meld.suit, meld.owner)


def swapped(meld: Meld, move: Swap) -> Meld | Violation:
    """The run with the real card in its joker's place."""
    meanings = [meld.stands_for(place) for place in range(len(meld.cards))]
    if move.card not in meanings:
        wanted = tuple(card for card in meanings if card)
        return Violation(
            Code.NO_JOKER_TO_SWAP, "B12", (move.card,), wanted=wanted, meld=meld, number=move.meld
        )
    place = meanings.index(move.card)
    cards = (*meld.cards[:place], move.card, *meld.cards[place + 1 :])
    return Meld(meld.kind, cards, meld.rank, meld.suit, meld.owner)


def _why_not_next(run: Meld, face: Card, rules: Rules) -> tuple[Code, str]:
    if not rules.joker_swap and any(written.stands_for == face for written in run.written):
        return Code.JOKER_STAYS, "B12"
    if face.rank == ACE and run.rank == 2:
        return Code.ACE_IS_HIGH, rules.clauses.ace
    if (face.rank, run.top_rank) == (2, ACE) or (face.rank, run.rank) == (ACE - 1, 1):
        return Code.ACE_IN_MIDDLE, rules.clauses.ace
    return Code.NOT_NEXT_IN_RUN, "B5"
