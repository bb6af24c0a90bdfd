"""An alley down the middle of the tavern, seen from behind the ball, and the Herzenz that stand on it."""

from math import pi, sin
from typing import Any

from fabletop.core import View
from fabletop.games.werheg.alley import BEHIND
from fabletop.games.werheg.rules import Match, Werheg
from fabletop.kit.discs import FRAME, Track
from fabletop.kit.tavern import BLACK, GOLD, LIVERIES, Tavern
from fabletop.scene import Desk, Drawn, Group, Motion, Point, Pose, Shape, Sprite, Tone, disc, line, oval

EYE = 1700
"""How far behind the ball the viewer stands."""
NEAR = 150
"""How much of the alley lies on the viewer's side of the ball."""
LORDS = ("king", "bishop", "knight")
ROBES = (Tone("#1c1712", "#000000", GOLD), Tone("#a32a24", "#4d0f0c", GOLD), Tone("#2d5c96", "#122a4a", GOLD))
HEIGHT = 120
"""A Herzen's height."""
FALLING = 9
"""Frames."""


class Lane(Tavern):
    def __init__(self, view: View[Match], desk: Desk) -> None:
        super().__init__(view, desk)
        assert isinstance(view.game, Werheg)
        self.game, self.match, self.alley = view.game, view.sight, view.game.alley
        self.wall, self.start = self.size(165, 280), self.size(440, 590)
        self.zoom = self.size(178, 300) / self.alley.half_width
        match = self.match
        self.seat = match.waiting[0] if match.waiting else self.game.leaders(match)[0]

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
        turn = tilt * (inwards if abs(end) > self.alley.half_width - HEIGHT else 1 if x1 > x0 else -1)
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
