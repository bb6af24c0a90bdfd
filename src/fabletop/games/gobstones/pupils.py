"""The pupil at either side of the ring: their case of stones, and the squirt that they get."""

from math import atan2, degrees, pi, sin
from typing import Any

from fabletop.core import View, counted, who
from fabletop.games.gobstones import ring
from fabletop.games.gobstones.courtyard import GOO, HOUSES, Courtyard
from fabletop.games.gobstones.ring import Stone
from fabletop.games.gobstones.rules import Snap, Yard, nearest
from fabletop.kit.discs import PIT
from fabletop.kit.layout import abreast
from fabletop.scene import Desk, Drawn, Group, Label, Motion, Point, Pose, Sprite, around, box, disc

JET = 16


class Pupils(Courtyard):
    def __init__(self, view: View[Yard], desk: Desk) -> None:
        super().__init__(view, desk)
        # A last shot may win more stones than were needed.
        self.sockets = (
            max(self.game.goal, *map(len, self.yard.taken)) if self.game.knocking else self.game.options.shots
        )
        few = self.sockets <= 8
        self.across = min(self.sockets, int(self.size(8 if few else 9, 4 if few else 5)))
        self.pitch = self.size(22, 44) if few else self.size(17, 36)

    def beside(self, seat: int, x: float, y: float) -> Point:
        """Measured from the seat's own corner: the viewer's is at the bottom left."""
        return (x, self.height - y) if seat == self.viewer else (self.width - x, y)

    def face(self, seat: int) -> Point:
        return self.beside(seat, self.size(46, 118), self.size(50 if seat == self.viewer else 55, 190))

    def score(self, seat: int) -> str:
        if self.game.knocking:
            return f"{len(self.yard.taken[seat])} of {self.game.goal}"
        gap = nearest(self.yard.stones, seat)
        return f"{gap:.0f} away" if gap <= 2 * ring.RING else "none in"

    def pupil(self, seat: int) -> list[Drawn]:
        yard, outcome = self.yard, self.view.outcome
        soaked = yard.last.squirted if yard.last and (yard.showing == "squirt" or outcome) else ()
        mood = "yuck" if seat in soaked else "glee" if soaked else "calm"
        lit = GOO if seat in self.view.to_act else "#0b100d"
        parts: list[Drawn] = [
            disc(0, 0, 52, fill=HOUSES[seat].edge, stroke=lit, weight=4),
            Sprite(f"pupil-{seat}", 0, -10, 120, 140, HOUSES[seat]),
            Sprite(f"mood-{mood}", 0, -10, 120, 140),
            *(Sprite(f"goo-{n}", 0, -10, 120, 140) for n in range(min(4, (yard.squirts[seat] + 1) // 2))),
        ]
        name = f"{who(seat)}, squirted {counted(yard.squirts[seat], 'time')}"
        look: dict[str, Any] = {"effect": "shake"} if mood == "yuck" else {}
        x, y = self.face(seat)
        w, h = self.size(92, 190), self.size(36, 62)
        label: list[Drawn] = [
            box(0, 0, w, h, 9, fill="#0b100de0", stroke=lit, weight=2),
            Label(who(seat), 0, -0.21 * h, self.size(12, 21), w=w - 10),
            Label(self.score(seat), 0, 0.21 * h, self.size(14, 23), GOO, w - 10, bold=True),
        ]
        place = self.beside(seat, 142, 22) if self.tall else (x, y + 118)
        if not self.tall and seat != self.viewer:
            y, place = y - 50, (x, y + 68)
        return [
            Group(
                parts,
                x,
                y + self.size(3, 0),
                104,
                104,
                scale=self.size(0.72, 1.6),
                key=f"pupil {seat}",
                name=name,
                about="Whoever loses a point is squirted.",
                **look,
            ),
            Group(label, *place, key=f"plate {seat}"),
        ]

    def slot(self, seat: int, index: int) -> Point:
        """Where a player keeps the stones that they have won, or have yet to shoot."""
        row, column = divmod(index, self.across)
        if self.tall:
            lift = 9 * (self.sockets <= self.across)
            return self.beside(seat, 208 + self.pitch * column, 14 + lift + self.pitch * row)
        return self.beside(seat, 118 + self.pitch * abreast(column, self.across), 346 + self.pitch * row)

    def case(self, seat: int) -> Group:
        """A velvet-lined case, with a socket for each stone."""
        slots = [self.slot(seat, index) for index in range(self.sockets)]
        (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*slots, strict=True))
        x, y, rim = (left + right) / 2, (top + bottom) / 2, self.size(2.5, 6)
        w, h = right - left + self.pitch + 2 * rim, bottom - top + self.pitch + 2 * rim
        parts: list[Drawn] = [
            box(rim / 2, rim, w + rim, h + rim, 2 * rim, fill="#00000059"),
            box(0, 0, w, h, 1.5 * rim, fill=HOUSES[seat].edge, stroke="#8a5a26", weight=rim),
            *(disc(a - x, b - y, 0.38 * self.pitch, fill="#00000073", stroke="#ffffff1f") for a, b in slots),
        ]
        return Group(parts, x, y, w, h, key=f"case {seat}")

    def tray(self, seat: int) -> list[Drawn]:
        yard = self.yard
        playing = seat == yard.seat and (yard.showing == "roll" or not self.view.outcome)
        in_hand = self.game.options.shots - yard.shots[seat] - playing
        kept = yard.taken[seat] if self.game.knocking else [Stone(-1, seat, PIT)] * in_hand
        things: list[Drawn] = [self.case(seat)]
        for index, stone in enumerate(kept):
            key = f"stone {stone.number}" if self.game.knocking else f"hand {seat} {index}"
            things.append(self.marble(stone, self.slot(seat, index), 0.42 * self.pitch, key=key))
        return things

    def squirt(self, snap: Snap, seat: int) -> list[Drawn]:
        """A jet from the stone that was lost; and if the face is the viewer's own, it hits the glass."""
        taken = self.yard.taken[1 - seat]
        (x0, y0), (x1, y1) = self.slot(1 - seat, len(taken) - 1) if taken else self.at(PIT), self.face(seat)
        drop, arch, things = self.size(24, 46), self.size(50, 120), list[Drawn]()
        way = round(degrees(atan2(y1 - y0, x1 - x0)))
        for n in range(JET):
            stray = (n * 7 % 9 - 4) * drop / 7
            arc = [
                (
                    x0 + (x1 - x0 + stray) * t,
                    y0 + (y1 - y0 - stray / 2) * t - arch * sin(pi * t),
                    0.6 + t,
                    0 < t < 1,
                )
                for t in (step / 8 for step in range(9))
            ]
            poses = tuple(Pose(round(x), round(y), way, scale, float(seen)) for x, y, scale, seen in arc)
            motion = Motion(poses, 0.4, 0.1 + 0.022 * n)
            things.append(
                Sprite("goo-drop", x1, y1, drop, drop, opacity=0, motion=motion, key=f"drop {seat} {n}")
            )
        w, h = self.width, self.height
        blots = [(x1, y1 - self.size(0, 20), self.size(80, 170))]
        if seat == self.view.seat:
            blots += [(0.42 * w, 0.55 * h, 0.62 * min(w, h)), (0.72 * w, 0.3 * h, 0.3 * min(w, h))]
        for n, (x, y, side) in enumerate(blots):
            sag = side / 12
            hit = (
                Pose(x, y, 0, 0.1, 0),
                *(Pose(x, y + sag * t / 6, 0, 1, 0.92 - 0.04 * t) for t in range(7)),
            )
            motion = Motion(hit, 0.85, 0.42 + 0.07 * n)
            things.append(
                Sprite(
                    "goo-splat", x, y + sag, side, side, opacity=0.68, motion=motion, key=f"blot {seat} {n}"
                )
            )
        return things

    def stains(self) -> list[Drawn]:
        """Whatever missed a face is still on the flagstones round it."""
        things: list[Drawn] = []
        for seat, squirts in enumerate(self.yard.squirts):
            (x, y), size = self.face(seat), self.size(34, 84)
            for n in range(min(squirts, 7)):
                at = around(x, y, size, size, 40 + 137 * n)
                things.append(Sprite("goo-splat", *at, 0.8 * size, 0.8 * size, angle=61 * n, opacity=0.6))
        return things
