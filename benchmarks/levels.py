"""Whether each level beats the one below it, as a Markdown table: python benchmarks/levels.py [GAME]...

Seats rotate on each seed, and the bots think by effort, so the figures are the same on any computer.
Between two sides, a cell is the higher level's score: 1 for a win and a half for a draw. Among more, it takes
one side and the lower level takes the rest. Where all play on one side, each level plays its own games. In
those two cases a cell gives both scores, and the lead in points. Brackets hold a 95% interval.
"""

import argparse
import sys
from contextlib import closing
from itertools import pairwise
from time import perf_counter

import fabletop
from fabletop.bots.entrants import entrant
from fabletop.core import LEVELS, AnyGame
from fabletop.lab.crews import Crew, LocalCrew
from fabletop.lab.plan import USUAL_EFFORT, Plan, arms_of
from fabletop.lab.results import Results
from fabletop.lab.run import Run

RUNGS = [(higher, lower) for lower, higher in pairwise(LEVELS)]


def match(game: AnyGame, rung: tuple[str, str], games: int, terms: argparse.Namespace, crew: Crew) -> Results:
    bots = tuple(entrant(level, game.entry) for level in rung)
    # With one side, the lab shares the games between the two levels.
    games *= 2 if len(game.teams) == 1 else 1
    run = Run(Plan(arms_of(game, {}, {}), bots, games, terms.seed, terms.effort, opening=terms.opening))
    for _ in run.play(crew):
        pass
    results = run.results()
    if results.crashed:
        sys.exit(f"{game.name}: {results.crashed} games crashed. {results.crashes[0].error}")
    return results


def cell(results: Results, sides: int) -> str:
    higher, lower = results.bots
    lead = higher.lead
    assert lead and lead.interval, "two levels met"
    if sides == 2:
        words, clear = f"{higher.score:.0%} ({span(higher.interval)})", higher.interval[0] > 0.5
    else:
        words = f"{higher.score:.0%} to {lower.score:.0%}: {100 * lead.value:+.0f} ({span(lead.interval)})"
        clear = lead.interval[0] > 0
    return words if clear else f"{words}, not clear"


def span(interval: tuple[float, float]) -> str:
    return "{:.1f} to {:.1f}".format(*(100 * end for end in interval))


def row(game: AnyGame, terms: argparse.Namespace, crew: Crew) -> str:
    cells = []
    for rung, games in zip(RUNGS, terms.games, strict=True):
        if not games:
            cells.append("")
            continue
        began = perf_counter()
        results = match(game, rung, games, terms, crew)
        cells.append(cell(results, len(game.teams)))
        notes = f"{results.mean_moves:.0f} moves a game, {results.undecided_rate:.0%} undecided"
        notes += f", {results.repeats} repeats, {perf_counter() - began:.0f} s"
        print(f"{game.name}, {' v '.join(rung)}: {cells[-1]}; {notes}", file=sys.stderr)
    title = ", ".join([game.entry.title, *(f"`{option}`" for option in terms.option)])
    games = ",".join(map(str, terms.games if len(set(terms.games)) > 1 else terms.games[:1]))
    return f"| {' | '.join([title, *cells, games, str(terms.effort)])} |"


def counts(text: str) -> list[int]:
    numbers = [int(part) for part in text.split(",")]
    if len(numbers) not in (1, len(RUNGS)) or min(numbers) < 0:
        raise argparse.ArgumentTypeError("give one number of games, or three such as 100,100,400")
    return numbers * (len(RUNGS) // len(numbers))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="GAME", help="Every game with decisions, if none is named."
    )
    parser.add_argument(
        "--games", type=counts, default="100", help="For every pair, or A,B,C. 0 skips a pair."
    )
    parser.add_argument("--effort", type=int, default=USUAL_EFFORT)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--opening", type=int, default=0, help="Begin with so many random moves.")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("-o", "--option", action="append", default=[], metavar="KEY=VALUE")
    terms = parser.parse_args()
    options = dict(option.partition("=")[::2] for option in terms.option)
    names = terms.names or [entry.name for entry in fabletop.catalogue() if entry.decisions]
    try:
        games = [fabletop.load(name, **options) for name in names]
    except fabletop.FabletopError as error:
        parser.error(str(error))
    for game in games:
        if not game.entry.decisions:
            parser.error(f"{game.entry.title} has no decisions, so it has no levels.")
    print("| Game |", *(f"`{higher}` against `{lower}` |" for higher, lower in RUNGS), "Games | Effort |")
    print("|---" * (len(RUNGS) + 3) + "|")
    with closing(LocalCrew(terms.workers)) as crew:
        for game in games:
            print(row(game, terms, crew), flush=True)


if __name__ == "__main__":
    main()
