"""What a shot would do from a steady hand."""

from typing import cast

from fabletop.core import Move, View, counted
from fabletop.games.gobstones.rules import Gobstones, Yard, lies_nearest
from fabletop.kit.discs import simulate
from fabletop.kit.shots import read_stroke, steady


def reason(view: View[Yard], move: Move) -> str | None:
    game, yard, seat = cast(Gobstones, view.game), view.sight, view.sight.seat
    shot = game.shot(yard, read_stroke(move), steady)
    after = game.come_to_rest(yard, shot, simulate(shot))
    if not game.knocking:
        outcome = game.judge(after)
        if lies_nearest(after.stones) != seat or (outcome and seat not in outcome.winners):
            return None
        return f"If it runs true, a stone of yours lies nearest to the {game.heart}."
    won, lost = (len(after.taken[it]) - len(yard.taken[it]) for it in (seat, 1 - seat))
    if not won:
        return None
    cost = f", and costs {lost} of your own" if lost else ""
    return f"If it runs true, it wins you {counted(won, 'stone')}{cost}."
