"""Whether Sources can sustain Characters, and which sustains whom.

A cost may be split over Sources, so this is a flow problem. By Hall's theorem it can be solved unless, for
some set of genres, the Characters who have no other cost more than all the Sources that reach them give.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from fabletop.games.fictional_wars.vocabulary import GENRES

Points: TypeAlias = tuple[int, int]
"""A card's genres, a bit each, and its cost or its points."""

_NARROWEST_FIRST = sorted(range(1, 1 << len(GENRES)), key=int.bit_count)


class Shortfall(NamedTuple):
    mask: int
    need: int
    have: int

    @property
    def genres(self) -> list[str]:
        return [genre.title() for bit, genre in enumerate(GENRES) if self.mask >> bit & 1]


@lru_cache(maxsize=20_000)
def shortfall(costs: tuple[Points, ...], sources: tuple[Points, ...]) -> Shortfall | None:
    """The narrowest set of genres that is shortest of points. Losing any Character within it helps."""
    present = 0
    for mask, _ in costs:
        present |= mask
    worst, gap = None, 0
    for genres in _NARROWEST_FIRST:
        if not genres & ~present:
            need = sum([cost for mask, cost in costs if not mask & ~genres])
            have = sum([points for mask, points in sources if mask & genres])
            if need - have > gap:
                worst, gap = Shortfall(genres, need, have), need - have
    return worst


def shares(costs: Sequence[Points], sources: Sequence[Points]) -> list[list[int]]:
    """For each Source, the Character that each of its busy points sustains. As many are busy as can be."""
    given: list[list[int]] = [[] for _ in sources]

    def find_point(character: int, tried: set[int]) -> bool:
        fitting = [
            at for at, (mask, _) in enumerate(sources) if mask & costs[character][0] and at not in tried
        ]
        for at in fitting:
            if len(given[at]) < sources[at][1]:
                given[at].append(character)
                return True
        tried.update(fitting)
        for at in fitting:
            for point, holder in enumerate(given[at]):
                if find_point(holder, tried):
                    given[at][point] = character
                    return True
        return False

    for character, (_, cost) in enumerate(costs):
        for _ in range(cost):
            find_point(character, set())
    return given
