"""Kenemarv on paper: the ten cups, and a slate for the running total."""

from fabletop.games.kenemarv.rules import Kenemarv
from fabletop.kit.printables import Chart, Counters, Kit, Mat, Picture, Piece
from fabletop.kit.stationery import FAINT, PAGE_WIDTH, token
from fabletop.scene import Drawn, Label, Shape, Sprite, box

GOLD = "#7a5212"
ACROSS = 5


def kit(game: Kenemarv) -> Kit:
    options = game.options
    targets = [options.step * (sip + 1) for sip in range(options.sips)]
    rows = -(-options.sips // ACROSS)
    things: list[Drawn] = []
    for sip, target in enumerate(targets):
        x, y = 100 * (sip % ACROSS - (ACROSS - 1) / 2), 130 * (sip // ACROSS - (rows - 1) / 2)
        things += [
            box(x, y, 94, 124, 9, fill="#fdf7e6", stroke=GOLD, weight=1.2),
            Label(f"Sip {sip + 1}", x, y - 51, 10, FAINT, italic=True),
            Sprite("cup", x, y - 6, 50, 75),
            Label(str(target), x, y + 45, 24, GOLD, bold=True),
        ]
    drop = Shape("M0-38C14-14 26 0 26 14a26 26 0 0 1-52 0C-26 0-14-14 0-38z", fill="#8c1f2e")
    markers = [Piece("cup", token("cup", shape=1.5)), Piece("spill", Picture([drop]), options.spills)]
    attempts = [(str(it + 1), *[""] * options.sips) for it in range(options.spills)]
    totals = "the total so far" if options.total == "running" else "the two rolls' total"
    return Kit(
        [
            Mat(
                "The sips",
                Picture(things, 100 * ACROSS, 130 * rows),
                PAGE_WIDTH,
                "Each shows the total that it needs.",
            ),
            Counters("Markers", markers, 22, "Move the cup along the sips. Take a drop for each spill."),
            Chart(
                "The slate",
                ("Attempt", *map(str, targets)),
                attempts,
                f"Under each target, write {totals}.",
                9,
            ),
        ],
        needs=[
            f"Two dice of {options.sides} sides",
            "Two cups, tied together with string, and any drink you like",
        ],
    )
