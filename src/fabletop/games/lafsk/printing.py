"""Lafsk on paper: blocks to stack, and a track of the pulls."""

from fabletop.games.lafsk.blocks import BLOCKS, ROW
from fabletop.games.lafsk.rules import Lafsk
from fabletop.kit.printables import Chart, Counters, Kit, Picture, Piece
from fabletop.kit.stationery import track
from fabletop.scene import Shape, box

OAK = "#6b4420"
GRAIN = "M-140-22q70-12 140 0t140-4M-140 4q90 12 150 0t130 6M-140 28q60-10 130-2t150-2"
LARGEST_DIE = 40
ODD_DICE = (
    ("d30", "Roll a d6 and a d10. Add nothing to the d10 on 1 or 2, 10 on 3 or 4, and 20 on 5 or 6."),
    ("d40", "Roll a d4 and a d10. Add nothing to the d10 on 1, 10 on 2, 20 on 3, and 30 on 4."),
)


def kit(game: Lafsk) -> Kit:
    w = 100 * ROW
    block = Picture([box(0, 0, w, 100, fill="#f3dfb8"), Shape(GRAIN, stroke="#c9a36a", weight=2.5)], w, 100)
    own = game.options.die
    pulls = range(1, (own or LARGEST_DIE) + 1)
    note = "Move a coin on for each pull. The roll must be more than the number under it."
    return Kit(
        [
            track("The pulls", pulls, 14, OAK, "#f8ecd4", note),
            Counters(
                "The blocks",
                [Piece("block", block, BLOCKS)],
                37.5,
                "Paste them to the thickest card that you have.",
            ),
            Chart("If you lack the die", ("Die", "Instead"), ODD_DICE),
        ],
        needs=[f"A d{own}" if own else "A d20, or for a larger party a d30 or a d40", "A coin"],
        notes=["The die says when the tower falls, so nobody loses by a clumsy hand."],
    )
