"""Steps a second for learners, beside PettingZoo's own Go in the same run. Its Go needs pygame-ce.

python benchmarks/learning.py [--count N] [--steps N]

A step plays a move and makes the next observation and mask. Choosing the random moves is not timed.
"""

import argparse
from time import process_time

import numpy as np
import pettingzoo

import fabletop
from fabletop.bridges.batch import Batch
from fabletop.bridges.pettingzoo import env

GAMES = [*((entry.name, {}) for entry in fabletop.catalogue() if entry.compiled), ("stones", {"size": 19})]
RNG = np.random.default_rng(0)


def single(table, steps):
    spent = 0.0
    table.reset(seed=0)
    seen = table.last()[0]
    for _ in range(steps):
        action = RNG.choice(np.flatnonzero(seen["action_mask"]))
        began = process_time()
        table.step(action)
        if any(table.terminations.values()):
            table.reset()
        seen = table.last()[0]
        spent += process_time() - began
    return steps / spent


def batched(batch, steps):
    spent, step = 0.0, batch.reset()
    for _ in range(steps):
        games, legal = np.divmod(np.flatnonzero(step.masks), step.masks.shape[1])
        counts = np.bincount(games)
        actions = legal[counts.cumsum() - counts + RNG.integers(counts)]
        began = process_time()
        step = batch.step(actions)
        spent += process_time() - began
    return steps * len(actions) / spent


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--count", type=int, default=256, help="games in a batch")
    parser.add_argument("--steps", type=int, default=600)
    asked = parser.parse_args()
    go = {
        size: single(pettingzoo.make("aec", "classic/go", board_size=size), 3 * asked.steps)
        for size in (19, 9)
    }
    print(f"PettingZoo's Go: {go[19]:,.0f} steps a second on its usual 19×19, and {go[9]:,.0f} on 9×9")
    print(f"{'':18}{'batch':>10}{'× 19×19':>10}{'× 9×9':>8}{'env':>10}{'× 19×19':>10}")
    for name, options in GAMES:
        many = batched(Batch(name, asked.count, seed=0, **options), asked.steps)
        one, title = single(env(name, **options), asked.steps), " ".join([name, *map(str, options.values())])
        print(
            f"{title:18}{many:10,.0f}{many / go[19]:10.0f}{many / go[9]:8.0f}{one:10,.0f}{one / go[19]:10.1f}"
        )
