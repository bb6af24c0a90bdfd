"""Trains Tak's network on its own games, and rewrites games/tak/network.txt after every round.

    python scripts/tune_tak.py [--afresh] [--rounds N] [--games N] [--depth N] [--seed S] [--lessons FILE]

Each round plays some games, then fits the network to what the search went on to find in them (TD(λ)).
To train one from nothing, in about ten minutes, run it with each of these in turn:

    --afresh --rounds 20 --games 300 --depth 1
    --rounds 5 --games 300 --seed 1 --lessons FILE
    --rounds 6 --games 600 --seed 2 --lessons FILE
    --rounds 3 --games 400 --depth 3 --seed 3 --lessons FILE
    --rounds 4 --games 800 --depth 3 --seed 4 --lessons FILE
"""

import argparse
from pathlib import Path
from random import Random
from time import process_time
from types import ModuleType

import numpy as np
from llvmlite import binding, ir
from numba.core import types
from numba.extending import intrinsic
from scipy.special import expit

import fabletop
from fabletop.bots.alphabeta import WINS_NEXT, Search
from fabletop.bots.alphabeta_tree import WIN
from fabletop.games.tak import evaluation, kernels, network
from fabletop.games.tak.evaluation import POINTS
from fabletop.games.tak.features import features
from fabletop.games.tak.network import SCALE, UNITS
from fabletop.kit.bits import mix
from fabletop.kit.compiled import DRAWN, NO_MOVE, ONGOING
from fabletop.kit.kernels import bound, helper, kernel

SIZES = {3: 4, 4: 8, 5: 48, 6: 37, 7: 2, 8: 1}
"""Each one's share of the games."""
KOMIS = (0, 0, 0, 0.5, 1, 2, 2, 2.5)
NOISE = 15
LONGEST = 300
LEAD = 5
"""The place of the lead in flats among the features."""
LAMBDA = 0.8
"""How much of a position's worth is taken from the next one's, and not from its own search."""
ASIDE_EVERY = 3
"""A search mostly judges what follows bad moves, so a random one is studied too, every so many plies."""
REMEMBERED = 0.6
"""The share of all lessons, the latest, that is still studied."""
BATCH, PASSES, RATE, DECAY = 512, 4, 0.004, 0.02
LESSON = np.dtype([("board", kernels.BOARD), ("chance", "f4")], align=True)


# The bots' network is frozen into their code. This one is found by name, so it can change between rounds.
SHAPE = (len(features(fabletop.load("tak").start().facts.board)) + 2, UNITS)
PUPIL = np.zeros(SHAPE, np.int16)
binding.add_symbol("tak_pupil", PUPIL.ctypes.data)


@intrinsic
def pupil(typing):
    def code(context, builder, signature, args):
        table = context.make_array(signature.return_type)(context, builder)
        table.data = ir.GlobalVariable(builder.module, ir.IntType(16), "tak_pupil")
        return table._getvalue()

    return types.int16[:, ::1](), code


@helper
def weigh(frozen, seen):
    return network.weigh(pupil(), seen)


JUDGEMENT = bound(evaluation.__name__, ModuleType("pupil"), weigh=weigh)
evaluate = JUDGEMENT.evaluate
SEARCH = Search(kernels, JUDGEMENT)
advance = SEARCH._tree.advance


@kernel
def study(space, board, depth):
    """The best move, and the mover's chance. `Search.think` would spend most of its time in Python."""
    controls, frames, boards, moves, ranks, keys, table, history = space
    control, root, boards[0] = controls[0], frames[0], board
    root.count = kernels.legal(board, moves[0])
    control.salt, control.favourite = mix(control.salt), NO_MOVE
    for root_depth in range(1, depth + 1):
        root.depth, root.alpha, root.beta, control.ply = root_depth, -WIN, WIN, 0
        advance(controls, frames, boards, moves, ranks, keys, table, history, 1 << 30)
        control.favourite = root.best_move
    return root.best_move, 1 / (1 + np.exp(-root.best / POINTS))


@helper
def stray(space, board):
    """Play any move."""
    control, moves = space.control[0], space.moves[0]
    control.salt = mix(control.salt)
    kernels.play(board, np.int64(moves[control.salt % np.uint64(kernels.legal(board, moves))]))


@kernel
def play_out(space, line, chances, depth, strays):
    """Plays on from line[0], and returns the plies. Positions take the even places, and asides the odd."""
    for ply in range(LONGEST - 1):
        here, aside, after = 2 * ply, 2 * ply + 1, 2 * ply + 2
        line[aside] = line[after] = line[here]
        if kernels.verdict(line[here]) != ONGOING:
            return ply
        stray(space, line[after if ply < strays else aside])
        if ply >= strays:
            move, chances[here] = study(space, line[here], depth)
            kernels.play(line[after], move)
            if ply % ASIDE_EVERY == 0 and kernels.verdict(line[aside]) == ONGOING:
                chances[aside] = study(space, line[aside], depth)[1]
    return 0


