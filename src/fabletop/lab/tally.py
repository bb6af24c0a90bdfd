"""Rows into running sums, in memory that does not grow with the number of games."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import fmean
from typing import TypeAlias

from fabletop.core import AnyGame
from fabletop.lab.intervals import Sums
from fabletop.lab.plan import Plan
from fabletop.lab.trial import Row

Measure: TypeAlias = tuple[str | int, ...]
"""What is summed: ("draw",), ("win", seat), ("part", kind, name) and so on."""

COURSES_WATCHED = 1000
ENDINGS_KEPT = 500
SAMPLES = 4
_PAIRED = ("win", "draw", "limit", "moves", "score")


@dataclass
class Totals:
    """Of one arm."""

    sums: defaultdict[Measure, Sums] = field(default_factory=lambda: defaultdict(Sums))
    beside_first: defaultdict[Measure, Sums] = field(default_factory=lambda: defaultdict(Sums))
    """Each block's mean here and in the first arm, for their correlation."""
    games: int = 0
    stand_ins: int = 0
    lengths: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    courses: set[int] = field(default_factory=set)
    kept: list[Row] = field(default_factory=list)

    @property
    def samples(self) -> list[Row]:
        """Games that ended in different ways, as far as there are any."""
        unlike = {(row.winners, row.reason): row.number for row in reversed(self.kept)}.values()
        chosen = sorted(self.kept, key=lambda row: row.number not in unlike)[:SAMPLES]
        return sorted(chosen, key=lambda row: row.number)


class Tally:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.arms = [Totals() for _ in plan.arms]
        self._open: list[Row] = []

    def add(self, row: Row) -> None:
        """Rows come in the plan's order, and count once their block is whole."""
        if row.crash is None:
            self._open.append(row)
        if (row.number + 1) % self.plan.block == 0 and row.arm == len(self.arms) - 1:
            self.close_block()

    def close_block(self) -> None:
        blocks: list[dict[Measure, list[float]]] = [{} for _ in self.arms]
        for row in self._open:
            row = self._count(row, self.arms[row.arm])
            for measure, value in _measures(self.plan.arms[row.arm].game, row):
                entry = blocks[row.arm].setdefault(measure, [0.0, 0])
                entry[0] += value
                entry[1] += 1
        self._open.clear()
        for block, totals in zip(blocks, self.arms, strict=True):
            for measure, (total, count) in block.items():
                # An ending is a share of all the block's games, not of those that had it.
                totals.sums[measure].add(total, block["draw",][1] if measure[0] == "ending" else count)
                if block is not blocks[0] and measure[0] in _PAIRED and measure in blocks[0]:
                    first_total, first_count = blocks[0][measure]
                    totals.beside_first[measure].add(total / count, first_total / first_count)

    @staticmethod
    def _count(row: Row, totals: Totals) -> Row:
        if row.reason not in totals.endings and len(totals.endings) >= ENDINGS_KEPT:
            row = row._replace(reason="other endings")
        totals.games += 1
        totals.stand_ins += row.stand_ins
        totals.lengths[row.moves] += 1
        totals.endings[row.reason] += 1
        if totals.games <= COURSES_WATCHED:
            totals.courses.add(row.course)
        if row.record:
            totals.kept.append(row)
        return row


def _measures(game: AnyGame, row: Row) -> Iterator[tuple[Measure, float]]:
    drawn = not any(row.payoffs)
    yield ("draw",), drawn
    yield ("limit",), row.limited
    yield ("undecided",), drawn or row.limited
    yield ("moves",), row.moves
    yield ("ending", row.reason), 1
    teams, scores = game.teams, [(payoff + 1) / 2 for payoff in row.payoffs]
    for seat in range(game.players):
        yield ("win", seat), seat in row.winners
    won = [team[0] in row.winners for team in teams]
    if len(teams) > 1:
        for side, wins in enumerate(won):
            yield ("edge", side), wins - (sum(won) - wins) / (len(teams) - 1)
    for player in sorted(set(row.seating)):
        own = fmean([score for score, who in zip(scores, row.seating, strict=True) if who == player])
        others = [score for score, who in zip(scores, row.seating, strict=True) if who != player]
        yield ("score", player), own
        if others:
            yield ("lead", player), own - fmean(others)
    for seat, kind, name in row.parts:
        yield ("part", kind, name), scores[seat]
        yield ("kind", kind), scores[seat]
    for name, count in row.counts:
        yield ("count", name), count
