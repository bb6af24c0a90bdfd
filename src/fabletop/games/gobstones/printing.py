"""Gobstones on paper: the ring, marked for the chosen variant."""

from fabletop.games.gobstones import ring
from fabletop.games.gobstones.rules import Gobstones
from fabletop.kit.printables import Counters, Kit, Mat, Picture, Piece
from fabletop.kit.stationery import score_sheet, token
from fabletop.scene import Drawn, Label, Sprite, disc

CHALK = "#4c5a44"
HOUSES = ("#c9303a", "#2f6cc9")
WIDTH = 372
"""Millimetres, at which a stone is about as large as a common marble."""
SIDE = 2 * (ring.KNEEL + 44)
GAMES = 10


def kit(game: Gobstones) -> Kit:
    options, stones = game.options, game.start(0).view(None).sight.stones
    things: list[Drawn] = [
        disc(0, 0, ring.RING, stroke=CHALK, weight=7),
        disc(0, 0, ring.RING + 10, stroke=CHALK, weight=1.5, dash=8),
        *(disc(0, 0, ring.RING * it / 4, stroke="#c9d1c0", weight=1.2) for it in (1, 2, 3)),
        *(Sprite("goo-splat", x, y, 130, 130) for x in (-420, 420) for y in (-420, 420)),
    ]
    for stone in stones:
        ink = CHALK if stone.owner is None else HOUSES[stone.owner]
        x, y = stone.place
        things.append(disc(x, y, ring.RADIUS, fill=f"{ink}26", stroke=ink, weight=2))
    if options.variant == "snake-pit":
        things += [Sprite("snake-pit", 0, 0, 220, 220)]
    for seat, ink in enumerate(HOUSES):
        for shot in range(len(ring.MARKS)):
            x, y = ring.mark(ring.heading(seat, shot))
            things.append(disc(x, y, ring.SHOOTER_RADIUS, stroke=ink, weight=3))
            things.append(Label(str(shot + 1), x, y, 30, ink, bold=True, angle=180 * seat))
    marbles = {
        "classic": f"{len(stones)} marbles, and a larger one each to shoot with",
        "standard": f"{options.stones} marbles each in two colours, and a larger one each to shoot with",
        "jack-stone": f"{options.shots} marbles each in two colours, and a small one for the jack",
        "snake-pit": f"{options.shots} marbles each in two colours",
    }
    return Kit(
        [
            Mat("The ring", Picture(things, SIDE, SIDE), WIDTH),
            Counters(
                "Squirts",
                [Piece("squirt", token("goo-splat", size=96), 16)],
                22,
                "Hand one to whoever loses a point.",
            ),
            score_sheet("Game", range(1, GAMES + 1), ("Variant", "", "", "Winner")),
        ],
        needs=[marbles[options.variant], "A towel or a carpet to lay the ring on, so that the marbles stop"],
        notes=["Shoot from the numbered marks on your side, in order. Coins, flicked, will do for marbles."],
    )
