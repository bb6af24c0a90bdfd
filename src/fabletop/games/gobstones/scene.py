"""A chalk ring on the flagstones of a school courtyard, with a pupil kneeling at either side."""

from math import atan2, degrees, hypot, pi, sin
from typing import Any

from fabletop.core import View, counted, who
from fabletop.games.gobstones import ring
from fabletop.games.gobstones.ring import Stone
from fabletop.games.gobstones.rules import Gobstones, Snap, Yard, lies_nearest, nearest
from fabletop.kit.discs import PIT, Track, film
from fabletop.kit.shots import line_name
from fabletop.scene import (
    Aim,
    Badge,
    Desk,
    Drawn,
    Group,
    Label,
    Motion,
    Point,
    Pose,
    Scene,
    Sprite,
    Tone,
    box,
    disc,
    line,
    oval,
)

HOUSES = (Tone("#d42f38", "#6d0f18", "#ffd35c"), Tone("#2f74dd", "#122c69", "#e3eeff"))
COMMON = (
    Tone("#35b06a", "#0f4c2b", "#e9ffb0"),
    Tone("#e79a2b", "#7c430b", "#fff1c4"),
    Tone("#a05ad6", "#431a6b", "#f6dcff"),
)
JACK = Tone("#f7f0dc", "#9b8a5c", "#d9a520")
CHALK, GOO = "#f1efe0", "#b5e02e"
FADING = 110
"""How far beyond the chalk a stone rolls before it is lost to sight."""
JET = 16


def draw(view: View[Yard], desk: Desk) -> Scene:
    return Courtyard(view, desk).scene()


