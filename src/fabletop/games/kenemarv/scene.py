"""Two drinkers face to face before the hearth: the cups are raised on their chain, and drained or spilled."""

from typing import Any, cast

from fabletop.core import View, counted, who
from fabletop.games.kenemarv import drinkers
from fabletop.games.kenemarv.drinkers import Stance
from fabletop.games.kenemarv.rules import PAIR, Cups, Kenemarv, odds
from fabletop.kit.dice import die
from fabletop.kit.tavern import BLACK, CREAM, EMBER, GOLD, LIVERIES, Tavern, badge
from fabletop.scene import (
    Button,
    Desk,
    Drawn,
    Group,
    Label,
    Motion,
    Pose,
    Scene,
    Sprite,
    Tone,
    box,
    disc,
    line,
    oval,
)

FIGURES = ("lady", "lord")
SIDES = (-1, 1)
WINE = "#8f1630"
DROPS = 7


def draw(view: View[Cups], desk: Desk) -> Scene:
    return Pledge(view, desk).scene()


def chance_in_words(chance: float) -> str:
    """A percentage that is never rounded up to certainty, or one in so many where that would say more."""
    if chance in (0, 1):
        return "certain" if chance else "none"
    if chance >= 0.01:
        return f"{min(chance, 0.999):.1%}"
    many = 1 / chance
    if many >= 1e12:
        return "1 in trillions"
    if many >= 1e6:
        return f"1 in {many / 1e9:.3g} billion" if many >= 999.5e6 else f"1 in {many / 1e6:.3g} million"
    return f"1 in {many:,.0f}"


