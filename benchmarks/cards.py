"""How the bots of Pairs and Corners stand against one another, and how fast Corners plays.

python benchmarks/cards.py corners strong medium --games 200 --effort 100
python benchmarks/cards.py pairs strong medium --games 2000 -o players=2
python benchmarks/cards.py speed
"""

from argparse import ArgumentParser
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time

import fabletop
from fabletop.core import AnyGame


def won(game: AnyGame, seed: int, team: tuple[int, ...], levels: list[str], effort: int) -> bool:
    """One game, with the first level in this team's seats and the second in all the others."""
    seats = range(game.players)
    bots = [fabletop.bot(levels[seat not in team], seed * 8 + seat, effort=effort) for seat in seats]
    state = game.start(seed)
    while state.outcome is None:
        state = state.play(bots[state.to_act[0]].choose(state.view(state.to_act[0])))
    return team[0] in state.outcome.winners


def match(game: AnyGame, levels: list[str], games: int, effort: int) -> str:
    """Each seed is played from every side of the table, which cancels some of the luck."""
    seeds = range(max(2, games // len(game.teams)))
    shares = [fmean(won(game, seed, team, levels, effort) for team in game.teams) for seed in seeds]
    margin, even = 1.96 * stdev(shares) / sqrt(len(shares)), 1 - 1 / len(game.teams)
    played = len(seeds) * len(game.teams)
    return f"{game!r}: {' v '.join(levels)} {fmean(shares):.1%} ± {margin:.1%} of {played} (even: {even:.1%})"


def speed(games: int) -> str:
    game, rng, decisions, began = fabletop.load("corners"), Random(0), 0, process_time()
    for seed in range(games):
        state = game.start(seed)
        while state.to_act:
            state, decisions = state.play(rng.choice(state.moves(state.to_act[0]))), decisions + 1
    return f"Corners: {decisions / (process_time() - began):,.0f} random decisions a second of CPU"


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["pairs", "corners", "speed"])
    parser.add_argument("levels", nargs="*", default=["strong", "random"])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--effort", type=int, default=100)
    parser.add_argument("-o", action="append", default=[], metavar="KEY=VALUE")
    asked = parser.parse_args()
    if asked.what == "speed":
        print(speed(asked.games))
    else:
        options = dict(option.split("=", 1) for option in asked.o)
        print(match(fabletop.load(asked.what, **options), asked.levels, asked.games, asked.effort))
