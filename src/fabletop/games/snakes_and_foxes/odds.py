"""The chance that a lone disc gets home with the best play, for every position at once.

A table is indexed by the points of the disc, its fox and its snake; one past the last point means that
none is out. It is worked out backwards over the dice, from the tables for fewer words.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, product
from threading import Lock
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fabletop.core import Deadline
from fabletop.games.snakes_and_foxes.chase import CHEATS, HONEST, Chase, Roll, paces, pursuit, rolls, stride
from fabletop.games.snakes_and_foxes.web import HUB, Kind, Web

Chances: TypeAlias = NDArray[np.float32]
Words: TypeAlias = frozenset[str]

GLORY = 1e-4
"""What it is worth to have reached the rim and no more, so that a disc without hope still tries."""
SETTLED = 0.02
"""A table is finished when another turn of looking ahead adds less than this share to its sum."""
_IDLE = object()


class Odds:
    def __init__(self, web: Web, dice: int) -> None:
        self.web, self.dice = web, dice
        self._tables: dict[tuple[Words, bool], Chances] = {}
        self._none = size = len(web.points)
        disc, fox, snake = np.ogrid[:size, : size + 1, : size + 1]
        self._free = ((disc != fox) & (disc != snake)).astype(np.float32)
        self._rim = np.array([web.is_rim(point) for point in web.points])
        self._exits = np.array([web.exits[point][:3] for point in web.points]).T
        self._fox_rows: dict[int, NDArray[np.intp]] = {}
        self._snake_columns: dict[int, NDArray[np.intp]] = {}
        self._work: Iterator[None] = iter(())
        """What is under way, in steps of a few milliseconds. The next bot to come takes it up."""
        self._working = Lock()

    def ready(self, words: Words, deadline: Deadline) -> bool:
        """Work towards the tables that these words need, and say if there was time for all."""
        for needed in _needs(words):
            while needed not in self._tables:
                if deadline.passed:
                    return False
                with self._working:
                    self._step(*needed)
        return True

    def _step(self, words: Words, homeward: bool) -> None:
        if next(self._work, _IDLE) is _IDLE and (words, homeward) not in self._tables:
            self._work = self._work_out(words, homeward)

    def _follow_hunters(self) -> Iterator[None]:
        discs, size = np.arange(self._none)[:, None, None], self._none + 1
        for steps in range(len(self._snake_columns), self.dice + 1):
            self._fox_rows[steps] = (discs * size + self._stops("fox", steps)[:, :, None]) * size
            yield
            self._snake_columns[steps] = self._stops("snake", steps)[:, None, :]
            yield

    def hope(self, chase: Chase, words: Words) -> float:
        """With these words unspent, before the dice are thrown."""
        fox, snake = (self._none if point is None else point for point in (chase.fox, chase.snake))
        if (words, chase.homeward) not in self._tables:
            self.ready(words, Deadline())
        return float(self._tables[words, chase.homeward][chase.at, fox, snake])

    def glory(self, point: int, homeward: bool) -> float:
        """The worth of being touched here."""
        beyond = self.web.rings - self.web.ring(point)
        return GLORY * (1 + beyond / 100) if homeward or not beyond else 0.0

    def _stops(self, kind: Kind, steps: int) -> NDArray[np.intp]:
        """Where a hunter stops, by its quarry's point and its own."""
        web, stops = self.web, np.empty((self._none, self._none + 1), np.intp)
        for quarry, hunter in np.ndindex(stops.shape):
            trail = pursuit(web, kind, hunter if hunter in web.points else None, quarry, steps)
            stops[quarry, hunter] = trail[-1] if trail else hunter
        return stops

    def _work_out(self, words: Words, homeward: bool) -> Iterator[None]:
        yield from self._follow_hunters()
        throws, cheating = rolls(self.dice), []
        for roll, _ in throws:
            cheating.append(self._cheating(words, homeward, roll))
            yield
        table, gain = self._finished(np.zeros_like(self._free), words, homeward), 1.0
        ends = table.sum()
        while gain > SETTLED * (table.sum() - ends):
            ahead = np.zeros_like(table)
            for (roll, chance), cheated in zip(throws, cheating, strict=True):
                honest = self._run(self._hunt(table, roll, homeward, HONEST), roll.pips, homeward)
                ahead += chance * np.maximum(honest, cheated)
                yield
            ahead = self._finished(ahead, words, homeward)
            table, gain = ahead, float((ahead - table).sum())
        self._tables[words, homeward] = table

    def _finished(self, table: Chances, words: Words, homeward: bool) -> Chances:
        """With the positions filled in where this half of the journey is over."""
        if homeward:
            table[HUB] = 1
        else:
            table[self._rim] = self._tables[words, True][self._rim]
        glory = np.array([self.glory(point, homeward) for point in self.web.points], np.float32)
        return np.where(self._free, table, glory[:, None, None])

    def _cheating(self, words: Words, homeward: bool, roll: Roll) -> Chances:
        """The best that any cheat makes of this throw."""
        hunts: dict[int, Chances] = {}
        for cheat, word in CHEATS.items():
            if word in words:
                hunt = self._hunt(self._tables[words - {word}, homeward], roll, homeward, cheat)
                steps = stride(roll, cheat)
                hunts[steps] = np.maximum(hunts.get(steps, hunt), hunt)
        best: Chances = np.zeros_like(self._free)
        for steps, hunt in hunts.items():
            np.maximum(best, self._run(hunt, steps, homeward), out=best)
        return best

    def _hunt(self, table: Chances, roll: Roll, homeward: bool, cheat: str) -> Chances:
        """The table as it stands before the hunters move."""
        fox, snake = paces(roll, homeward, cheat)
        hunt: Chances = table.take(self._fox_rows[fox] + self._snake_columns[snake]) * self._free
        return hunt

    def _run(self, table: Chances, steps: int, homeward: bool) -> Chances:
        """The table as it stands before the disc runs to the best point within reach."""
        for _ in range(steps):
            wider = table.copy()
            for onward in self._exits:
                np.maximum(wider, table[onward], out=wider)
            wider[HUB] = table[[HUB, *self.web.exits[HUB]]].max(axis=0)
            if not homeward:
                wider[self._rim] = table[self._rim]
            wider *= self._free
            table = wider
        return table


@cache
def _needs(words: Words) -> list[tuple[Words, bool]]:
    """The tables for these words and fewer, each after those that it is made from."""
    subsets = (frozenset(it) for count in range(len(words) + 1) for it in combinations(sorted(words), count))
    return list(product(subsets, (True, False)))


@lru_cache(maxsize=4)
def odds_of(web: Web, dice: int) -> Odds:
    return Odds(web, dice)