class Pledge(Tavern):
    def __init__(self, view: View[Cups], desk: Desk) -> None:
        super().__init__(view, desk)
        self.game, self.cups = cast(Kenemarv, view.game), view.sight
        self.options = self.game.options
        self.horizon, self.zoom = self.size(236, 410), self.size(0.52, 1.06)
        self.drained = self.cups.sips == self.options.sips

    def scene(self) -> Scene:
        cups, spare = self.cups, self.options.spills - self.cups.spills
        things: list[Drawn] = [
            *self.room(self.horizon, centred=True),
            *self.stains(),
            *(self.drinker(seat) for seat in PAIR),
            *self.chain(),
            *(part for seat in PAIR for part in (*self.arm(seat), self.cup(seat))),
            *self.flourish(),
            self.tally(),
            *self.plaques(),
            *(self.die(seat) for seat in PAIR),
            *self.plates(
                ["has rolled" if cups.waiting and seat not in cups.waiting else "" for seat in PAIR]
            ),
        ]
        prompt = f"Roll for sip {cups.sips + 1}: {self.need()}." if self.view.moves else ""
        scene = Scene(
            self.width, self.height, things, prompt, [Button("Roll and drink", "roll", primary=True)]
        )
        scene.badges = [
            badge(seat, note=f"{counted(spare, 'try', 'tries')} left" * (not self.drained)) for seat in PAIR
        ]
        return scene

    def need(self) -> str:
        target, dice = self.game.target(self.cups), len(self.cups.waiting)
        short = target - self.cups.total
        if short <= dice:
            return f"any roll will reach {target}"
        return f"you need {short} {'between you' if dice == 2 else 'or more'} to reach {target}"

    def stance(self, seat: int) -> Stance:
        if self.drained:
            return "toast"
        if self.cups.moment != "rest":
            return self.cups.moment
        return "rest" if seat in self.cups.waiting else "ready"

    def staged(self, pose: Pose) -> Pose:
        x, y, zoom = self.x + pose.x * self.zoom, self.horizon + pose.y * self.zoom, self.zoom
        return pose._replace(x=x, y=y, scale=pose.scale * zoom)

    def sprite(
        self, art: str, pose: Pose, w: float, h: float, tone: Tone | None = None, **look: Any
    ) -> Sprite:
        x, y, angle, scale, opacity = self.staged(pose)
        return Sprite(art, x, y, w, h, tone, angle=angle, scale=scale, opacity=opacity, **look)

    def drinker(self, seat: int) -> Group:
        mood = {"raised": "sipping", "spilt": "aghast"}.get(self.stance(seat), "merry")
        face = f"{mood}-{'right' if SIDES[seat] > 0 else 'left'}"
        parts = [Sprite(FIGURES[seat], 0, 0, 220, 380, LIVERIES[seat]), Sprite(face, 0, 0, 220, 380)]
        x, y, *_ = self.staged(Pose(SIDES[seat] * 270, -190))
        return Group(parts, x, y, scale=self.zoom, key=f"drinker {seat}")

    def arm(self, seat: int) -> list[Drawn]:
        bones = zip(("sleeve", "cuff"), drinkers.arm(self.stance(seat), SIDES[seat]), strict=True)
        return [self.sprite(art, pose, 80, 190, LIVERIES[seat], key=f"{art} {seat}") for art, pose in bones]

    def chain(self) -> list[Drawn]:
        links = list(enumerate(drinkers.chain(self.stance(0), self.stance(1))))
        # The links that are seen edge on lie over their neighbours.
        links.sort(key=lambda it: it[0] % 2)
        return [self.sprite("link-edge" if n % 2 else "link", at, 20, 30, key=f"link {n}") for n, at in links]

    def cup(self, seat: int) -> Group:
        stance, side = self.stance(seat), SIDES[seat]
        full = 0 if stance == "spilt" else 1 - self.cups.sips / self.options.sips
        parts: list[Drawn] = [Sprite("cup", 0, -35, 120, 180)]
        if full:
            parts.append(oval(0, -97 - 7 * full, 44 + 40 * full, 7 + 13 * full, fill=WINE, stroke="#d8506a"))
        parts.append(Sprite(f"hand-{'right' if side > 0 else 'left'}", 0, 0, 80, 60))
        pose = self.staged(drinkers.mirrored(drinkers.GRIPS[stance], side))
        thing = Group(parts, pose.x, pose.y, 110, 200, angle=pose.angle, scale=self.zoom, key=f"cup {seat}")
        thing.name = f"{who(seat)}'s cup, {full:.0%} full"
        thing.about = "Chained to the other cup: a sip goes down for both of you, or spills for both."
        thing.effect = "shake" if stance == "spilt" else "sway" if stance == "raised" else None
        if seat == self.view.seat:
            thing.choice, thing.mark = "roll", "none"
        return thing

    def stains(self) -> list[Drawn]:
        """Each spill leaves its mark, and the newest spreads as it is poured."""
        things: list[Drawn] = []
        for spill in range(self.cups.spills):
            fresh = spill == self.cups.spills - 1 and self.cups.moment == "spilt"
            pose = (
                Pose(0, 44)
                if fresh
                else Pose((spill * 137 + 90) % 420 - 210, 30 + spill * 23 % 40, 0, 0.4, 0.6)
            )
            thing = self.sprite("puddle", pose, 380, 110, key=f"{'puddle' if fresh else 'stain'} {spill}")
            if fresh:
                thing.motion = Motion(
                    tuple(self.staged(pose._replace(scale=it)) for it in (0, 0.55, 0.85, 1)), 1.1, 0.5
                )
            things.append(thing)
        return things

    def flourish(self) -> list[Drawn]:
        if self.drained:
            return [self.cry("Kenemarv!", self.x, self.horizon + self.size(26, 46), key="cry")]
        if self.cups.moment != "spilt":
            return []
        return [
            *(it for side in SIDES for it in self.pouring(side)),
            self.cry("Spilled!", self.x, self.size(34, 56), EMBER, key="cry"),
        ]

    def pouring(self, side: int) -> list[Drawn]:
        x, y = drinkers.on_cup("spilt", side, drinkers.LIP)
        fall = Pose(x - side * 6, (y + 44) / 2)
        stream = self.sprite("stream", fall, 44, 44 - y, key=f"stream {side}", delay=0.3)
        things: list[Drawn] = [stream]
        for drop in range(DROPS):
            reach, height = side * (34 * drop - 70), 50 + drop * 37 % 70
            shares = (n / 6 for n in range(7))
            way = [
                Pose(fall.x + reach * t, 40 + 24 * t - 4 * height * t * (1 - t), 0, 1, float(0 < t < 1))
                for t in shares
            ]
            splash = Motion(tuple(map(self.staged, way)) * 2, 1.3, 0.4 + 0.05 * drop)
            things.append(self.sprite("drop", way[-1], 18, 24, key=f"drop {side} {drop}", motion=splash))
        return things

    def tally(self) -> Group:
        """The targets along a bar, and how far along it the total has come."""
        cups, sips, step = self.cups, self.options.sips, self.options.step
        w, size = self.size(366, 760), self.size(13, 20)
        span = w - 2.8 * size
        reach = min(1, cups.total / (sips * step))
        parts: list[Drawn] = [
            box(0, 0, w, 3.7 * size, 8, fill=BLACK, stroke="#b88a2c", weight=2),
            line([(-span / 2, -0.6 * size), (span / 2, -0.6 * size)], stroke="#3a2a18", weight=size / 2),
            line(
                [(-span / 2, -0.6 * size), (span * (reach - 0.5), -0.6 * size)],
                stroke="#d03a58",
                weight=size / 2,
            ),
        ]
        for sip in range(sips):
            x, done = span * ((sip + 1) / sips - 0.5), sip < cups.sips
            colour = GOLD if done else CREAM if sip == cups.sips else "#a08a66"
            rim = GOLD if sip <= cups.sips else "#6b5222"
            parts += [
                disc(x, -0.6 * size, 0.95 * size, fill=WINE if done else BLACK, stroke=rim, weight=1.5),
                Sprite("cup", x, -0.65 * size, size, 1.5 * size, opacity=1 if sip <= cups.sips else 0.4),
                Label(str(step * (sip + 1)), x, 1.05 * size, size, colour, bold=sip == cups.sips),
            ]
        name = f"{cups.sips} of {counted(sips, 'sip')} drunk"
        about = "Each cup is a sip, with the total that it needs. The wine shows your total so far."
        return Group(parts, self.x, self.size(312, 534), w, 3 * size, key="tally", name=name, about=about)

    def plaques(self) -> list[Drawn]:
        cups, options = self.cups, self.options
        chance = odds(options, cups.sips, cups.total, len(cups.waiting))
        y, w, aside = self.size(384, 646), self.size(178, 250), self.size(94, 385)
        total = "drained" if self.drained else f"total {cups.total}"
        sip = "Both cups" if self.drained else f"Sip {cups.sips + 1} needs {self.game.target(cups)}"
        spills, usual = f"{cups.spills} of {counted(options.spills, 'spill')}", chance_in_words(odds(options))
        now = ("Chance to finish", chance_in_words(chance), f"{usual} from full")
        hope = ("From full cups", usual, "of attempts succeed") if self.drained else now
        return [
            self.plaque(sip, total, spills, self.x - aside, y, w, key="total"),
            self.plaque(*hope, self.x + aside, y, w),
        ]

    def die(self, seat: int) -> Group:
        cups, sides, x = self.cups, self.options.sides, self.row()[seat][0]
        thrown, face = cups.throws[seat], cups.faces[seat]
        thing = die(
            face or None, sides, x, self.row_top - self.size(42, 52), self.size(62, 88), LIVERIES[seat]
        )
        if not face:
            thing.parts = [*thing.parts, Sprite("tavern-crow", 0, -2, 62, 62, Tone(BLACK, BLACK, GOLD))]
        thing.about = "You each roll once for a sip, and both rolls are added to the total."
        thing.key, thing.effect = f"die {seat} {thrown}", "tumble" if thrown else None
        thing.name = f"{who(seat)}'s d{sides}" + f", showing {face}" * bool(face)
        if seat == self.view.seat:
            thing.choice, thing.mark = "roll", "glow"
        return thing
