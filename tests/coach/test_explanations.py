import random
import re
from collections import Counter

import pytest

import rummy_tutor as rt
from rummy_tutor.coach import words
from rummy_tutor.coach.comments import comment_on
from rummy_tutor.coach.explanations import explained_moves
from rummy_tutor.coach.hints import hint
from rummy_tutor.coach.messages import topic
from rummy_tutor.engine.cards import DISTINCT_CARDS
from rummy_tutor.engine.deck import USUAL_DECK
from rummy_tutor.engine.flow import advance
from rummy_tutor.engine.layoffs import lay_offs_on
from rummy_tutor.engine.moves import BUY, KNOCK, TAKE, Call, Discard, Lay
from rummy_tutor.engine.view import view_of
from rummy_tutor.engine.violations import Code
from rummy_tutor.strategy.plans import missing
from rummy_tutor.strategy.sight import seen_cards
from tests.positions import SET_AND_RUN, at, decisions
from tests.strategy.hidden import redealt

ROUNDS = [("shanghai", 2), ("shanghai", 7), ("nordic", 2), ("nordic", 6), ("nordic", 15)]
NUMBERS = {words.number_word(n): n for n in range(14)} | {"None": 0}
N = r"(\w+)"


def sampled(rules, round, share):
    chance = random.Random(round)
    for game in decisions(rules, round, [round], wander=0.1):
        if not game.round_over and chance.random() < share:
            yield game


def facts(state, move):
    """What the numbers must be, from the engine and from trying every card in the solver."""
    seat, rules, contract = state.waiting_on, state.rules, state.contract
    view, after = view_of(state, seat), state if isinstance(move, Call) else advance(state, move)
    hand = after.hands[seat] + state.discards[-1:] * (move in (TAKE, BUY, KNOCK))
    size = rules.final_size(len(view.hand))
    grown = size + (1 + rules.penalty_cards) * (move in (BUY, KNOCK))
    unseen = Counter(USUAL_DECK.cards) - Counter(seen_cards(view))

    def helping(cards, size):
        if after.down[seat]:
            fits = (lay_offs_on(meld, 1, set(DISTINCT_CARDS), rules) for meld in after.melds)
            return {add.card for adds in fits for add in adds}
        short = missing(cards, rules, contract, size=size)
        spare = [card for card in DISTINCT_CARDS if cards.count(card) < card.copies]
        return {c for c in spare if missing((*cards, c), rules, contract, size=size) < short}

    outs = helping(hand, grown)
    shed = Counter(view.hand) - Counter(hand)
    return {
        "before": missing(view.hand, rules, contract, size=size),
        "after": missing(hand, rules, contract, size=grown),
        "outs": " ".join(map(str, sorted(outs))),
        "live": sum(unseen[card] for card in outs),
        "live now": sum(unseen[card] for card in helping(view.hand, size)),
        "unseen": unseen.total(),
        "points": rules.score(hand),
        "size": len(hand),
        "shed": shed.total(),
        "shed points": rules.score(shed.elements()),
        "claims": view.claims_left(seat),
        "penalty": rules.penalty_cards,
        "gain": rules.penalty_cards + 1,
    }


CLAIMS = {
    f"{N} of the {N} cards that you have not seen": ("live", "unseen"),
    f"go from {N} cards? short of the contract to {N}": ("before", "after"),
    f"(?:stay|are|still) {N} cards? short": ("after",),
    f"with it {N} unseen cards? would help you, instead of {N}": ("live", "live now"),
    f"{N} unseen cards? would help": ("live",),
    f"gets rid of {N} points, and leaves {N} points": ("shed points", "points"),
    f"you keep {N} points": ("points",),
    f"puts {N} cards on the table, worth {N} points": ("shed", "shed points"),
    f"{N} points off your hand": ("shed points",),
    f"(?:left with|your hand at) {N} cards?": ("size",),
    f"one of your {N} (?:buys|knocks)": ("claims",),
    f"(?<!the) {N} extra cards?": ("penalty",),
    f"gives you {N} more cards": ("gain",),
    f"contract: {N} now, {N} after": ("before", "after"),
    r"Cards that (?:help|could be laid off): ([^.]+)": ("outs",),
    f"not yet seen: {N}, among {N}": ("live", "unseen"),
    f"at risk in your hand: {N}": ("points",),
}
NO_FIGURE = r"Why it is legal.*|Estimated cost.*|Just as good on.*|score 0|\d+[CDHS]|one new card"


