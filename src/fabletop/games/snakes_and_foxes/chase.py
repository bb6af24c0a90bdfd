"""One disc and its hunters for one turn. The game, the bots and the solver all play by these functions."""

from collections.abc import Collection
from functools import cache
from itertools import product
from math import factorial
from typing import NamedTuple

from fabletop.games.snakes_and_foxes.web import HUB, Kind, Trail, Web

WORDS = ("courage", "fire", "music", "iron")
CHEATS = {"courage": "courage", "fire": "fire", "music": "music", "iron-fox": "iron", "iron-snake": "iron"}
"""Each way to cheat, with the word that it spends."""
HONEST = ""


class Roll(NamedTuple):
    pips: int
    triangles: int
    waves: int


class Chase(NamedTuple):
    """Where a disc stands, and the fox and snake that are out after it, if any are."""

    at: int = HUB
    fox: int | None = None
    snake: int | None = None
    homeward: bool = False
    """It has been to the rim."""


@cache
def rolls(dice: int) -> tuple[tuple[Roll, float], ...]:
    """Every roll with its chance, the likeliest first. Each die has two faces of each kind."""
    counts = [Roll(*it) for it in product(range(dice + 1), repeat=3) if sum(it) == dice]
    orders = [factorial(dice) / (factorial(a) * factorial(b) * factorial(c)) for a, b, c in counts]
    return tuple(sorted(zip(counts, (it / 3**dice for it in orders), strict=True), key=lambda it: -it[1]))


def stride(roll: Roll, cheat: str) -> int:
    """Pips move the disc, and courage doubles them."""
    return roll.pips * (2 if cheat == "courage" else 1)


def runs(web: Web, chase: Chase, steps: int, strangers: Collection[int] = ()) -> dict[int, Trail]:
    """A disc goes up to its steps, never through a hunter, and stops on first reaching the rim."""
    hunters = {point for point in (chase.fox, chase.snake, *strangers) if point is not None}
    return web.trails(chase.at, steps, hunters, past_rim=chase.homeward)


def paces(roll: Roll, homeward: bool, cheat: str) -> tuple[int, int]:
    """Triangles move the fox and waves the snake. Once the disc has been to the rim, so do pips."""
    roused = roll.pips if homeward else 0
    fox, snake = roll.triangles + roused, roll.waves + roused
    if cheat == "fire":
        return 0, 0
    if cheat == "music":
        return fox // 2, snake // 2
    return 0 if cheat == "iron-fox" else fox, 0 if cheat == "iron-snake" else snake


@cache
def scent(web: Web, kind: Kind, hunter: int | None, quarry: int) -> Trail:
    """The shortest way for the nearest of its kind. One in a corner relieves one that is farther off."""
    starts = web.lairs[kind] if hunter is None else (hunter, *web.lairs[kind])
    return min((web.routes[start][quarry] for start in starts), key=len)


def pursuit(web: Web, kind: Kind, hunter: int | None, quarry: int, steps: int) -> Trail:
    """As much of the scent as the hunter covers. With no steps, nothing stirs."""
    return scent(web, kind, hunter, quarry)[: steps + 1] if steps else ()


def hunted(web: Web, chase: Chase, end: int, pace: tuple[int, int]) -> Chase | None:
    """The chase after the disc has run to `end` and been hunted there. None if it was touched."""
    fox = pursuit(web, "fox", chase.fox, end, pace[0])
    snake = pursuit(web, "snake", chase.snake, end, pace[1])
    if end in fox or end in snake:
        return None
    homeward = chase.homeward or web.is_rim(end)
    return Chase(end, fox[-1] if fox else chase.fox, snake[-1] if snake else chase.snake, homeward)


def is_home(chase: Chase) -> bool:
    """Back at the hub from the rim, with that turn's hunt survived."""
    return chase.homeward and chase.at == HUB


def steps_left(web: Web, chase: Chase) -> int:
    ring = web.ring(chase.at)
    return ring if chase.homeward else 2 * web.rings - ring
