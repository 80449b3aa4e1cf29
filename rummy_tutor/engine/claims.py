"""Who may have the top discard out of turn."""

from rummy_tutor.engine.state import Public
from rummy_tutor.engine.view import View
from rummy_tutor.engine.violations import Code, Violation


def bar_to_claim(table: Public, seat: int) -> Violation | None:
    """Why the seat cannot buy or knock for this discard, whenever it asks."""
    rules, top = table.rules, table.discards[-1:]
    if table.down[seat] and not rules.claim_when_down:
        return Violation(Code.CLAIM_WHEN_DOWN, rules.clauses.claim_when_down, top)
    if seat == table.turn:
        return Violation(Code.CLAIM_ON_OWN_TURN, rules.clauses.claim, top)
    if table.claims_used[seat] == table.claims_allowed:
        return Violation(Code.NO_CLAIMS_LEFT, rules.clauses.claim, top)
    if not table.room_for_claims(seat):
        return Violation(Code.HAND_IS_FULL, "F8", top)
    if bar := bar_to_top(table):
        return bar
    if seat == table.discarder and not rules.claim_own_discard:
        return Violation(Code.OWN_DISCARD, "B13", top)
    return None


def bar_to_top(table: Public) -> Violation | None:
    if not table.discards:
        return Violation(Code.NO_DISCARD, "B13")
    if not table.top_is_live:
        return Violation(Code.DISCARD_IS_DEAD, "B13", table.discards[-1:])
    return None


def next_to_ask(table: Public, after: int) -> int | None:
    """The next seat in playing order that may claim, short of coming round to the turn."""
    seat = (after + 1) % table.players
    while seat != table.turn:
        if bar_to_claim(table, seat) is None:
            return seat
        seat = (seat + 1) % table.players
    return None


def needs_claim(view: View, seat: int) -> bool:
    """Whether that waiting seat's hand and one draw are too few for the contract."""
    return not view.down[seat] and view.hand_sizes[seat] + 1 < view.contract.size
