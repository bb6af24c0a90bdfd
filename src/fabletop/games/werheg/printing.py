"""Werheg on paper: Herzenz to fold, the triangle that they stand on, and the score sheet."""

from fabletop.games.werheg.alley import BEHIND, DISTANCE, HERZEN_RADIUS
from fabletop.games.werheg.rules import Werheg
from fabletop.kit.printables import Chart, Figures, Kit, Mat, Picture, Piece
from fabletop.kit.stationery import frame
from fabletop.scene import Drawn, Label, Shape, Sprite, Tone, disc

OAK, GOLD = "#5a3a14", "#f0c24f"
LORDS = {
    "king": Tone("#1c1712", "#000000", GOLD),
    "bishop": Tone("#a32a24", "#4d0f0c", GOLD),
    "knight": Tone("#2d5c96", "#122a4a", GOLD),
}
SCALE = 0.45
"""Millimetres to a unit of the alley."""


def kit(game: Werheg) -> Kit:
    alley, options = game.alley, game.options
    depth = -DISTANCE - alley.places[-1][1]
    w, h = 2 * alley.half_width, depth + 190
    floor: list[Drawn] = [
        *frame(w, h, 1 / SCALE, OAK),
        Shape("M-14 8 0-8 14 8", 0, h / 2 - 36, stroke=OAK, weight=4),
    ]
    for number, (x, y) in enumerate(alley.places, 1):
        at = x, y + DISTANCE + depth / 2 - 20
        floor += [
            disc(*at, HERZEN_RADIUS + 4, fill="#fbf0d2", stroke=OAK, weight=1.5),
            Label(str(number), *at, 22, OAK),
        ]
    kinds = ["king", *(("bishop", "knight")[y // BEHIND % 2] for _, y in alley.places[1:])]
    herzenz = [Piece(kind, _herzen(kind), kinds.count(kind)) for kind in LORDS]
    rows = [(str(it + 1), *[""] * max(game.entry.players)) for it in range(options.rounds)]
    note = "In each box, both balls (T for a Trazk, L for a Lauldtrazk) and the total so far."
    return Kit(
        [
            Mat("The triangle", Picture(floor, w, h), w * SCALE, "The king stands in front."),
            Figures("The Herzenz", herzenz, 18.5),
            Chart("Score sheet", ("Round", *[""] * max(game.entry.players)), rows, note, 15),
        ],
        needs=["A large marble or a golf ball", "Two long books, for side boards", "A pencil"],
        notes=[f"Roll from {round(DISTANCE * SCALE / 10)} cm before the king, or from further by agreement."],
    )


def _herzen(kind: str) -> Picture:
    things = [Sprite(f"werheg-{kind}", 0, 15, 56, 128, LORDS[kind]), Sprite("werheg-flame", 0, -59, 48, 48)]
    return Picture(things, 62, 166)
