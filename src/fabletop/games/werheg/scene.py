"""An alley down the middle of the tavern, seen from behind the ball."""

from math import atan2, degrees, pi, radians, sin, tan
from typing import Any

from fabletop.core import View, counted, who
from fabletop.games.werheg.alley import BEHIND, DISTANCE
from fabletop.games.werheg.rules import Ball, Match, Werheg
from fabletop.games.werheg.sheet import full_sheet, slate
from fabletop.kit.dice import die
from fabletop.kit.discs import FRAME, Track, film
from fabletop.kit.shots import line_name
from fabletop.kit.tavern import BLACK, CREAM, GOLD, LIVERIES, Tavern, badge
from fabletop.scene import (
    Aim,
    Button,
    Desk,
    Drawn,
    Group,
    Label,
    Motion,
    Point,
    Pose,
    Scene,
    Shape,
    Spot,
    Sprite,
    Tone,
    box,
    disc,
    line,
    oval,
)

EYE = 1700
"""How far behind the ball the viewer stands."""
NEAR = 150
"""How much of the alley lies on the viewer's side of the ball."""
LORDS = ("king", "bishop", "knight")
ROBES = (Tone("#1c1712", "#000000", GOLD), Tone("#a32a24", "#4d0f0c", GOLD), Tone("#2d5c96", "#122a4a", GOLD))
TALL = 120
"""A Herzen's height."""
FALLING = 9
"""Frames."""
DIE_FIRST = 0.6
"""Seconds for which a die tumbles before its ball is rolled."""


def draw(view: View[Match], desk: Desk) -> Scene:
    return Hall(view, desk).scene()


