"""What a ball would do from a steady hand."""

from typing import cast

from fabletop.core import Move, View
from fabletop.games.werheg.rules import Match, Werheg
from fabletop.kit.discs import simulate
from fabletop.kit.shots import read_stroke, steady


def reason(view: View[Match], move: Move) -> str | None:
    game, match = cast(Werheg, view.game), view.sight
    if game.options.throw == "dice":
        return None
    rest = simulate(game.shot(match, read_stroke(move), steady))
    toppled, standing = len(game.alley.toppled(match.standing, rest)), len(match.standing)
    if not toppled:
        return None
    if toppled < standing:
        return f"If it runs true, it knocks down {toppled} of the {standing}."
    first = len(match.sheets[match.waiting[0]]) == match.round
    return f"If it runs true, it clears the alley for a {'Trazk' if first else 'Lauldtrazk'}."
