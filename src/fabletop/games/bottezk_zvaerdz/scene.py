"""The bowl on a tavern table: the countdown, the cry, the clash, and tops knocked down or flung out."""

from math import copysign, cos, pi, radians, sin
from typing import cast

from fabletop.core import View, who
from fabletop.games.bottezk_zvaerdz.rules import CRY, Arena, BottezkZvaerdz, champion
from fabletop.kit.dice import die
from fabletop.kit.layout import abreast
from fabletop.kit.tavern import BLACK, EMBER, GOLD, LIVERIES, Tavern, badge, flash, halo
from fabletop.scene import (
    Button,
    Desk,
    Drawn,
    Group,
    Label,
    Motion,
    Point,
    Pose,
    Scene,
    Sprite,
    around,
    disc,
    oval,
)

TOPS = ("top-disc", "top-onion", "top-crown", "top-star")
CLASH_SECONDS, CLASHES, FRAMES = 2.1, 3, 36
BEAT = 0.4
"""Seconds to each number of the countdown."""
RIM, SLOPE, OUTSIDE = 0.93, 0.68, 1.2
"""In radii of the bowl."""
# Seen from the side, a top shows its spin by a glint that sweeps across it again and again.
GLINT = Motion((Pose(-36, -52, 0, 0.6, 0), Pose(0, -46), Pose(36, -52, 0, 0.6, 0)) * 14, 2.8)
WHIRL = Motion((Pose(0, -50, -5, 0.92, 0.4), Pose(0, -50, 5, 1.08)) * 14, 2.8)


def draw(view: View[Arena], desk: Desk) -> Scene:
    return Bowl(view, desk).scene()


