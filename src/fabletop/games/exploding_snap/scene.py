"""Each variant's cards on the table, and the wands that dart at them."""

from dataclasses import replace
from math import atan2, ceil, degrees
from typing import Any

from fabletop.core import View, counted
from fabletop.games.exploding_snap import races
from fabletop.games.exploding_snap.blasts import explosion, face_up, flung, snatched
from fabletop.games.exploding_snap.parlour import EMBER, GOLD, PALE, Parlour
from fabletop.games.exploding_snap.table import PICTURES, Table, Tap
from fabletop.kit.card_table import card, slip
from fabletop.scene import (
    Badge,
    Button,
    Desk,
    Drawn,
    Group,
    Label,
    Motion,
    Pose,
    Scene,
    Spot,
    Sprite,
    box,
    disc,
)

VERDICTS = {"quickest": GOLD, "slower": PALE, "false": EMBER}
PROMPTS = {
    "classical": "Tap the cards as soon as two of them match.",
    "bavarian": "Tap the card in the ring that matches the one in the middle.",
    "patience": "Find the pairs before their fuses burn down.",
}
BACK = Sprite("snap-back", 0, 0, 100, 140)


def draw(view: View[Table], desk: Desk) -> Scene:
    return Cards(view, desk).scene()


class Cards(Parlour):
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
            "classical": f"{counted(len(table.deck), 'card')} to come" if table.deck else "No more to come",
            "bavarian": f"Ring {max(1, table.round)} of {options.rounds}",
            "patience": f"{counted(sum(fuse is not None for fuse in table.fuses) // 2, 'pair')} left",
        }
        return left[options.variant] + f" · {table.exploded} exploded" * bool(table.exploded)

    def stock(self) -> Group:
        layers = range(min(4, ceil(len(self.table.deck) / 4)) + (self.table.stage == "ready"))
        parts: list[Drawn] = [replace(BACK, x=-2 * n, y=-2.5 * n) for n in layers] or [_outline()]
        if self.table.stage == "ready":
            look: dict[str, Any] = {
                "name": "The deck: touch it when you are ready",
                "choice": "ready",
                "mark": "glow",
            }
            look["about"] = "The cards to come. Touching it during the game lets a card pass early."
        else:
            # It has no tip, which would cover the cards in the middle of a race.
            look = {"name": "The deck: touch it to let this card pass", "choice": "wait", "mark": "none"}
        scale = self.card_w * self.deck.scale / 100
        return Group(parts, *self.deck[:2], 100, 140, scale=scale, key="deck", **look)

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
