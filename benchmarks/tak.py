"""Tak's engine and bots, each beside a yardstick measured in the same run.

python benchmarks/tak.py [--games N] [--effort N] [--only speed|clock|levels]
"""

import argparse
from itertools import pairwise
from math import sqrt
from random import Random
from time import monotonic, process_time

import fabletop
from fabletop.core import LEVELS, Game
from fabletop.games.tak.strategy import SEARCH

MIDGAME = "x4,2,1/x3,1,2,x/x3,1,2,x/x,1,1,1,1,2/x2,2,x,1C,x/2,x3,2112,x 2 11"


def rate(work):
    began = process_time()
    return work() / (process_time() - began)


def speed(_):
    game = fabletop.load("tak", size=6)
    start, middle = game.start(), game.start(position=MIDGAME).facts
    game.perft(start, 2)
    plain, compiled = rate(lambda: Game.perft(game, start, 3)), rate(lambda: game.perft(start, 5))
    print(f"perft, 6×6: {compiled / 1e6:,.0f} million a second, {compiled / plain:,.0f} × through State")
    nodes = rate(lambda: SEARCH.think(game.engine, middle, Random(0), nodes=2_000_000).nodes)
    print(f"search, 6×6: {nodes / 1e6:.1f} million nodes a second")


def clock(_):
    view, bot, late = (
        fabletop.load("tak", size=6).start(position=MIDGAME).view(1),
        fabletop.bot("strong", 0, 0.2),
        [],
    )
    for _ in range(15):
        began = monotonic()
        bot.choose(view)
        late.append(monotonic() - began - 0.2)
    print(f"a bot given 200 ms was at most {max(late) * 1000:.0f} ms late")


def levels(asked):
    game = fabletop.load("tak")
    for below, level in (*pairwise(LEVELS), ("random", "strong")):
        points = []
        for seed in range(asked.games):
            seat, state = seed % 2, game.start()
            bots = [
                fabletop.bot(level if at == seat else below, 2 * seed + at, effort=asked.effort)
                for at in (0, 1)
            ]
            while state.to_act:
                state = state.play(bots[state.to_act[0]].choose(state.view(state.to_act[0])))
            points.append((state.outcome.payoffs[seat] + 1) / 2)
        # Wilson's interval, which stays honest at 100%.
        n, share, z = len(points), sum(points) / len(points), 1.96
        middle, reach = share + z * z / (2 * n), z * sqrt(share * (1 - share) / n + z * z / (4 * n * n))
        low, high = ((middle + side * reach) / (1 + z * z / n) for side in (-1, 1))
        print(f"{level} against {below}: {share:.0%} of {n} games ({low:.0%} to {high:.0%})", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, clock, levels)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--effort", type=int, default=100)
    parser.add_argument("--only", choices=parts)
    asked = parser.parse_args()
    fabletop.load("tak").prepare(lambda done: None)
    for name, part in parts.items():
        if asked.only in (None, name):
            part(asked)
