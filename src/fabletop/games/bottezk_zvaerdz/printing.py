"""Bottezk Zvaerdz on paper: tops that really spin, and that are their own dice."""

from fabletop.games.bottezk_zvaerdz.rules import BottezkZvaerdz
from fabletop.kit.printables import INK, Counters, Kit, Mat, Part, Picture, Piece
from fabletop.kit.stationery import PAGE_WIDTH, track
from fabletop.kit.tavern import GILT, LIVERIES
from fabletop.scene import Drawn, Label, Shape, Sprite, Tone, around, disc, line

BRONZE = "#7a5212"
MOST_EDGES = 24
"""A top with more would be too round to settle on one."""


def kit(game: BottezkZvaerdz) -> Kit:
    options, liveries = game.options, LIVERIES[: max(game.entry.players)]
    markers = [
        Piece("marker", Picture([disc(0, 0, 40, fill=it.body, stroke=it.edge, weight=5)])) for it in liveries
    ]
    parts: list[Part] = [
        _arena(game),
        track("Points", range(options.target + 1), 11, BRONZE, "#fbf0d2"),
        Counters("Markers", markers, 13),
    ]
    if options.die > MOST_EDGES:
        return Kit(parts, needs=[f"A die of {options.die} sides each"])
    tops = [Piece("top", _top(options.die, tone)) for tone in liveries]
    note = "Cut along the outline, and push a toothpick through the middle."
    return Kit(
        [*parts, Counters("The tops", tops, 47, note)],
        needs=[f"A toothpick each, or a die of {options.die} sides"],
        notes=[
            "Your roll is the edge on which your top comes to rest. A paper top is never quite a fair die."
        ],
    )


def _arena(game: BottezkZvaerdz) -> Mat:
    options = game.options
    scoring = f"Beaten by more than {options.gap}: {options.knockout} points. Otherwise: {options.knockdown}."
    things: list[Drawn] = [
        disc(0, 0, 196, fill="#fbf0d2", stroke=BRONZE, weight=3),
        disc(0, 0, 172, fill="#ffffff", stroke=BRONZE, weight=1.2),
        *(disc(*around(0, 0, 184, 184, 15 * it), 3.4, fill=BRONZE) for it in range(24)),
        *(disc(0, 0, radius, stroke="#e6d3a3", weight=1) for radius in (70, 140)),
        Sprite("tavern-crow", 0, 0, 96, 96, GILT),
        Label("Zvas supae vy!", 0, -102, 24, BRONZE, italic=True),
        Label(scoring, 0, 92, 9.5, INK),
    ]
    return Mat("The arena", Picture(things, 400, 400), PAGE_WIDTH, "Lay it in a tray or a wide dish.")


def _top(sides: int, tone: Tone) -> Picture:
    """High and low numbers alternate, so that a top that leans one way is not favoured."""
    step = 360 / sides
    corners = [around(0, 0, 96, 96, step * (it - 0.5)) for it in range(sides)]
    outline = line([*corners, corners[0]], stroke=tone.edge, weight=2)
    things: list[Drawn] = [line(*(((0, 0), it) for it in corners), stroke=tone.body, weight=0.6), outline]
    for edge in range(sides):
        number = sides - edge // 2 if edge % 2 else edge // 2 + 1
        reach = 62 if sides < 8 else 80
        text = f"{number}." if number in (6, 9) else str(number)
        things.append(
            Label(text, *around(0, 0, reach, reach, step * edge), 16, INK, bold=True, angle=step * edge)
        )
    hub = Shape("M-5 0h10M0-5v10", stroke=tone.trim, weight=1)
    return Picture([*things, disc(0, 0, 44, fill=tone.body, stroke=tone.edge, weight=1.5), hub], 200, 200)
