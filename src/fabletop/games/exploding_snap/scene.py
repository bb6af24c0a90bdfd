"""A common-room table, a little singed, with the players' wands along the near edge."""

from dataclasses import replace
from math import atan2, ceil, degrees
from typing import Any

from fabletop.core import View, counted, who
from fabletop.games.exploding_snap import races
from fabletop.games.exploding_snap.blasts import explosion, face_up, flung, snatched
from fabletop.games.exploding_snap.table import PICTURES, SnapOptions, Table, Tap
from fabletop.kit.card_table import CardTable, card, slip
from fabletop.scene import (
    Badge,
    Button,
    Desk,
    Drawn,
    Group,
    Label,
    Motion,
    Point,
    Pose,
    Scene,
    Spot,
    Sprite,
    around,
    box,
    disc,
)

CLOTH, GOLD, EMBER, PALE = "#5a1622", "#ffcf5c", "#ff8a5c", "#d9cdb8"
VERDICTS = {"quickest": GOLD, "slower": PALE, "false": EMBER}
PROMPTS = {
    "classical": "Tap the cards as soon as two of them match.",
    "bavarian": "Tap the card in the ring that matches the one in the middle.",
    "patience": "Find the pairs before their fuses burn down.",
}
BACK = Sprite("snap-back", 0, 0, 100, 140)


def draw(view: View[Table], desk: Desk) -> Scene:
    return Parlour(view, desk).scene()