class Bowl(Tavern):
    def __init__(self, view: View[Arena], desk: Desk) -> None:
        super().__init__(view, desk)
        self.game, self.arena = cast(BottezkZvaerdz, view.game), view.sight
        self.fates = self.game.fates(self.arena.rolls)
        self.middle = self.x, self.row_top - self.size(185, 290)
        self.radii = self.size(136, 360), self.size(104, 178)
        self.zoom = self.size(0.72, 1.45) * (1 if self.players <= 4 else 0.8)
        self.huddle = self.zoom * (38 + 7 * self.players) / self.radii[0]
        """How near the middle the tops come before they touch."""

    def scene(self) -> Scene:
        arena, (across, down), seats = self.arena, self.radii, range(self.players)
        tops = [self.top(seat) for seat in seats]
        things: list[Drawn] = [
            *self.room(self.middle[1] - down * self.size(0.9, 0.72)),
            Sprite("bowl", *self.middle, 2.4 * across, 3.2 * down),
            *(halo(it.x, it.y, 190 * self.zoom) for it in tops if it.choice and self.view.moves),
            *sorted(tops, key=lambda it: it.y),
            *self.flourish(),
            *self.dice(),
            *map(self.seat, seats),
        ]
        prompt = "Touch your top to let it rip: the highest roll wins." if self.view.moves else ""
        scene = Scene(self.width, self.height, things, prompt, [Button(CRY, "roll", primary=True)])
        scene.badges = [badge(seat, str(arena.scores[seat])) for seat in seats]
        return scene

    def seat(self, seat: int) -> Group:
        """A plate that fills with the seat's colour as it nears the target."""
        score, target = self.arena.scores[seat], self.game.options.target
        return self.plate(seat, self.row()[seat], f"{score} of {target}", full=min(1, score / target))

    def at(self, seat: int, radius: float, turned: float = 0) -> Point:
        """A point on the seat's own spoke of the bowl, whose floor dips towards the middle."""
        across, down = self.radii
        bearing = 75 + (seat - self.viewer) * 360 / self.players + turned
        x, y = around(*self.middle, across * radius, down * radius, bearing)
        return x, y + down * 0.2 * (1 - radius * radius)

    def top(self, seat: int) -> Group:
        arena = self.arena
        if arena.moment == "clash":
            return self.figure(seat, "clashing", self.clash(seat), spinning=True)
        if seat not in arena.winding:
            wound = self.figure(seat, "wound and ready", [self.pose(self.at(seat, RIM))], cord=True)
            wound.effect = "float"
            return wound
        if not arena.rolls:
            return self.figure(seat, "waiting to be wound", [self.pose(self.at(seat, 0.5), 52)])
        if self.fates[seat] == "out":
            return self.figure(seat, "knocked out", self.flung(seat))
        if self.fates[seat] == "down":
            return self.figure(seat, "knocked down", self.toppled(seat))
        end = 0.45 if champion(arena.rolls) is None else 0
        way = [self.pose(self.at(seat, self.huddle + (end - self.huddle) * n / 4, 40 * n)) for n in range(5)]
        return self.figure(seat, "still spinning", way, spinning=True)

    def pose(self, point: Point, angle: float = 0) -> Pose:
        return Pose(*point, angle, self.zoom)

    def figure(
        self, seat: int, state: str, way: list[Pose], spinning: bool = False, cord: bool = False
    ) -> Group:
        """A top that stands on its point at the end of its way."""
        rest = way[-1]
        shadow = (0, 0, 84, 26) if spinning or cord else (0, -45, 130, 130)
        parts: list[Drawn] = [
            oval(*shadow, fill="url(#soft-shadow)"),
            Sprite(TOPS[seat % len(TOPS)], 0, -50, 130, 130, LIVERIES[seat]),
        ]
        if spinning:
            parts += [
                Sprite("top-glint", 0, -46, 30, 44, opacity=0, motion=GLINT),
                Sprite("top-whirl", 0, -50, 170, 130, motion=WHIRL),
            ]
        if cord:
            parts.append(Sprite("top-cord", 0, -50, 130, 130))
        # Its middle is the group's, so that it tumbles and is touched about its body.
        body = Group(parts, 0, 45)
        poses = tuple(it._replace(y=it.y - self.zoom * (18 + 27 * abs(cos(radians(it.angle))))) for it in way)
        thing = Group([body], *poses[-1][:2], 120, 120, angle=rest.angle, scale=self.zoom, key=f"top {seat}")
        thing.name, thing.effect = f"{who(seat)}'s top, {state}", "sway" if spinning else None
        options = self.game.options
        thing.about = (
            f"The highest roll scores {options.knockdown} for each top that it knocks down, "
            f"and {options.knockout} for one that it beats by more than {options.gap}."
        )
        if len(way) > 1:
            thing.motion = Motion(poses, CLASH_SECONDS if self.arena.moment == "clash" else 1.0)
        if seat == self.view.seat:
            thing.choice, thing.mark = "roll", "none"
        return thing

    def clash(self, seat: int) -> list[Pose]:
        """Twice round the bowl, meeting the others and rebounding. The weaker a top, the more it reels."""
        weakness, poses = 1 - self.arena.rolls[seat] / self.game.options.die, []
        for frame in range(FRAMES + 1):
            t = frame / FRAMES
            apart = abs(cos(pi * (CLASHES - 0.5) * t)) * (1 - 0.45 * t)
            point = self.at(seat, self.huddle + (RIM - self.huddle) * apart, 720 * t)
            poses.append(self.pose(point, (6 + 22 * weakness * t) * sin(frame * 1.3 + seat)))
        return poses

    def toppled(self, seat: int) -> list[Pose]:
        side = 1 if self.at(seat, 1)[0] > self.x else -1
        tilts = (0, 22, -26, 38, -30, 60, 84, 66, 76, 72)
        radii = (SLOPE - (SLOPE - self.huddle) * 0.55**n for n in range(len(tilts)))
        return [self.pose(self.at(seat, it), side * tilt) for it, tilt in zip(radii, tilts, strict=True)]

    def flung(self, seat: int) -> list[Pose]:
        """Over the rim, end over end, to bounce on the table."""
        (x, y), (rim, level), (across, down) = self.at(seat, self.huddle), self.at(seat, 1), self.radii
        # Always to one side, since the wall is close behind the bowl and the dice are before it.
        far = self.x + copysign(OUTSIDE * across, rim - self.x)
        low = self.middle[1] + 0.35 * down + 0.7 * (level - self.middle[1])
        lifts = (0, 0.55, 0.88, 1, 0.88, 0.55, 0, 0.16, 0.16, 0)
        shares = (0, 0.16, 0.32, 0.48, 0.63, 0.78, 0.92, 0.95, 0.98, 1)
        turns = 640 if far > x else -640
        return [
            self.pose((x + (far - x) * t, y + (low - y) * t - lift * down), turns * t)
            for lift, t in zip(lifts, shares, strict=True)
        ]

    def flourish(self) -> list[Drawn]:
        arena, (x, y), high = self.arena, self.middle, self.size(44, 80)
        if arena.moment == "count":
            late = Motion((Pose(x, y, -6, 0.2, 0), Pose(x, y, 2, 1.5), Pose(x, y, 0, 1.3)), 0.3, 3 * BEAT)
            cry = self.cry(CRY, x, y, key="cry", scale=1.3, effect=None, motion=late)
            return [*(self.count(number) for number in (3, 2, 1)), cry]
        if arena.moment == "clash":
            times = [CLASH_SECONDS * (n + 0.5) / (CLASHES - 0.5) - 0.12 for n in range(CLASHES)]
            return [
                flash(x, y - 10, self.zoom * (130 + 40 * n), it, f"spark {n}") for n, it in enumerate(times)
            ]
        if not arena.rolls:
            return []
        if self.view.outcome:
            return self.acclaim(x, high)
        winner = champion(arena.rolls)
        if winner is None:
            return [self.cry("A tie! Spin again", x, high, key="verdict")]
        out = "out" in self.fates
        words = f"{'Knock-out' if out else 'Knock-down'}! {who(winner)} +{self.game.points(arena.rolls)}"
        return [self.cry(words, x, high, EMBER if out else GOLD, key="verdict")]

    def count(self, number: int) -> Group:
        (x, y), size = self.middle, self.size(70, 130)
        parts: list[Drawn] = [
            disc(0, 0, 0.68 * size, fill=BLACK, stroke=GOLD, weight=4),
            Label(str(number), 0, 0, size, GOLD, bold=True),
        ]
        swell = (Pose(x, y, 0, 1.7, 0), Pose(x, y), Pose(x, y), Pose(x, y, 0, 0.95), Pose(x, y, 0, 0.7, 0))
        return Group(
            parts, x, y, opacity=0, key=f"count {number}", motion=Motion(swell, BEAT, BEAT * (3 - number))
        )

    def dice(self) -> list[Drawn]:
        arena, things = self.arena, list[Drawn]()
        if arena.moment == "count":
            return things
        size, one_row = self.size(54 if self.players <= 6 else 47, 88), len({y for _, y in self.row()}) == 1
        for seat, roll in enumerate(arena.rolls):
            x = self.row()[seat][0] if one_row else self.x + 0.95 * size * abreast(seat, self.players)
            thing = die(roll, self.game.options.die, x, self.row_top - 0.5 * size, size, LIVERIES[seat])
            thing.key, thing.effect = f"die {seat} {arena.throws}", "tumble"
            thing.name = f"{who(seat)} rolled {roll}"
            thing.about = "How strongly this top spun. The highest roll wins the round."
            things.append(thing)
        return things
