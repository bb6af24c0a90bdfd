"""The play on the alley: who is up, the aim, and the ball as it scatters the Herzenz."""

from math import atan2, degrees, radians, tan

from fabletop.core import View, counted, who
from fabletop.games.werheg.alley import DISTANCE
from fabletop.games.werheg.lane import HEIGHT, Lane
from fabletop.games.werheg.rules import Ball, Match
from fabletop.games.werheg.sheet import full_sheet, slate
from fabletop.kit.dice import die
from fabletop.kit.discs import FRAME, Track, film
from fabletop.kit.shots import line_name
from fabletop.kit.tavern import BLACK, CREAM, badge
from fabletop.scene import Aim, Button, Desk, Drawn, Group, Label, Motion, Pose, Scene, Spot, box, disc

DIE_FIRST = 0.6
"""Seconds for which a die tumbles before its ball is rolled."""


def draw(view: View[Match], desk: Desk) -> Scene:
    return Bowling(view, desk).scene()


class Bowling(Lane):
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
        w, h = 2 * self.alley.half_width * front.scale, 1.5 * HEIGHT * front.scale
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