@pytest.mark.parametrize(("rules", "round"), ROUNDS)
def test_every_number_in_an_explanation_is_the_engines(rules, round):
    checked = 0
    for game in sampled(rules, round, 0.12):
        listed = explained_moves(game.view(game.waiting_on), game.names)
        for verdict in listed[:2] + listed[2:][-1:]:
            text, known = "\n".join([verdict.text, *verdict.more]), facts(game.state, verdict.move)
            for pattern, names in CLAIMS.items():
                for found in re.finditer(pattern, text):
                    said = [str(NUMBERS.get(value, value)) for value in found.groups()]
                    assert said == [str(known[name]) for name in names], text
                    checked += 1
                text = re.sub(pattern, "", text)
            if found := re.search(f"lay off (.*), which leaves {N} cards?", text):
                laid_off = len(re.split(", | and ", found[1]))
                assert NUMBERS[found[2]] == known["size"] - laid_off
                text = text.replace(found[0], "")
            unchecked = re.sub(NO_FIGURE, "", text)
            assert not re.search(rf"\d|\b({'|'.join(NUMBERS)}) (card|point)", unchecked), unchecked
    assert checked > 30


DRAWBACKS = {
    f"leaves you {N} cards? short": ("after",),
    f"chances: {N} unseen cards? would help you, instead of {N}": ("live", "best live"),
    f"with it {N} unseen cards would help you, instead of {N}": ("best live", "live"),
    f"only {N} points, and keeps a spare card worth {N}": ("shed points", "best shed points"),
    f"{N} of the {N} unseen cards": ("best live", "unseen"),
    f"{N} more cards": ("gain",),
}


def test_the_numbers_in_a_comment_on_a_mistake_are_the_engines():
    met = set()
    for game in (game for rules, round in ROUNDS for game in sampled(rules, round, 0.08)):
        for move in game.legal_moves()[-2:]:
            comment = comment_on(game.view(game.waiting_on), move, game.names)
            for pattern, names in DRAWBACKS.items():
                if comment.mistake and (found := re.search(pattern, comment.reason)):
                    best = facts(game.state, comment.best)
                    known = facts(game.state, move) | {f"best {k}": v for k, v in best.items()}
                    said = [str(NUMBERS.get(value, value)) for value in found.groups()]
                    assert said == [str(known[name]) for name in names], comment.reason
                    met.add(pattern)
    assert len(met) >= 4


@pytest.mark.parametrize(("rules", "round"), ROUNDS)
def test_redealing_the_hidden_cards_changes_nothing_that_is_said(rules, round):
    def said(state):
        view = view_of(state, game.waiting_on)
        advice = hint(view, game.names)
        comments = [comment_on(view, move, game.names) for move in game.legal_moves()[-2:]]
        return view, view.to_dict(), advice.nudge, advice.plan, str(advice), comments

    for game in sampled(rules, round, 0.08):
        other = redealt(game.state, game.waiting_on, 1)
        assert other.hands != game.state.hands
        assert said(other) == said(game.state)


def test_a_hint_has_three_steps():
    advice = at("shanghai", ["8C 8D 8S 5H 6H 7H KS 3D", None, None], 2, discards="4H").hint()
    assert "4H" in advice.nudge and "take" not in advice.nudge.lower()
    assert {"4H", "8H", "JK"} == set(map(str, advice.plan.outs))
    assert str(advice).startswith("Take 4H. It completes your contract. A draw from the pile")


def test_a_hint_does_not_offer_its_own_next_lay_off_as_the_runner_up():
    hands = ["8H 9H KS 3D", None, None]
    advice = at("shanghai", hands, 2, melds={0: "8C 8D 8S | 10H JH QH KH"}, drawn=True).hint()
    assert "You can then lay off" in advice.reason
    assert "lay off" not in advice.runner_up


def test_lay_offs_that_come_to_the_same_are_listed_once():
    game = at("nordic", "9H KS 2D", melds={0: "9C 9D 9S | 9C 9D 9S"})
    adds = [v for v in explained_moves(game.view(0), game.names) if not isinstance(v.move, Discard)]
    assert [str(verdict.move) for verdict in adds] == ["add 9H to 1"]
    assert "Just as good on meld 2." in adds[0].more


def test_a_lay_down_of_your_own_is_explained_too():
    verdict = at("shanghai", "8C 8D 8S 5H 6H 7H 8H 9H KS", 2).explain(f"lay {SET_AND_RUN}")
    assert isinstance(verdict.move, Lay)
    assert verdict.text.endswith("You can then lay off 9H, and go out.")


def test_every_code_has_a_sentence():
    assert set(topic("refusals")) >= set(Code)
    assert "JH QH KH AH would do" in str(rt.check("AH 2H 3H 4H", "shanghai"))
