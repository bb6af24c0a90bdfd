"""Our rules and searches beside their peers, in CPU time on one core.

    python benchmarks/speed.py [--tiltak PATH] [WORK]...

PATH is Tiltak's `main` program. A peer that is not run is given by its stated figure, which was taken on one
core of an AMD EPYC, and so says less. Each side has several turns, and its best counts.
"""

import argparse
import subprocess
from functools import partial
from random import Random
from time import process_time

import numpy as np
import pyspiel

import fabletop
from fabletop.games.fidchell import strategy as fidchell
from fabletop.games.stones import strategy as stones
from fabletop.games.stones.referee import laid
from fabletop.games.tak import kernels as tak
from fabletop.kit.compiled import ONGOING
from fabletop.kit.kernels import allocating

TURNS = 5
PERFT_5 = 1_253_506_520


def rate(work):
    began = process_time()
    return work() / (process_time() - began)


def tak_perft():
    game = fabletop.load("tak", size=6)
    assert game.perft(game.start(), 5) == PERFT_5
    return PERFT_5


def tiltak_perft(path):
    """By its own clock, which counts waiting too."""
    with subprocess.Popen([path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as tiltak:
        tiltak.stdin.write("perft 6\n\n")
        tiltak.stdin.flush()
        line = next(it for it in tiltak.stdout if it.startswith(f"5: {PERFT_5},"))
        tiltak.kill()
    return 1e6 * float(line.split()[-2])


@allocating
def _random_tak(start, games):
    boards, moves = start.copy(), np.empty(tak.MOST_MOVES, np.int32)
    for _ in range(games):
        boards[0] = start[0]
        while tak.verdict(boards[0]) == ONGOING:
            tak.play(boards[0], moves[np.random.randint(tak.legal(boards[0], moves))])
    return games


def tak_games():
    """Every legal move is listed, and one of them drawn."""
    start = np.zeros(1, tak.BOARD)
    start[0] = fabletop.load("tak", size=6).start().facts.board
    return _random_tak(start, 2000)


def stones_search():
    state = fabletop.load("stones").start()
    board = laid(state.facts.grid)[0]
    board["moves_left"], board["komi"] = 243, 7
    return sum(it.visits for it in stones.SEARCH.think(board, state.game.points.codes, Random(0), 5000))


def their_search():
    game = pyspiel.load_game("go", {"board_size": 9})
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 0), 2, 2000, 1000, False, 0, False)
    return bot.mcts_search(game.new_initial_state()).explore_count


def fidchell_search():
    game = fabletop.load("fidchell")
    return fidchell.SEARCH.think(game.engine, game.start().facts, Random(0), nodes=1_000_000).nodes


def our_loop(name, games):
    game, choice, moves = fabletop.load(name), Random(0).choice, 0
    for seed in range(games):
        state = game.start(seed)
        while state.to_act:
            state = state.play(choice(state.moves()))
            moves += 1
    return moves


def their_loop(name, games, **parameters):
    """Chance is played, and not counted."""
    game, choice, moves = pyspiel.load_game(name, parameters), Random(0).choice, 0
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            moves += not state.is_chance_node()
            state.apply_action(choice(state.legal_actions()))
    return moves


def compare(title, ours, peer, theirs):
    """`theirs` measures the peer's rate, or is its stated figure."""
    ours()
    rates = [(rate(ours), theirs() if callable(theirs) else theirs) for _ in range(TURNS)]
    own, other = map(max, zip(*rates, strict=True))
    stated = "" if callable(theirs) else " (stated)"
    print(f"{title}: {own:,.0f} a second; {peer} {other:,.0f}{stated}: ×{own / other:.2f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tiltak")
    parser.add_argument("work", nargs="*")
    asked = parser.parse_args()
    works = {
        "tak-perft": (tak_perft, "Tiltak", partial(tiltak_perft, asked.tiltak) if asked.tiltak else 174e6),
        "tak-games": (tak_games, "Tiltak", 3400),
        "stones-search": (stones_search, "OpenSpiel", partial(rate, their_search)),
        "fidchell-search": (fidchell_search, "OpenTafl", 56_000),
        "stones-loop": (
            partial(our_loop, "stones", 100),
            "OpenSpiel",
            partial(rate, partial(their_loop, "go", 300, board_size=9)),
        ),
        "corners-loop": (
            partial(our_loop, "corners", 100),
            "OpenSpiel",
            partial(rate, partial(their_loop, "euchre", 2000)),
        ),
    }
    for name in asked.work or works:
        compare(name, *works[name])
