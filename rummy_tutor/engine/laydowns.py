"""Whether some groups of cards are exactly a round's contract."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from rummy_tutor.engine.contracts import Contract, Kind, Need
from rummy_tutor.engine.melding import intended_kind, read_as, read_meld, run_readings
from rummy_tutor.engine.melds import Group, Meld, cards_of
from rummy_tutor.engine.rules import Rules
from rummy_tutor.engine.state import Public
from rummy_tutor.engine.violations import Code, Violation


def read_lay(table: Public, groups: Sequence[Group]) -> tuple[Meld, ...] | Violation:
    """What a `lay` by the seat on turn puts down: the contract, or further melds once down."""
    if not table.down[table.turn]:
        return read_lay_down(groups, table.rules, table.contract)
    return _melds_or_fault([read_meld(group, table.rules) for group in groups])


def read_lay_down(
    groups: Sequence[Group], rules: Rules, contract: Contract
) -> tuple[Meld, ...] | Violation:
    """The melds in the order written, or the fault of the reading that comes nearest."""
    if len(groups) != len(contract.needs):
        cards = tuple(card for group in groups for card in cards_of(group))
        if len(groups) < len(contract.needs):
            return Violation(Code.MISSING_MELD, "B6", cards, number=len(groups))
        return Violation(Code.EXTRA_MELD, rules.clauses.contracts, cards, number=len(groups))
    readings = [
        {need: _read_for(need, group, rules, contract) for need in set(contract.needs)}
        for group in groups
    ]
    attempts = [
        [reading[need] for reading, need in zip(readings, order, strict=True)]
        for order in dict.fromkeys(permutations(contract.needs))
    ]
    nearest = _melds_or_fault(min(attempts, key=lambda attempt: sum(map(_distance, attempt))))
    if isinstance(nearest, Violation) or not (fault := clash_in(nearest, rules)):
        return nearest
    for melds in map(_melds_or_fault, attempts):
        if not isinstance(melds, Violation):
            for apart in _kept_apart(groups, melds, rules):
                return apart
    return fault


def clash_in(melds: Sequence[Meld], rules: Rules) -> Violation | None:
    """Why two of these melds may not be in one lay-down."""
    for one, other in combinations(melds, 2):
        if one.kind is not other.kind or one.suit != other.suit:
            continue
        if one.kind is Kind.RUN and rules.runs_clash(one.ranks, other.ranks):
            return Violation(Code.RUNS_TOO_CLOSE, "F9", other.cards, other.cards, meld=one)
        if one.kind is Kind.SET and rules.sets_differ and one.rank == other.rank:
            return Violation(Code.SETS_ALIKE, "F10", other.cards, other.cards, meld=one)
    return None


def _kept_apart(
    groups: Sequence[Group], melds: tuple[Meld, ...], rules: Rules
) -> Iterator[tuple[Meld, ...]]:
    """The readings with no clash: a wild card that names no card may lie at either end."""
    if not melds:
        yield ()
        return
    last = melds[-1]
    choices = [last] if last.suit is None else run_readings(groups[-1], last.suit, rules)
    for earlier in _kept_apart(groups[:-1], melds[:-1], rules):
        yield from ((*earlier, m) for m in choices if not clash_in((*earlier, m), rules))


def _melds_or_fault(results: Sequence[Meld | Violation]) -> tuple[Meld, ...] | Violation:
    faults = [result for result in results if isinstance(result, Violation)]
    return faults[0] if faults else tuple(meld for meld in results if isinstance(meld, Meld))


def _distance(result: Meld | Violation) -> int:
    """How far a group is from the meld that it was tried for."""
    if isinstance(result, Meld):
        return 0
    if result.code is Code.WRONG_MELDS:
        return 100
    return 1 + (abs(len(result.group) - result.need.size) if result.need else 0)


def _read_for(need: Need, group: Group, rules: Rules, contract: Contract) -> Meld | Violation:
    cards, clauses = cards_of(group), rules.clauses
    meld = read_as(need.kind, group, rules, need.size)
    if isinstance(meld, Violation):
        meant = intended_kind(group, rules)
        if (meant is Kind.RUN) == (need.kind is Kind.RUN):
            return meld
        other = read_as(meant, group, rules)
        if isinstance(other, Violation):
            asked = any((n.kind is Kind.RUN) == (meant is Kind.RUN) for n in contract.needs)
            return other if asked else meld
        return Violation(Code.WRONG_MELDS, clauses.contracts, cards, cards, need=need, meld=other)
    if len(cards) < need.size:
        clause = clauses.final if contract.whole_hand else clauses.short_meld
        return Violation(Code.MELD_TOO_SHORT, clause, cards, cards, need=need)
    if len(cards) > need.size and not rules.may_exceed(need, contract):
        clause = clauses.final if contract.whole_hand else clauses.meld_sizes
        clause = "N5" if need.kind is Kind.PAIR else clause
        return Violation(Code.MELD_TOO_LONG, clause, cards, cards, need=need)
    return meld
