"""What moves of each grade really lose, on paired play-outs from redealt hidden cards.

    python -m tests.benchmarks.grade_playouts [--decisions 2500] [--redeals 2]

One decision is sampled from each round. For each grade that it offers, one move (never the
coach's own choice) is played out beside the coach's choice, on the same redealt cards.
"""

import argparse
from collections import defaultdict
from random import Random
from statistics import fmean

from rummy_tutor.engine.deal import new_game
from rummy_tutor.engine.flow import advance
from rummy_tutor.engine.games import GAMES
from rummy_tutor.engine.state import Phase
from rummy_tutor.engine.view import view_of
from rummy_tutor.strategy.evaluation import evaluate
from rummy_tutor.strategy.grades import Grade
from rummy_tutor.strategy.players import PLAYERS
from tests.benchmarks.playouts import played_out, with_interval
from tests.strategy.hidden import redealt

FIRST_SEED = 1_000_000
SEATS = ("steady", "beginner", "steady", "steady")


def sampled_decision(rules, seed, chance):
    state, states = new_game(rules, len(SEATS), seed, [chance.choice(rules.rounds)]), []
    while (seat := state.waiting_on) is not None:
        states.append(state)
        state = advance(state, PLAYERS[SEATS[seat]](view_of(state, seat)))
    # Offers are most of all decisions, and nearly always a plain pass.
    return chance.choices(states, [1 if s.phase is Phase.PLAY else 0.25 for s in states])[0]


def measure(rules, decisions, redeals):
    rows = defaultdict(list)
    for seed in range(FIRST_SEED, FIRST_SEED + decisions):
        chance = Random(seed)
        state = sampled_decision(rules, seed, chance)
        seat = state.waiting_on
        best, *others = evaluate(view_of(state, seat))
        chance.shuffle(others)
        deals = [redealt(state, seat, chance.getrandbits(48)) for _ in range(redeals)]
        options = [best, *{option.grade: option for option in others}.values()]
        par, *results = (
            fmean(played_out(advance(deal, option.move), seat) for deal in deals)
            for option in options
        )
        for option, result in zip(options[1:], results, strict=True):
            rows[option.grade].append((option.loss, result - par))
    for grade in Grade:
        estimated, lost = zip(*rows[grade], strict=True)
        cells = rules.title, grade, len(lost), f"{fmean(estimated):.1f}", with_interval(lost)
        print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=2500, help="for each game")
    parser.add_argument("--redeals", type=int, default=2)
    arguments = parser.parse_args()
    print("| Game | Grade | Moves | Estimated loss | Measured loss (95% interval) |")
    for game in GAMES.values():
        measure(game, arguments.decisions, arguments.redeals)
