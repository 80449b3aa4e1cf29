"""The computer players and the coach, in seeded games under random house rules."""

import random

import pytest

import rummy_tutor as rt
from rummy_tutor.coach.explanations import explained_moves
from rummy_tutor.strategy.players import PLAYERS
from tests.positions import random_house_rules


@pytest.mark.parametrize("seed", range(12))
def test_players_hints_and_explanations_keep_to_random_house_rules(seed):
    chance, players = random.Random(seed), 2 + seed % 7
    game = rt.Game(random_house_rules(chance, players), players, seed=seed, bots=None)
    while not game.over:
        if game.round_over:
            game.play("next")
        view = game.view(game.waiting_on)
        if chance.random() < 0.2:
            hint = game.hint()
            assert game.explain(hint.move)
            said = [hint.nudge, hint.plan_words, hint.advice, *explained_moves(view, game.names)]
            assert all(str(text).strip() and "{" not in str(text) for text in said)
        game.play(chance.choice(list(PLAYERS.values()))(view))
    assert str(game.review(0))
