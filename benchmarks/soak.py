"""Random games by the thousand, to find one that fails or never ends: python benchmarks/soak.py GAME [GAMES]

Game n is played on seed n, with each allowed number of players in turn.
"""

import sys
from collections import Counter

import fabletop
from fabletop.checker import random_game


def soak(name: str, games: int = 10_000) -> str:
    tables = [fabletop.load(name, players=players) for players in fabletop.registry.find(name).players]
    moves, endings = 0, Counter[str]()
    for seed in range(games):
        try:
            states = random_game(tables[seed % len(tables)], seed)
        except Exception as error:
            error.add_note(f"{tables[seed % len(tables)]!r}, seed {seed}")
            raise
        assert states[-1].outcome
        moves += len(states) - 1
        endings[states[-1].outcome.reason] += 1
    return f"{name}: {games} games ended, in {moves / games:.0f} moves on average; {endings.most_common(4)}"


if __name__ == "__main__":
    print(soak(sys.argv[1], *map(int, sys.argv[2:])))