def self_play(game, space, depth, rng):
    """The boards of one game, each with the mover's chance of winning. An endless game gives none."""
    line, chances = np.zeros(2 * LONGEST, kernels.BOARD), np.full(2 * LONGEST, np.nan)
    line[0] = game.start().facts.board
    space.table["key"] = 0
    plies = play_out(space, line, chances, depth, rng.choice((2, 2, 3, 4, 5)))
    verdict = kernels.verdict(line[2 * plies])
    later = 0.5 if verdict == DRAWN else float(verdict == line["mover"][2 * plies])
    for at in reversed(range(0, 2 * plies, 2)):
        trust = LAMBDA if 1e-9 < chances[at] < 1 - 1e-9 else 0
        later = chances[at] = trust * (1 - later) + (1 - trust) * chances[at]
    studied = np.flatnonzero(chances[: 2 * plies] >= 0)
    wanted = [at for at in studied if evaluate(line[at]) != WINS_NEXT]
    lessons = np.zeros(len(wanted), LESSON)
    lessons["board"], lessons["chance"] = line[wanted], chances[wanted]
    return lessons


def untaught(numbers):
    """Random weights, but for one unit that likes a lead in flats and one that dislikes the lack of it."""
    weights = numbers.normal(0, 0.03, SHAPE)
    weights[1 + LEAD, :2], weights[-1, :2] = (0.4, -0.4), (0.5, -0.5)
    return weights


def fitted(weights, seen, chances, rng, rate):
    """By AdamW on the cross-entropy, with the features centred and scaled. Also the mean squared error."""
    mean, spread = seen.mean(0, np.float32), seen[::16].std(0, np.float32) + 0.5
    weights = weights.astype(np.float32)
    weights[0] += mean @ weights[1:-1]
    weights[1:-1] *= spread[:, None]
    drift, power, errors = np.zeros_like(weights), np.zeros_like(weights), []
    steps = max(500, PASSES * len(seen) // BATCH)
    for step in range(1, steps + 1):
        batch = rng.integers(len(seen), size=BATCH)
        inputs = (seen[batch] - mean) / spread
        units = np.maximum(weights[0] + inputs @ weights[1:-1], 0)
        error = expit(units @ weights[-1]) - chances[batch]
        blame = np.outer(error, weights[-1]) * (units > 0)
        slope = np.vstack([blame.sum(0), inputs.T @ blame, error @ units])
        drift += (slope - drift) * max(0.1, 1 / step)
        power += (slope**2 - power) * max(0.005, 1 / step)
        weights -= rate * (1 - step / steps) * (drift / (np.sqrt(power) + 1e-4) + DECAY * weights)
        errors.append(np.mean(error**2))
    weights[1:-1] /= spread[:, None]
    weights[0] -= mean @ weights[1:-1]
    return weights, np.mean(errors[-200:])


def seen_in(lessons):
    return np.array([features(board) for board in lessons["board"]], np.int8).reshape(-1, SHAPE[0] - 2)


def main(asked):
    rng, numbers = Random(asked.seed), np.random.default_rng(asked.seed)
    games = {(size, komi): fabletop.load("tak", size=size, komi=komi) for size in SIZES for komi in KOMIS}
    weights = untaught(numbers) if asked.afresh else network.read() / SCALE
    kept = (
        np.fromfile(asked.lessons, LESSON)
        if asked.lessons and asked.lessons.exists()
        else np.zeros(0, LESSON)
    )
    seen, chances = seen_in(kept), kept["chance"].copy()
    space = SEARCH._space((0,), 1 << 14)
    control = space.control[0]
    control.repetitions, control.quiet_plies = 3, 100
    control.noise, control.salt, control.foresight = NOISE, asked.seed, True
    for done in range(1, asked.rounds + 1):
        PUPIL[:] = np.round(weights * SCALE)
        played = []
        for size in rng.choices(list(SIZES), list(SIZES.values()), k=asked.games):
            played.append(self_play(games[size, rng.choice(KOMIS)], space, asked.depth, rng))
        lessons = np.concatenate(played, dtype=LESSON)
        if asked.lessons:
            with asked.lessons.open("ab") as file:
                lessons.tofile(file)
        seen, chances = np.vstack([seen, seen_in(lessons)]), np.append(chances, lessons["chance"])
        latest = slice(-max(len(lessons), int(REMEMBERED * len(seen))), None)
        weights, error = fitted(weights, seen[latest], chances[latest], numbers, RATE)
        np.savetxt(network.FILE, np.round(weights * SCALE), "%d", header="Written by scripts/tune_tak.py.")
        print(f"round {done}: {len(seen):,} lessons, error {error:.4f}, {process_time():.0f} s", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--afresh", action="store_true", help="start from random weights")
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--games", type=int, default=500, help="in a round")
    parser.add_argument("--depth", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--lessons", type=Path, help="a file that keeps the positions from one run to the next"
    )
    main(parser.parse_args())