class Hall(Tavern):
    def __init__(self, view: View[Match], desk: Desk) -> None:
        super().__init__(view, desk)
        assert isinstance(view.game, Werheg)
        self.game, self.match, self.alley = view.game, view.sight, view.game.alley
        self.wall, self.start = self.size(165, 280), self.size(440, 590)
        self.zoom = self.size(178, 300) / self.alley.half_width
        match = self.match
        self.seat = match.waiting[0] if match.waiting else self.game.leaders(match)[0]

    def scene(self) -> Scene:
        match, game = self.match, self.game
        things = [*self.room(self.wall), self.lane(), *self.seats(), self.court()]
        if match.last and (match.showing != "rest" or not match.waiting):
            things += self.scattering(match.last)
        else:
            things += [self.herzen(number) for number in reversed(match.standing)]
            things.append(self.ball(self.pose((0, 0)), key=f"ball {self.throw}", effect="pop"))
        things += [self.plan(), slate(self, game, match, self.seat)]
        if match.showing == "fallen" and not match.standing and not self.view.outcome:
            words = "Trazk!" if len(match.sheets[self.seat][-1]) == 1 else "Lauldtrazk!"
            things.append(self.cry(words, self.x, self.size(300, 460), key="cry"))
        things += self.acclaim(self.x, self.size(300, 460))
        if game.options.throw == "aim" and self.view.seat is not None and not self.view.outcome:
            things.append(self.aim())
        badges = [badge(seat, str(score)) for seat, score in enumerate(game.scores(match))]
        sheets = [full_sheet(game, match)] if match.sheets[0] else []
        buttons = [Button("Roll", "roll", primary=True)]
        return Scene(self.width, self.height, things, self.prompt(), buttons, sheets=sheets, badges=badges)

    @property
    def throw(self) -> int:
        """The number of the ball that is on the alley."""
        written = sum(len(balls) for sheet in self.match.sheets for balls in sheet)
        return written - (self.match.showing == "fallen" or not self.match.waiting)

    def prompt(self) -> str:
        if not self.view.moves:
            return ""
        which = "second" if len(self.match.sheets[self.seat]) > self.match.round else "first"
        how = "roll the die" if self.game.options.throw == "dice" else "pull back and let go"
        return f"Your {which} ball, at {len(self.match.standing)} Herzenz: {how}."

    def pose(self, place: Point) -> Pose:
        """Where a point of the floor is drawn, and how large. Past the alley's end, it fades."""
        length = self.alley.length
        depth = max(-NEAR, min(-place[1], length))
        shrunk, farthest = EYE / (EYE + depth), EYE / (EYE + length)
        y = self.start - (self.start - self.wall) * (1 - shrunk) / (1 - farthest)
        seen = max(0.0, min(1.0, (length + 130 + place[1]) / 130))
        return Pose(
            round(self.x + place[0] * self.zoom * shrunk, 1), round(y, 1), 0, self.zoom * shrunk, seen
        )

    def strip(self, left: float, right: float, rise: float = 0, **look: Any) -> Shape:
        """A band down the whole alley, whose right edge is `rise` above the floor."""
        corners = [
            (left, NEAR, 0),
            (left, -self.alley.length, 0),
            (right, -self.alley.length, rise),
            (right, NEAR, rise),
        ]
        poses = [(self.pose((x, y)), up) for x, y, up in corners]
        return line([(it.x, it.y - up * it.scale) for it, up in [*poses, poses[0]]], **look)

    def lane(self) -> Group:
        half, end = self.alley.half_width, self.pose((0, -self.alley.length))
        w, h = 2.36 * half * end.scale, min(self.wall - 8, self.size(150, 250))
        parts: list[Drawn] = [Sprite("werheg-arch", self.x, self.wall - h / 2, w, h)]
        planks = ("#c8934f", "#bb8542", "#d19e5b", "#b57e3d")
        parts += [
            self.strip(
                half * (n / 6 - 1),
                half * ((n + 1) / 6 - 1),
                fill=planks[n * 3 % 4],
                stroke="#6b421b",
                weight=0.8,
            )
            for n in range(12)
        ]
        parts.append(self.strip(-half, half, fill="url(#werheg-polish)"))
        for side in (-1, 1):
            parts.append(self.strip(side * half, side * (half + 4), 34, fill="#2b1a0c"))
            rail = [self.pose((side * (half + 6), y)) for y in (NEAR, -self.alley.length)]
            top = [(it.x, it.y - 34 * it.scale) for it in rail]
            parts += [
                line(top, stroke=BLACK, weight=self.size(9, 16)),
                line(top, stroke=GOLD, weight=self.size(2, 3)),
            ]
        inlay = self.pose((0, -330))
        crow = Sprite(
            "tavern-crow", 0, 0, 190 * inlay.scale, 190 * inlay.scale, Tone("#3a2410", "#3a2410", "#3a2410")
        )
        parts.append(Group([crow], inlay.x, inlay.y, opacity=0.3, scale=0.6))
        for n in range(-3, 4):
            x, y, _, scale, _ = self.pose((half * n / 4, -560 + 45 * abs(n)))
            parts.append(Shape("M0-9 7 3 0 0-7 3z", x, y, fill="#3a2410", opacity=0.6, scale=scale))
        for place in self.alley.places:
            x, y, _, scale, _ = self.pose(place)
            parts.append(oval(x, y, 40 * scale, 11 * scale, fill="#3a241066"))
        return Group(parts, 0, 0, key="lane")

    def seats(self) -> list[Drawn]:
        notes = [counted(score, "point") for score in self.game.scores(self.match)]
        if self.tall:
            return [self.plate(self.seat, (66, 452), notes[self.seat], lit=True, w=104)]
        return [
            self.plate(
                seat,
                (122 if seat < 4 else 978, 350 + 68 * (seat if seat < 4 else seat - 2)),
                note,
                lit=seat == self.seat,
                w=190,
            )
            for seat, note in enumerate(notes)
        ]

    def court(self) -> Spot:
        front, standing = self.pose(self.alley.places[0]), len(self.match.standing)
        w, h = 2 * self.alley.half_width * front.scale, 1.5 * TALL * front.scale
        about = "Each is a point. All with one ball is a Trazk, and with two a Lauldtrazk: both earn a bonus."
        return Spot(front.x, front.y - h / 2, w, h, name=f"Herzenz standing: {standing}", about=about)

    def plan(self) -> Group:
        """From above, since the front Herzenz hide those behind."""
        alley, side = self.alley, self.size(62, 130)
        scale = side / (2 * alley.half_width - 30)
        middle = (alley.places[0][1] + alley.places[-1][1]) / 2
        parts: list[Drawn] = [box(0, 0, side, side, 7, fill=BLACK, stroke="#6b5222", weight=2)]
        for number, (x, y) in enumerate(alley.places):
            fill = CREAM if number in self.match.standing else "#3d3020"
            parts.append(disc(x * scale, (y - middle) * scale, 27 * scale, fill=fill))
        grid = self.game.grid
        aims = (
            degrees(atan2(x, -y)) / grid.step for x, y in map(alley.places.__getitem__, self.match.standing)
        )
        lines = ", ".join(line_name(notch) for notch in sorted(set(map(round, aims))))
        name = f"Standing, on lines {lines}" if lines else "None is standing"
        about = "The Herzenz from above: those still standing are lit."
        at = self.size(343, 978), self.size(441, 382)
        return Group(parts, *at, side, side, key="plan", name=name, about=about)

    def herzen(self, number: int, track: Track | None = None, moving: bool = False) -> Group:
        """Drawn about its foot, so that it topples by turning. Its flame goes out as it is struck."""
        place = self.alley.places[number]
        kind = 0 if number == 0 else 1 + (place[1] // BEHIND) % 2
        body = Sprite(f"werheg-{LORDS[kind]}", 0, -58, 56, 128, ROBES[kind])
        flame = Sprite("werheg-flame", 0, -132, 64, 64)
        key = f"herzen {number}"
        if track is None:
            x, y, _, scale, _ = self.pose(place)
            return Group(
                [oval(0, 1, 64, 18, fill="url(#soft-shadow)"), body, flame],
                x,
                y,
                scale=scale,
                key=key,
                origin=(x, y - 40),
            )
        poses = self.toppling(number, track)
        x, y, angle, scale, seen = poses[-1]
        flame.opacity, flame.motion = 0, Motion((Pose(0, -132), Pose(0, -132, opacity=0)), 0.15, track.delay)
        motion = Motion(poses, FRAME * (len(poses) - 1), track.delay) if moving else None
        return Group(
            [body, *[flame] * moving], x, y, angle=angle, scale=scale, opacity=seen, key=key, motion=motion
        )

    def toppling(self, number: int, track: Track) -> tuple[Pose, ...]:
        """The harder it is hit, the higher it leaps; the hardest hit turn right over."""
        points = [*track.points, *[track.points[-1]] * (FALLING + 6 - len(track.points))]
        (x0, y0), (x1, y1) = points[0], points[4]
        force = min(1.0, (abs(x1 - x0) + abs(y1 - y0)) / 130)
        tilt, end = 78 + number * 7 % 22 + 180 * (force > 0.75), points[-1][0]
        # One that stops by a side board must lie along the floor, and not through the board.
        inwards = (1 if end < 0 else -1) * (1 if tilt < 180 else -1)
        turn = tilt * (inwards if abs(end) > self.alley.half_width - TALL else 1 if x1 > x0 else -1)
        frames, poses = FALLING + round(5 * force), []
        for frame, point in enumerate(points):
            pose, t = self.pose(point), min(1.0, frame / frames)
            leap = (70 * force * sin(pi * t) + 14 * t) * pose.scale
            poses.append(pose._replace(y=round(pose.y - leap, 1), angle=round(turn * t)))
        return tuple(poses)

    def ball(self, pose: Pose, spin: Motion | None = None, **look: Any) -> Group:
        radius = self.alley.ball_radius
        parts: list[Drawn] = [
            oval(0, 0, 2.5 * radius, 0.7 * radius, fill="url(#soft-shadow)"),
            Sprite("werheg-ball", 0, -radius, 2 * radius, 2 * radius, LIVERIES[self.seat], motion=spin),
            disc(0, -radius, radius, fill="url(#sphere)"),
        ]
        return Group(parts, pose.x, pose.y, scale=pose.scale, opacity=pose.opacity, **look)

    def scattering(self, ball: Ball) -> list[Drawn]:
        way, *tracks = film(ball.shot, ball.rest) if ball.shot else self.imagined(ball)
        moving = self.match.showing == "roll"
        struck = reversed(list(zip(ball.stood, tracks, strict=True)))
        things: list[Drawn] = [
            self.herzen(number, track if number in ball.toppled else None, moving) for number, track in struck
        ]
        if way and moving:
            poses = tuple(map(self.pose, way.points))
            up = -self.alley.ball_radius
            spin = Motion((Pose(0, up), Pose(0, up, 720)), way.seconds, way.delay)
            motion = Motion(poses, way.seconds, way.delay)
            things.append(self.ball(poses[-1], spin, key=f"ball {self.throw}", motion=motion))
        if not ball.shot:
            face = die(
                None,
                20,
                self.size(90, 380),
                self.start - 30,
                self.size(60, 100),
                effect="tumble",
                key=f"die {self.throw}",
            )
            face.parts = [*face.parts, Label(str(len(ball.toppled)), 0, 5, 34, BLACK, bold=True)]
            face.name = f"{who(ball.seat)}'s die, showing {len(ball.toppled)}"
            things.append(face)
        return things

    def imagined(self, ball: Ball) -> list[Track | None]:
        """A die leaves nothing to film, so the ball runs straight and the fallen fly aside."""
        alley, stride = self.alley, 36
        places = [alley.places[number] for number in ball.toppled]
        x, y = places[0] if places else (alley.half_width - alley.ball_radius, -DISTANCE)
        way = tuple((x * min(1, far / -y), -far) for far in range(0, alley.length + 200, stride))
        tracks: list[Track | None] = [Track(way, DIE_FIRST)]
        for number in ball.stood:
            a, b = alley.places[number]
            aside = max(
                -alley.half_width + 30, min(alley.half_width - 30, a + (a - x) / 2 + number * 37 % 90 - 45)
            )
            eased = [1 - (1 - frame / 12) ** 2 for frame in range(13)]
            points = tuple((a + (aside - a) * t, b - (60 + number * 53 % 130) * t) for t in eased)
            tracks.append(Track(points, DIE_FIRST + FRAME * (abs(a - x) / 2 - b - 50) / stride))
        return tracks

    def aim(self) -> Aim:
        """The arrow points where each line would meet the front row, as that is drawn."""
        grid, (x, y, _, scale, _) = self.game.grid, self.pose((0, 0))
        start = (x, y - self.alley.ball_radius * scale)
        ends = [self.pose((DISTANCE * tan(radians(notch * grid.step)), -DISTANCE)) for notch in grid.lines]
        angles = [
            (line_name(notch), degrees(atan2(end.x - x, start[1] - end.y)))
            for notch, end in zip(grid.lines, ends, strict=True)
        ]
        name = "Aim. Left and right turn, up and down set the strength, Enter rolls"
        strengths = list(map(str, grid.strengths))
        return Aim(
            self.x,
            self.y,
            self.width,
            self.height,
            start,
            angles,
            strengths,
            self.size(125, 170),
            key="aim",
            name=name,
        )
