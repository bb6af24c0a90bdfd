"""The play in the ring: stones at rest and rolling, and the aim."""

from math import hypot

from fabletop.core import View, who
from fabletop.games.gobstones import ring
from fabletop.games.gobstones.courtyard import GOO, HOUSES, turned
from fabletop.games.gobstones.pupils import Pupils
from fabletop.games.gobstones.ring import Stone
from fabletop.games.gobstones.rules import Snap, Yard, lies_nearest
from fabletop.kit.discs import PIT, Track, film
from fabletop.kit.shots import line_name
from fabletop.scene import Aim, Badge, Desk, Drawn, Group, Motion, Point, Pose, Scene, Spot, disc, line

FADING = 110
"""How far beyond the chalk a stone rolls before it is lost to sight."""


def draw(view: View[Yard], desk: Desk) -> Scene:
    return Ring(view, desk).scene()


class Ring(Pupils):
    def scene(self) -> Scene:
        yard, snap = self.yard, self.yard.last
        things = [self.ground(), *self.stains(), *self.chalked(), *self.pit(), *self.pupil(0), *self.pupil(1)]
        if snap and yard.showing == "roll":
            things += self.rolling(snap)
        else:
            things += [*self.traces(), *map(self.lying, yard.stones), *self.waiting()]
        things += [*self.tray(0), *self.tray(1)]
        if snap and yard.showing == "squirt":
            things += [thing for seat in snap.squirted for thing in self.squirt(snap, seat)]
        if self.view.seat is not None and not self.view.outcome:
            things.append(self.aim())
        badges = [Badge(self.score(seat), "", f"marble-{seat}", HOUSES[seat]) for seat in (0, 1)]
        return Scene(self.width, self.height, things, self.prompt(), badges=badges)

    def prompt(self) -> str:
        if not self.view.moves:
            return ""
        goal = {
            "classic": "knock stones out",
            "standard": "knock out their stones",
            "jack-stone": "stop by the jack",
        }
        return f"Your shot: pull back and let go to {goal.get(self.variant, 'stop by the pit, not in it')}."

    def lying(self, stone: Stone) -> Group:
        whose = "A stone" if stone.owner is None else f"{who(stone.owner)}'s stone"
        whose = "The jack" if stone.owner is None and not self.game.knocking else whose
        towards = line_name(round(ring.off_line(self.ahead, stone.place) / self.game.grid.step))
        where = f"{whose}, on line {towards}, {ring.RING - stone.distance:.0f} inside the chalk"
        radius = ring.radius_of(stone, self.variant) * self.zoom
        return self.marble(stone, self.at(stone.place), radius, name=where, about=self.about(stone))

    def about(self, stone: Stone) -> str:
        if self.game.knocking:
            gainer = "whoever shot" if stone.owner is None else who(1 - stone.owner)
            return f"Knocked beyond the chalk, it is a point for {gainer}."
        if stone.owner is None:
            return "The jack: lie nearest to it, to win. Knock it out of the ring and you lose."
        return f"{who(stone.owner)} wins if it ends nearest to the {self.game.heart}. Shots can move it."

    def shooter(self, place: tuple[int, int]) -> tuple[Stone, float]:
        radius = ring.SHOOTER_RADIUS if self.game.knocking else ring.RADIUS
        number = 100 * self.game.knocking + 1 + sum(self.yard.shots)
        return Stone(number, self.yard.seat, place), radius * self.zoom

    def waiting(self) -> list[Drawn]:
        if self.view.outcome or self.yard.showing == "squirt":
            return []
        stone, radius = self.shooter(ring.mark(self.ahead))
        shooter = self.marble(stone, self.at(stone.place), radius, origin=self.face(self.yard.seat))
        shooter.name = f"{who(self.yard.seat)}'s shooter"
        shooter.about = "Press anywhere, pull back and let go to shoot it. A hard shot strays more."
        return [shooter]

    def pit(self) -> list[Drawn]:
        side, about = (
            2 * ring.PIT_RADIUS * self.zoom,
            "Lie nearest to it, to win. A stone that falls in is lost.",
        )
        return [Spot(*self.at(PIT), side, side, name="The pit", about=about)] * (self.variant == "snake-pit")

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
            turns = tuple(Pose(0, 0, turned(point)) for point in (*track.points[:-1:4], track.points[-1]))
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

    def aim(self) -> Aim:
        """It stays through the other's turn, so that it keeps the keyboard's focus."""
        grid, facing = self.game.grid, self.ahead - 180 * self.viewer
        return Aim(
            self.x,
            self.y,
            self.width,
            self.height,
            self.at(ring.mark(self.ahead)),
            [(line_name(notch), facing + notch * grid.step) for notch in grid.lines],
            list(map(str, grid.strengths)),
            self.size(150, 240),
            key="aim",
            name="Aim. Left and right turn, up and down set the strength, Enter shoots",
        )


def _seen(place: Point) -> float:
    return max(0.0, min(1.0, (ring.RING + FADING - hypot(*place)) / 40))


def _in_sight(track: Track) -> Track:
    gone = next((frame for frame, point in enumerate(track.points) if frame and not _seen(point)), None)
    return track if gone is None else track._replace(points=track.points[: gone + 1])


def _sinking(poses: list[Pose]) -> list[Pose]:
    last = poses[-1]
    return [*poses[:-1], *(last._replace(scale=last.scale * t / 8, opacity=t / 8) for t in range(7, -1, -1))]