class Courtyard:
    def __init__(self, view: View[Yard], desk: Desk) -> None:
        assert isinstance(view.game, Gobstones)
        self.view, self.game, self.yard = view, view.game, view.sight
        self.variant = self.game.options.variant
        self.tall = desk.shape == "tall"
        self.width, self.height = (390, 560) if self.tall else (1100, 760)
        self.zoom = 0.462 if self.tall else 0.75
        self.viewer = 0 if desk.shared else view.seat or 0
        self.ahead = ring.heading(self.yard.seat, self.yard.shots[self.yard.seat])

    def scene(self) -> Scene:
        yard, snap = self.yard, self.yard.last
        things = [self.ground(), *self.pupil(0), *self.pupil(1)]
        if snap and yard.showing == "roll":
            things += self.rolling(snap)
        else:
            things += [*self.traces(), *map(self.lying, yard.stones), *self.waiting()]
        things += [*self.tray(0), *self.tray(1)]
        if snap and yard.showing == "squirt":
            things += [thing for seat in snap.squirted for thing in self.squirt(snap, seat)]
        if self.view.seat is not None and not self.view.outcome:
            things.append(self.aim())
        badges = [
            Badge(
                self.score(seat),
                "",
                f"marble-{seat}",
                HOUSES[seat],
            )
            for seat in (0, 1)
        ]
        return Scene(self.width, self.height, things, self.prompt(), badges=badges)

    def size(self, tall: float, wide: float) -> float:
        return tall if self.tall else wide

    def at(self, place: Point) -> Point:
        zoom = -self.zoom if self.viewer else self.zoom
        return round(self.width / 2 + zoom * place[0], 1), round(self.height / 2 + zoom * place[1], 1)

    def beside(self, seat: int, x: float, y: float) -> Point:
        """Measured from the seat's own corner: the viewer's is at the bottom left."""
        return (x, self.height - y) if seat == self.viewer else (self.width - x, y)

    def prompt(self) -> str:
        if not self.view.moves:
            return ""
        goal = {
            "classic": "knock stones out",
            "standard": "knock out their stones",
            "jack-stone": "stop by the jack",
        }
        return f"Your shot: pull back and let go to {goal.get(self.variant, 'stop by the pit, not in it')}."

    def score(self, seat: int) -> str:
        if self.game.knocking:
            return f"{len(self.yard.taken[seat])} of {self.game.goal}"
        gap = nearest(self.yard.stones, seat)
        return f"{gap:.0f} away" if gap <= 2 * ring.RING else "none in"

    def ground(self) -> Group:
        w, h, across = self.width, self.height, 2.5 * ring.RING * self.zoom
        x, y, ivy = w / 2, h / 2, self.size(120, 300)
        parts: list[Drawn] = [
            Group([box(0, 0, w / self.zoom, h / self.zoom, 24, fill="url(#flags)")], x, y, scale=self.zoom),
            oval(x, y, w, h, fill="url(#lamplight)"),
            Sprite("chalk-ring", x, y, across, across),
            Sprite("ivy", ivy / 2, ivy / 2, ivy, ivy),
            Sprite("ivy", w - ivy / 2, h - ivy / 2, ivy, ivy, angle=180),
            box(x, y, w, h, 24 * self.zoom, fill="url(#vignette)", stroke="#0b100d", weight=3),
        ]
        if self.variant == "snake-pit":
            coil = 5 * ring.PIT_RADIUS * self.zoom
            parts.append(Sprite("snake-pit", x, y, coil, coil))
        if self.game.knocking and not self.tall:
            turn = min(self.yard.turns + 1, self.game.options.turns)
            parts.append(
                Label(f"Turn {turn} of {self.game.options.turns}", 250, h - 24, 18, CHALK, italic=True)
            )
        return Group(parts, 0, 0, key="ground")

    def face(self, seat: int) -> Point:
        return self.beside(seat, self.size(46, 118), self.size(50 if seat == self.viewer else 55, 190))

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
                **look,
            ),
            Group(label, *place, key=f"plate {seat}"),
        ]

    def slot(self, seat: int, index: int) -> Point:
        """Where a player keeps the stones that they have won, or have yet to shoot."""
        if self.tall:
            return self.beside(seat, 204 + 17 * (index % 8), 13 + 17 * (index // 8))
        return self.beside(seat, 46 + 36 * (index % 5), 340 + 36 * (index // 5))

    def tray(self, seat: int) -> list[Drawn]:
        yard = self.yard
        playing = seat == yard.seat and (yard.showing == "roll" or not self.view.outcome)
        in_hand = self.game.options.shots - yard.shots[seat] - playing
        kept = yard.taken[seat] if self.game.knocking else [Stone(-1, seat, PIT)] * in_hand
        return [
            self.marble(
                stone,
                self.slot(seat, index),
                self.size(7.5, 15),
                key=f"stone {stone.number}" if self.game.knocking else f"hand {seat} {index}",
            )
            for index, stone in enumerate(kept)
        ]

    def marble(
        self, stone: Stone, at: Point, radius: float, spin: Motion | None = None, **look: Any
    ) -> Group:
        """Its pattern turns as it rolls, while the light stays where it is."""
        if stone.owner is not None:
            art, tone = f"marble-{stone.owner}", HOUSES[stone.owner]
        elif self.variant == "jack-stone":
            art, tone = "marble-jack", JACK
        else:
            art, tone = "marble-common", COMMON[stone.number % len(COMMON)]
        parts = [
            Sprite("marble-shadow", 6, 8, 60, 60),
            Sprite(art, 0, 0, 40, 40, tone, angle=_turned(stone.place), motion=spin),
            Sprite("marble-gloss", 0, 0, 40, 40),
        ]
        return Group(parts, *at, 40, 40, **{"scale": radius / 20, "key": f"stone {stone.number}", **look})

    def lying(self, stone: Stone) -> Group:
        whose = "A stone" if stone.owner is None else f"{who(stone.owner)}'s stone"
        whose = "The jack" if stone.owner is None and not self.game.knocking else whose
        towards = line_name(round(ring.off_line(self.ahead, stone.place) / self.game.grid.step))
        where = f"{whose}, on line {towards}, {ring.RING - stone.distance:.0f} inside the chalk"
        radius = ring.radius_of(stone, self.variant) * self.zoom
        return self.marble(stone, self.at(stone.place), radius, name=where, about=where)

    def shooter(self, place: tuple[int, int]) -> tuple[Stone, float]:
        radius = ring.SHOOTER_RADIUS if self.game.knocking else ring.RADIUS
        number = 100 * self.game.knocking + 1 + sum(self.yard.shots)
        return Stone(number, self.yard.seat, place), radius * self.zoom

    def waiting(self) -> list[Drawn]:
        if self.view.outcome or self.yard.showing == "squirt":
            return []
        stone, radius = self.shooter(ring.mark(self.ahead))
        return [self.marble(stone, self.at(stone.place), radius, origin=self.face(self.yard.seat))]

    def traces(self) -> list[Drawn]:
        """The last shot's scuff, and a measure to the stone that lies nearest."""
        snap, stones, things = self.yard.last, self.yard.stones, list[Drawn]()
        if snap and (track := film(snap.shot, snap.rest)[0]):
            way = [self.at(point) for point in _in_sight(track).points]
            things.append(
                line(way, stroke="#f1efe038", weight=self.size(2, 3), dash=self.size(4, 7), key="scuff")
            )
        leader = None if self.game.knocking else lies_nearest(stones)
        if leader is not None:
            x, y = next((stone.place for stone in stones if stone.owner is None), PIT)
            own = (stone.place for stone in stones if stone.owner == leader)
            best = self.at(min(own, key=lambda place: hypot(place[0] - x, place[1] - y)))
            things.append(line([best, self.at((x, y))], stroke=GOO, weight=2))
            things.append(disc(*best, (ring.RADIUS + 8) * self.zoom, stroke=GOO, weight=2.5, effect="pulse"))
        return things

    def rolling(self, snap: Snap) -> list[Drawn]:
        shooter, _ = self.shooter(snap.shot.discs[0].place)
        things: list[Drawn] = []
        cast = zip(
            (shooter, *snap.struck), snap.shot.discs, film(snap.shot, snap.rest), snap.rest, strict=True
        )
        for stone, body, whole, end in cast:
            radius = body.radius * self.zoom
            if whole is None:
                things.append(self.marble(stone, self.at(stone.place), radius))
                continue
            track, stone = _in_sight(whole), stone._replace(place=end)
            poses = [Pose(*self.at(point), 0, radius / 20, _seen(point)) for point in track.points]
            if ring.is_sunk(stone, self.variant == "snake-pit"):
                poses = _sinking(poses)
            turns = tuple(Pose(0, 0, _turned(point)) for point in (*track.points[:-1:4], track.points[-1]))
            seconds = track.seconds * (len(poses) - 1) / (len(track.points) - 1)
            spin, motion = (
                Motion(turns, track.seconds, track.delay),
                Motion(tuple(poses), seconds, track.delay),
            )
            x, y, _, scale, opacity = poses[-1]
            things.append(
                self.marble(stone, (x, y), radius, spin, motion=motion, scale=scale, opacity=opacity)
            )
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

    def aim(self) -> Aim:
        """It stays through the other's turn, so that it keeps the keyboard's focus."""
        grid, facing = self.game.grid, self.ahead - 180 * self.viewer
        return Aim(
            self.width / 2,
            self.height / 2,
            self.width,
            self.height,
            self.at(ring.mark(self.ahead)),
            [(line_name(notch), facing + notch * grid.step) for notch in grid.lines],
            list(map(str, grid.strengths)),
            self.size(150, 240),
            key="aim",
            name="Aim. Left and right turn, up and down set the strength, Enter shoots",
        )


def _turned(place: Point) -> int:
    return round(1.6 * (place[0] + place[1]))


def _seen(place: Point) -> float:
    return max(0.0, min(1.0, (ring.RING + FADING - hypot(*place)) / 40))


def _in_sight(track: Track) -> Track:
    gone = next((frame for frame, point in enumerate(track.points) if frame and not _seen(point)), None)
    return track if gone is None else track._replace(points=track.points[: gone + 1])


def _sinking(poses: list[Pose]) -> list[Pose]:
    last = poses[-1]
    return [*poses[:-1], *(last._replace(scale=last.scale * t / 8, opacity=t / 8) for t in range(7, -1, -1))]
