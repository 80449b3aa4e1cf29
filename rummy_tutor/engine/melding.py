"""Whether a group of cards is a set, a run or a pair, and what exactly is wrong if not."""

from collections import Counter
from collections.abc import Sequence

from rummy_tutor.engine.cards import ACE, JOKER, LOW_ACE, Card, card_of, without
from rummy_tutor.engine.contracts import LONGEST_RUN, SMALLEST, Kind, Need
from rummy_tutor.engine.melds import Group, Meld, cards_of
from rummy_tutor.engine.rules import Rules
from rummy_tutor.engine.violations import Code, Violation


def read_meld(group: Group, rules: Rules) -> Meld | Violation:
    """The group as any legal set or run, whatever the round."""
    kind = intended_kind(group)
    meld = read_as(kind, group, rules)
    if isinstance(meld, Meld) and len(group) < SMALLEST[kind]:
        cards = cards_of(group)
        return Violation(Code.TOO_FEW_CARDS, "B5", cards, cards, need=Need(kind, SMALLEST[kind]))
    return meld


def intended_kind(group: Group) -> Kind:
    """What the player most likely meant, so that a refusal speaks of the right thing."""
    faces = _faces(group)
    ranks = Counter(face.rank for face in faces)
    if len(ranks) <= 1:
        named = any(written.stands_for for written in group)
        return Kind.RUN if named and len(group) >= SMALLEST[Kind.RUN] else Kind.SET
    if max(ranks.values()) * 2 > len(faces):
        return Kind.SET
    most_of_a_suit = max(Counter(face.suit for face in faces).values())
    in_a_row = len(ranks) == len(faces) and max(ranks) - min(ranks) < len(group)
    return Kind.RUN if in_a_row or most_of_a_suit * 2 > len(faces) else Kind.SET


def read_as(kind: Kind, group: Group, rules: Rules) -> Meld | Violation:
    """The group as a meld of that kind, however short."""
    cards = cards_of(group)
    jokers = (JOKER,) * cards.count(JOKER)
    if rules.joker_limit is not None and len(jokers) > rules.joker_limit:
        return Violation(Code.TOO_MANY_JOKERS, rules.clauses.jokers_in_meld, jokers, cards)
    if len(jokers) == len(cards):
        return Violation(Code.ONLY_JOKERS, rules.clauses.jokers_in_meld, jokers, cards)
    return _read_run(group, rules) if kind is Kind.RUN else _read_set(kind, group, rules)


def lowest_rank(rules: Rules) -> int:
    return LOW_ACE if rules.ace_low else 2


def _faces(group: Group) -> list[Card]:
    return [written.face for written in group if written.face != JOKER]


def _read_set(kind: Kind, group: Group, rules: Rules) -> Meld | Violation:
    cards = cards_of(group)
    rank = Counter(face.rank for face in _faces(group)).most_common(1)[0][0]
    odd = tuple(w.card for w in group if w.face != JOKER and w.face.rank != rank)
    if not odd:
        return Meld(kind, cards, rank)
    twos_as_wild = all(card.rank == 2 for card in odd)
    return Violation(Code.MIXED_RANKS, rules.clauses.twos if twos_as_wild else "B5", odd, cards)


def _read_run(group: Group, rules: Rules) -> Meld | Violation:
    cards, faces, size = cards_of(group), _faces(group), len(group)
    suit = Counter(face.suit for face in faces).most_common(1)[0][0]
    if odd := tuple(w.card for w in group if w.face != JOKER and w.face.suit != suit):
        return Violation(Code.MIXED_SUITS, "B5", odd, cards)
    if size > LONGEST_RUN:
        return Violation(Code.RUN_TOO_LONG, rules.clauses.ace, cards, cards)
    if repeated := without(faces, set(faces)):
        return Violation(Code.REPEATED_RANK, "B5", repeated, cards)
    highest_first = range(ACE - size + 1, lowest_rank(rules) - 1, -1)
    windows = {low: _window(low, size, suit) for low in highest_first}
    fitting = [low for low, window in windows.items() if set(faces) <= set(window)]
    if not fitting:
        return _why_no_run(group, suit, rules)
    as_written = (
        low
        for low in fitting
        if all(w.face in (JOKER, card) for w, card in zip(group, windows[low], strict=True))
    )
    low = next(as_written, fitting[0])
    return Meld(Kind.RUN, tuple(c if c in cards else JOKER for c in windows[low]), low, suit)


def _window(low: int, size: int, suit: int) -> list[Card]:
    return [card_of(rank, suit) for rank in range(low, low + size)]


def _why_no_run(group: Group, suit: int, rules: Rules) -> Violation:
    cards, size = cards_of(group), len(group)
    ranks = sorted(face.rank for face in _faces(group))
    ace_first = [LOW_ACE, *ranks[:-1]] if ranks[-1] == ACE else ranks
    aces = tuple(w.card for w in group if w.face.rank == ACE)
    if _span(ace_first) <= size:
        at_the_top = tuple(_window(ACE - size + 1, size, suit))
        return Violation(Code.ACE_IS_HIGH, rules.clauses.ace, aces, cards, at_the_top)
    round_the_corner = (ranks[i:] + [r + 13 for r in ranks[:i]] for i in range(1, len(ranks)))
    if any(_span(turned) <= size for turned in round_the_corner):
        return Violation(Code.ACE_IN_MIDDLE, rules.clauses.ace, aces or cards, cards)
    if rules.ace_low and _span(ace_first) < _span(ranks):
        ranks = ace_first
    gaps = tuple(card_of(rank, suit) for rank in range(ranks[0], ranks[-1]) if rank not in ranks)
    return Violation(Code.GAP_IN_RUN, "B5", cards, cards, gaps)


def _span(rising: Sequence[int]) -> int:
    return rising[-1] - rising[0] + 1
