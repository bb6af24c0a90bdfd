"""Each player's side of the Stones table: a bowl, the score, and a lid for prisoners."""

from math import cos, sin, sqrt

from fabletop.core import counted, who
from fabletop.kit.board_table import Side
from fabletop.scene import Drawn, Group, Label, Point, Sprite, box

ART = ("black-stone", "white-stone")
GOLD = "#eec372"
MOST_SHOWN = 16
GOLDEN_ANGLE = 2.39996


def bowl(side: Side) -> Point:
    """The far player's things lie the other way round."""
    return side.along(side.way * (210 if side.upright else 290))


def lid(side: Side) -> Point:
    return side.along(side.way * (-200 if side.upright else -290))


def draw(side: Side, seat: int, score: float, note: str, prisoners: int, acting: bool) -> list[Drawn]:
    w, h = (168, 620) if side.upright else (760, 156)
    edge = GOLD if acting else "#c99a5c55"
    heap: list[Drawn] = [Sprite("lid", 0, 0, 136, 136)]
    for n in range(min(prisoners, MOST_SHOWN)):
        out, turn = 9.6 * sqrt(n + 0.3), n * GOLDEN_ANGLE
        heap.append(Sprite(ART[1 - seat], out * cos(turn), out * sin(turn), 34, 34))
    note = note if side.upright else note.replace("\n", ", ")
    words: list[Drawn] = [
        Label(who(seat), 0, -50, 27, w=150 if side.upright else 380, bold=True),
        Label(f"{score:g}", 0, -2, 54, GOLD, bold=True),
        Label(note, 0, 58 if "\n" in note else 48, 23, "#e2cba6"),
    ]
    taken = f"{who(seat)} has taken {counted(prisoners, 'prisoner')}"
    return [
        box(side.x, side.y, w, h, 22, fill="url(#silk)"),
        box(side.x, side.y, w, h, 22, fill="url(#vignette)", stroke=edge, weight=3),
        Sprite(f"{ART[seat]}s", *bowl(side), 152, 152),
        Group(heap, *lid(side), 136, 136, name=taken, about=f"{taken}. They are kept in the lid."),
        Group(words, side.x, side.y),
    ]
