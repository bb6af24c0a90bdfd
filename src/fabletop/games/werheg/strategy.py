"""A bot pictures balls on the real physics, wobble included, and rolls the one that does best."""

from collections.abc import Iterator
from math import atan2, degrees

from fabletop.bots.levels import by_level
from fabletop.core import Move, Thought, View
from fabletop.games.werheg.rules import Match, Werheg
from fabletop.kit.discs import simulate
from fabletop.kit.shots import Stroke, choose_stroke

IDEAS = 60
CLEARING = 0.4
"""What the bonus for clearing the alley is worth, as a share of all the Herzenz."""


def choose(view: View[Match], thought: Thought) -> Move:
    game, match, rng = view.game, view.sight, thought.rng
    assert isinstance(game, Werheg)
    if len(view.moves) == 1:
        return view.moves[0]
    alley, grid = game.alley, game.grid
    bonus = CLEARING * len(alley.places) if match.round + 1 < game.options.rounds else 0

    def ideas() -> Iterator[Stroke]:
        """About the foremost of the Herzenz, or any other."""
        for _ in range(IDEAS):
            x, y = alley.places[match.standing[0] if rng.random() < 0.7 else rng.choice(match.standing)]
            notch = degrees(atan2(x, -y)) / grid.step
            yield grid.nearest(rng.gauss(notch, 1.5), rng.gauss(len(grid.speeds) - 1, 1.3))

    def worth(stroke: Stroke) -> float:
        toppled = alley.toppled(match.standing, simulate(game.shot(match, stroke, rng.randrange)))
        return len(toppled) + bonus * (toppled == match.standing)

    return choose_stroke(grid, ideas(), worth, by_level(thought))
