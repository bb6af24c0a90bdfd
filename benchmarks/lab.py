"""How a playtest scales, and whether its intervals keep their word: python benchmarks/lab.py [scale|cover]"""

import subprocess
import sys
from contextlib import closing, suppress
from math import prod
from time import perf_counter

import psutil

import fabletop
from fabletop.bots.entrants import entrant
from fabletop.games.kenemarv.rules import odds
from fabletop.lab.crews import LocalCrew
from fabletop.lab.plan import Plan, arms_of
from fabletop.lab.run import Run

RUNS, GAMES, TURNS = 1000, 200, 3


def timed(games: int, workers: int) -> tuple[float, float]:
    """The whole command's seconds, and the most memory of its processes together."""
    command = f"playtest corners --bots easy --no-skill --json --games {games} --workers {workers}".split()
    began, most = perf_counter(), 0
    with psutil.Popen([sys.executable, "-m", "fabletop", *command], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                most = max(most, sum(it.memory_info().rss for it in [process, *process.children(True)]))
            with suppress(psutil.TimeoutExpired):  # looking more often would take a share of a core
                process.wait(1)
    assert process.returncode == 0
    return perf_counter() - began, most / 1e6


def scale(games: int = 500) -> None:
    """Each takes several turns, and its best counts: a shared host's cores vary from minute to minute."""
    terms = [(1, 2), (games, 2), (10 * games, 2), (10 * games, 1)]
    turns = [[timed(*it) for it in terms] for _ in range(TURNS)]
    (start, _), (few, small), (many, large), (alone, _) = map(min, zip(*turns, strict=True))
    print("each turn:", *(f"×{turn[3][0] / turn[2][0]:.2f}" for turn in turns))
    print(f"{10 * games} games: {alone:.1f} s on one worker, {many:.1f} s on two: ×{alone / many:.2f}")
    print(
        f"against {games} games: ×{many / few:.1f} the time, or ×{(many - start) / (few - start):.1f}",
        end=" ",
    )
    print(f"less the {start:.1f} s of starting; {large:.0f} MB against {small:.0f}")


def cover() -> None:
    kenemarv, lafsk = fabletop.load("kenemarv", spills=1), fabletop.load("lafsk", players=3, die=20)
    falls = {pull: pull / 20 * prod(1 - earlier / 20 for earlier in range(1, pull)) for pull in range(1, 21)}
    survives = 1 - sum(chance for pull, chance in falls.items() if pull % 3 == 1)
    length = sum(pull * chance for pull, chance in falls.items())
    with closing(LocalCrew()) as crew:
        for game, wins, moves in ((kenemarv, odds(kenemarv.options), None), (lafsk, survives, length)):
            rates = means = 0
            for seed in range(RUNS):
                run = Run(Plan(arms_of(game, {}, {}), (entrant("random", game.entry),), GAMES, seed))
                for _ in run.play(crew):
                    pass
                results = run.results()
                rates += results.seats[0].interval[0] <= wins <= results.seats[0].interval[1]
                low, high = results.moves_interval or (0, 0)
                means += moves is not None and low <= moves <= high
            print(f"{game.name}: {rates} of {RUNS} intervals hold the first seat's win rate, {wins:.4f}")
            if moves:
                print(f"{game.name}: {means} of {RUNS} hold the mean length, {moves:.3f}")


if __name__ == "__main__":
    for name in sys.argv[1:] or ("scale", "cover"):
        {"scale": scale, "cover": cover}[name]()
