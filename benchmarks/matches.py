"""How one bot level stands against another.

    python benchmarks/matches.py corners strong medium --games 200 --effort 100
    python benchmarks/matches.py pairs strong random -o players=2

The first level takes each side of the table in turn on the same seed, which cancels some of the luck, and the
second takes all the other seats. A win scores 1 and a draw a half. `--endings` counts how the games ended.
"""

from argparse import ArgumentParser, RawTextHelpFormatter
from collections import Counter
from math import sqrt
from statistics import fmean, median

import fabletop
from fabletop.cli.arguments import load_game
from fabletop.core import AnyGame, Record

Z = 1.96


def played(game: AnyGame, seed: int, team: tuple[int, ...], levels: list[str], effort: int) -> Record:
    bots = [
        fabletop.bot(levels[seat not in team], seed * 16 + seat, effort=effort)
        for seat in range(game.players)
    ]
    state = game.start(seed)
    while state.to_act:
        seat = state.to_act[0]
        state = state.play(bots[seat].choose(state.view(seat)), seat)
    return state.record()


def wilson(share: float, games: int) -> tuple[float, float]:
    """The 95% interval, as if the games were independent."""
    centre, spread = share + Z**2 / (2 * games), Z * sqrt(share * (1 - share) / games + Z**2 / (4 * games**2))
    return (centre - spread) / (1 + Z**2 / games), (centre + spread) / (1 + Z**2 / games)


def main() -> None:
    parser = ArgumentParser(description=__doc__, formatter_class=RawTextHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("levels", nargs=2)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--effort", type=int, default=10)
    parser.add_argument("--endings", action="store_true")
    parser.add_argument("-o", action="append", default=[], metavar="KEY=VALUE")
    asked = parser.parse_args()
    game, scores, lengths, endings = load_game(asked.game, asked.o), [], [], Counter[str]()
    for number in range(asked.games):
        seed, side = divmod(number, len(game.teams))
        record = played(game, seed, game.teams[side], asked.levels, asked.effort)
        assert record.final.outcome
        scores.append((record.final.outcome.payoffs[game.teams[side][0]] + 1) / 2)
        lengths.append(len(record.moves))
        endings[record.final.outcome.reason] += 1
    low, high = wilson(fmean(scores), asked.games)
    print(
        f"{game!r}: {' v '.join(asked.levels)} {fmean(scores):.1%} ({low:.1%} to {high:.1%}) "
        f"of {asked.games} at effort {asked.effort}; median {median(lengths):g} moves"
    )
    if asked.endings:
        print(*(f"{count:6} {reason}" for reason, count in endings.most_common(12)), sep="\n")


if __name__ == "__main__":
    main()
