"""A bot pictures likely shots on the real physics, wobble included, and keeps the one that does best."""

from collections.abc import Iterator
from math import tanh
from random import Random

from fabletop.bots.levels import by_level
from fabletop.core import Move, Thought, View
from fabletop.games.gobstones import ring
from fabletop.games.gobstones.rules import Gobstones, Yard, nearest
from fabletop.kit.discs import simulate
from fabletop.kit.shots import Stroke, choose_stroke

IDEAS = 300


def choose(view: View[Yard], thought: Thought) -> Move:
    game, yard, rng = view.game, view.sight, thought.rng
    assert isinstance(game, Gobstones)

    def worth(stroke: Stroke) -> float:
        shot = game.shot(yard, stroke, rng.randrange)
        return standing(game, game.come_to_rest(yard, shot, simulate(shot)), yard.seat)

    return choose_stroke(game.grid, ideas(game, yard, rng), worth, by_level(thought))


def ideas(game: Gobstones, yard: Yard, rng: Random) -> Iterator[Stroke]:
    """Hard shots at a stone that is not one's own, and in the games of nearness, gentle ones at the heart."""
    grid, ahead = game.grid, ring.heading(yard.seat, yard.shots[yard.seat])
    targets = [stone for stone in yard.stones if stone.owner != yard.seat]
    hardest = len(grid.speeds)
    for _ in range(IDEAS):
        place = rng.choice(targets).place if targets else (0, 0)
        notch = ring.off_line(ahead, place) / grid.step
        if game.knocking:
            yield grid.nearest(rng.gauss(notch, 0.9), hardest - abs(rng.gauss(0, 1.5)))
        elif rng.random() < 0.4:
            yield grid.nearest(rng.gauss(notch, 1), rng.uniform(hardest / 2, hardest))
        else:
            yield grid.nearest(rng.gauss(0, 2.2), rng.gauss(hardest / 2 - 1, 1.4))


def standing(game: Gobstones, yard: Yard, seat: int) -> float:
    outcome = game.judge(yard)
    result = outcome.payoffs[seat] if outcome else 0
    if game.knocking:
        # A stone near the chalk is easily knocked out, by whoever wants it.
        loose = {None: -0.03, seat: -0.2, 1 - seat: 0.2}
        drift = sum(loose[stone.owner] * stone.distance / ring.RING for stone in yard.stones)
        return len(yard.taken[seat]) - len(yard.taken[1 - seat]) + drift + 2 * result
    own, other = (min(nearest(yard.stones, it), ring.RING) for it in (seat, 1 - seat))
    return tanh((other - own) / 30) - own / 150 + 2 * result