class Parlour(CardTable):
    def __init__(self, view: View[Table], desk: Desk) -> None:
        super().__init__(view, desk)
        self.view, self.table, self.players = view, view.sight, view.game.players
        self.options: SnapOptions = view.game.options
        self.racing = self.table.stage == "race" and bool(view.moves)
        self.across = ceil(self.players / 2) if self.tall and self.players > 3 else self.players
        self.plate_w = min(self.size(150, 220), (self.width - self.size(24, 90)) / self.across - 6)
        self.plate_h = self.size(40, 62)
        self.top = self.size(34, 70)
        self.floor = self.height - self.size(16, 44) - ceil(self.players / self.across) * (self.plate_h + 4)
        self.middle = (self.top + self.floor - self.size(6, 16)) / 2
        self.poses, self.card_w, self.deck = self.layout()

    def scene(self) -> Scene:
        table, variant = self.table, self.options.variant
        lying = {"classical": self.piles, "bavarian": self.ring, "patience": self.spread}[variant]
        things = [
            Group(self.room(), 0, 0, key="room"),
            Label(
                self.progress(),
                self.x,
                self.size(26, 54),
                self.size(13, 21),
                GOLD,
                italic=True,
                key="progress",
            ),
            *map(self.plate, range(self.players)),
            *lying(),
            *self.result(),
        ]
        buttons = [Button("Ready", "ready", primary=True)]
        if variant == "classical" and table.stage in ("race", "pause") and self.view.seat is not None:
            buttons.append(Button("Snap!", move="tap {ms}" if self.racing else None, primary=self.racing))
        badges = [Badge(str(score)) for score in table.scores]
        return Scene(self.width, self.height, things, self.prompt(), buttons, badges=badges)

    def prompt(self) -> str:
        table, view = self.table, self.view
        if view.outcome or (table.stage in ("ready", "try") and not view.moves):
            return ""
        if table.stage == "try":
            return f"Your turn: turn over {'its twin' if table.up else 'a card'}."
        return PROMPTS[self.options.variant] + " Ready?" * (table.stage == "ready")

    def progress(self) -> str:
        table, options = self.table, self.options
        left = {
            "classical": f"{counted(len(table.deck), 'card')} to come",
            "bavarian": f"Ring {max(1, table.round)} of {options.rounds}",
            "patience": f"{counted(sum(fuse is not None for fuse in table.fuses) // 2, 'pair')} left",
        }
        return left[options.variant] + f" · {table.exploded} exploded" * bool(table.exploded)

    def room(self) -> list[Drawn]:
        seal = min(self.width, self.floor) * 0.92
        things = [*self.furniture(CLOTH), Sprite("snap-seal", self.x, self.middle, seal, seal)]
        for n in range(min(self.table.exploded, 8)):
            at = around(self.x, self.middle, 0.36 * self.width, 0.34 * self.floor, 40 + 137 * n)
            things.append(Sprite("snap-scorch", *at, seal / 4, seal / 4, angle=50 * n, opacity=0.55))
        return things

    def layout(self) -> tuple[list[Pose], float, Pose]:
        """Where each card lies, how wide it is, and where the deck is."""
        count, high = len(self.table.cards), self.floor - self.top - self.size(14, 30)
        if self.options.variant == "bavarian":
            width = min(self.size(76, 124), high / 5) * (0.88 if count > 8 else 1)
            across, down = self.size(138, 330), high / 2 - 0.7 * width
            places = [around(self.x, self.middle, across, down, 180 + 360 * n / count) for n in range(count)]
            return [Pose(*at) for at in places], width, Pose(self.size(40, 120), self.size(52, 140), -8, 0.55)
        cells = count + (self.options.variant == "classical")
        wide = self.width - self.size(30, 120)

        def fit(columns: int) -> float:
            return min(wide / columns / 1.1, high / ceil(cells / columns) / 1.5, 215)

        columns = max(range(cells, 0, -1), key=lambda it: fit(it) * (1 if cells % it else 1.25))
        width, rows, poses = fit(columns), ceil(cells / columns), []
        for n in range(cells):
            row, column = divmod(n, columns)
            x = self.x + 1.1 * width * (column - (min(columns, cells - row * columns) - 1) / 2)
            poses.append(Pose(x, self.middle + 1.5 * width * (row - (rows - 1) / 2)))
        return poses[cells - count :], width, poses[0]._replace(angle=-4, scale=0.8)

    def seat_at(self, seat: int) -> Point:
        row, column = divmod(seat, self.across)
        beside = min(self.across, self.players - row * self.across)
        x = self.x + (self.plate_w + 6) * (column - (beside - 1) / 2)
        return x, self.floor + (self.plate_h + 4) * (row + 0.5)

    def plate(self, seat: int) -> Group:
        """In a race nobody's plate is lit, so that nothing but the cards catches the eye."""
        w, h, table = self.plate_w, self.plate_h, self.table
        lit = (
            table.seat == seat
            if table.stage == "try"
            else table.stage == "ready" and seat in self.view.to_act
        )
        parts: list[Drawn] = [
            box(0, 0, w, h, 10, fill="#170a0ce8", stroke=GOLD if lit else "#ffffff30", weight=2.5),
            Label(who(seat), -0.36 * h, -0.17 * h, 0.33 * h, w=w - 1.2 * h, bold=seat == self.view.seat),
            Sprite("snap-wand", -0.36 * h, 0.22 * h, min(2 * h, w - 1.2 * h), 0.3 * h),
            Label(
                str(table.scores[seat]).replace("-", "−"),
                w / 2 - 0.45 * h,
                0,
                0.6 * h,
                GOLD,
                0.75 * h,
                bold=True,
            ),
        ]
        return Group(parts, *self.seat_at(seat), w, h, key=f"plate {seat}")

    def stock(self) -> Group:
        layers = range(min(4, ceil(len(self.table.deck) / 4)) + (self.table.stage == "ready"))
        parts: list[Drawn] = [replace(BACK, x=-2 * n, y=-2.5 * n) for n in layers] or [_outline()]
        name = "The deck: touch it to let this card pass"
        # A tip would cover the cards in the middle of a race.
        about = (
            "The cards to come. Touch it to let a card pass early." if self.table.stage == "ready" else None
        )
        scale = self.card_w * self.deck.scale / 100
        return Group(
            parts,
            *self.deck[:2],
            100,
            140,
            scale=scale,
            key="deck",
            name=name,
            about=about,
            choice="wait",
            mark="none",
        )

    def places_marked(self) -> Group:
        return Group(
            [Group([_outline()], *it[:2], scale=self.card_w / 105) for it in self.poses], 0, 0, key="places"
        )

    def piles(self) -> list[Drawn]:
        table, things = self.table, list[Drawn]([self.places_marked()])
        for place, picture in enumerate(table.cards):
            if picture is not None:
                pose = self.askew(place)
                motion = flung(self.deck[:2], pose, self.card_w)
                things.append(face_up(picture, pose, self.card_w, key=self.key(place), motion=motion))
        if table.stage == "race":
            things += [self.smoulder(self.askew(twin.place)) for twin in races.twins(table)]
        showing = ", ".join(PICTURES[picture] for picture in table.cards if picture is not None)
        # One target for all the piles, so that it keeps the keyboard's focus from card to card.
        tapping = self.tapping("tap", f"The piles: {showing or 'empty'}")
        return [
            *things,
            Spot(self.x, self.middle, self.width - 30, self.floor - self.top, key="piles", **tapping),
            self.stock(),
        ]

    def number(self, place: int) -> int:
        """How many cards had been turned before the one that tops this pile."""
        return self.table.turned - 1 - (self.table.turned - 1 - place) % len(self.poses)

    def key(self, place: int) -> str:
        if self.options.variant == "classical":
            return f"card {self.number(place)}"
        return f"card {self.table.round} {place}"

    def askew(self, place: int) -> Pose:
        return self.poses[place]._replace(
            angle=self.number(place) * 5 % 7 - 3 if self.options.variant == "classical" else 0
        )

    def tapping(self, move: str, name: str) -> dict[str, Any]:
        return {
            "name": name,
            "mark": "none",
            "choice": move,
            "move": f"{move} {{ms}}" if self.racing else None,
        }

    def smoulder(self, pose: Pose) -> Drawn:
        """The edges catch only when most of the time has gone: it is a warning, not a hint."""
        seconds = races.time_allowed(self.table, self.options)
        glow = (pose._replace(opacity=0), pose)
        motion = Motion(glow, 0.3 * seconds, 0.75 * seconds)
        w, key = self.card_w, f"embers {self.table.beat} {pose.x} {pose.y}"
        return Sprite(
            "snap-embers", pose.x, pose.y, 1.3 * w, 1.7 * w, angle=pose.angle, motion=motion, key=key
        )

    def ring(self) -> list[Drawn]:
        table, middle = self.table, Pose(self.x, self.middle)
        things: list[Drawn] = [self.places_marked()]
        for place, picture in enumerate(table.cards):
            if picture is not None:
                letter = races.LETTERS[place]
                look = self.tapping(f"tap {letter}", f"The {PICTURES[picture]}, at {letter}")
                dealt: dict[str, Any] = {
                    "origin": self.deck[:2],
                    "delay": 0.06 * place,
                    "key": self.key(place),
                }
                things.append(face_up(picture, self.poses[place], self.card_w, **look, **dealt))
        if table.centre is not None and table.stage == "race":
            motion, name = (
                flung(self.deck[:2], middle, self.card_w),
                f"In the middle, the {PICTURES[table.centre]}",
            )
            things.append(
                face_up(table.centre, middle, self.card_w, key=self.centre_key, motion=motion, name=name)
            )
            things.append(self.smoulder(middle))
        return [*things, self.stock()]

    @property
    def centre_key(self) -> str:
        return f"centre {self.table.round} {self.table.turned}"

    def spread(self) -> list[Drawn]:
        table, things = self.table, list[Drawn]([self.places_marked()])
        for place, (picture, fuse) in enumerate(zip(table.cards, table.fuses, strict=True)):
            look: dict[str, Any] = {"key": self.key(place), "choice": f"turn {place + 1}", "mark": "lift"}
            pose = self.poses[place]
            if picture is not None and place in table.up:
                name = f"Card {place + 1}, the {PICTURES[picture]}"
                look["about"] = f"Find the other {PICTURES[picture]} to save the pair."
                things.append(face_up(picture, pose, self.card_w, name=name, effect="flip", **look))
            elif fuse:
                name = f"Card {place + 1}, with {counted(fuse, 'try', 'tries')} left"
                look["about"] = (
                    f"It explodes after {counted(fuse, 'more try', 'more tries')}, unless it is paired."
                )
                things.append(
                    card([BACK, *_fuse(fuse, self.options.tries)], pose, self.card_w, name=name, **look)
                )
            elif fuse == 0:
                look["about"] = "Turning it over for the first time lights its fuse."
                things.append(card([BACK], pose, self.card_w, name=f"Card {place + 1}, not yet seen", **look))
        return things

    def result(self) -> list[Drawn]:
        table, result, things = self.table, self.table.result, list[Drawn]()
        if result is None:
            return things
        going = [(it.picture, self.askew(it.place), self.key(it.place)) for it in result.cards]
        if table.centre is not None:
            centre = (table.centre, Pose(self.x, self.middle), self.centre_key)
            going = [centre] if result.winners else [centre, *going]
        for n, (picture, pose, key) in enumerate(going):
            if result.winners:
                things.append(snatched(picture, pose, self.card_w, self.seat_at(result.winners[0]), key))
            else:
                things += explosion(picture, pose, self.card_w, key, 0.05 * n)
        for tap in result.taps:
            at = tap.place if tap.place is not None else (table.turned - 1) % len(self.poses)
            things += self.jab(tap, self.poses[at])
        return things

    def jab(self, tap: Tap, target: Pose) -> list[Drawn]:
        """The wand darts at the card, and its time is shown over the player's name."""
        (x, y), long = self.seat_at(tap.seat), self.size(130, 250)
        angle = degrees(atan2(target.y - y, target.x - x))
        tip = Sprite(
            "snap-spark" if tap.verdict == "quickest" else "snap-smoke", 0, 0, long / 2.5, long / 2.5
        )
        parts = [Sprite("snap-wand", -long / 2, 0, long, long * 0.15), *[tip] * (tap.verdict != "slower")]
        share = 0.6 if tap.verdict == "slower" else 0.95
        there = Pose(x + share * (target.x - x), y + share * (target.y - y), angle)
        dart = Motion((Pose(x, y, angle), *[there] * 6, there._replace(opacity=0)), 0.9)
        words = "False!" if tap.verdict == "false" else f"{tap.ms} ms"
        return [
            Group(parts, there.x, there.y, angle=angle, opacity=0, motion=dart, key=f"wand {tap.seat}"),
            slip(
                words,
                x,
                y - 0.68 * self.plate_h,
                self.size(13, 22),
                VERDICTS[tap.verdict],
                key=f"time {tap.seat}",
            ),
        ]


def _outline() -> Drawn:
    return box(0, 0, 100, 140, 9, fill="#00000022", stroke="#ffcf5c38", weight=1.5, dash=6)


def _fuse(left: int, tries: int) -> list[Drawn]:
    heat = 1 - 0.85 * min(1, (left - 1) / tries)
    return [
        Sprite("snap-embers", 0, 0, 130, 170, opacity=heat, effect="pulse" if left == 1 else None),
        disc(0, 4, 29, fill="#17101c", stroke=EMBER, weight=3),
        Sprite("snap-spark", 21, -27, 44, 44),
        Label(str(left), 0, 4, 38, EMBER if left == 1 else GOLD, bold=True),
    ]
