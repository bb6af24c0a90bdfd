"""Each player's side of the Stones table: a bowl, the score, and a lid for prisoners."""

from math import cos, sin, sqrt
from typing import NamedTuple

from fabletop.core import counted, who
from fabletop.scene import Drawn, Group, Label, Point, Sprite, box

ART = ("black-stone", "white-stone")
GOLD = "#eec372"
MOST_SHOWN = 16
GOLDEN_ANGLE = 2.39996


class Side(NamedTuple):
    x: float
    y: float
    upright: bool
    way: int = 1
    """−1 for the far player, whose things lie the other way round."""

    def along(self, distance: float) -> Point:
        return (0, self.way * distance) if self.upright else (self.way * distance, 0)

    @property
    def bowl(self) -> Point:
        return self._at(210 if self.upright else 290)

    @property
    def lid(self) -> Point:
        return self._at(-200 if self.upright else -290)

    def _at(self, distance: float) -> Point:
        across, down = self.along(distance)
        return self.x + across, self.y + down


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
    return [
        box(side.x, side.y, w, h, 22, fill="url(#silk)"),
        box(side.x, side.y, w, h, 22, fill="url(#vignette)", stroke=edge, weight=3),
        Sprite(f"{ART[seat]}s", *side.bowl, 152, 152),
        Group(heap, *side.lid, 136, 136, name=f"{who(seat)} has taken {counted(prisoners, 'prisoner')}"),
        Group(words, side.x, side.y),
    ]
