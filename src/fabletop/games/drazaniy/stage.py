"""The stage: the mime, the clue when it may be seen, and the die."""

from math import ceil
from typing import cast

from fabletop.core import View, who
from fabletop.games.drazaniy.palette import PICTURES
from fabletop.games.drazaniy.party import OUT, Party, Roll
from fabletop.games.drazaniy.rules import Drazaniy
from fabletop.kit.dice import die
from fabletop.kit.layout import in_rows
from fabletop.kit.tavern import CREAM, EMBER, GOLD, GREEN, LIVERIES, Tavern
from fabletop.kit.words import capital
from fabletop.scene import Desk, Drawn, Group, Motion, Pose, Sprite, Tone, box

INK = "#2b1c10"
INKS = {
    "red": "#b9262a",
    "orange": "#d0620f",
    "gold": "#b07d08",
    "green": "#2f7a36",
    "blue": "#2464ab",
    "violet": "#74399f",
    "rose": "#c8447a",
    "brown": "#74431c",
    "grey": "#5b6168",
    "ink": "#221c1a",
}


def picture(name: str, x: float, y: float, size: float) -> Sprite:
    ink = INKS[PICTURES[name].ink]
    return Sprite(f"mime-{name}", x, y, size, size, Tone(ink, ink, ink))


def vellum(w: float, h: float) -> Drawn:
    return box(0, 0, w, h, min(w, h) / 9, fill="url(#dz-vellum)", stroke="#8a6620", weight=1.5)


class Stage(Tavern):
    def __init__(self, view: View[Party], desk: Desk) -> None:
        super().__init__(view, desk)
        self.party, self.charade, self.game = view.sight, view.sight.charade, cast(Drazaniy, view.game)
        self.desk, self.acts = desk, view.seat == view.sight.charade.actor
        self.horizon = self.size(220, 350)
        self.stage_w, self.stage_h = self.size(384, 620), self.horizon - self.size(4, 10)
        self.stage_x, self.stage_y = self.size(195, 590), self.horizon - self.stage_h / 2
        self.peek = f"peek {self.party.round}"
        # A device that is passed round lies in everyone's sight while its holder acts.
        self.veiled = desk.shared and self.charade.stage in ("act", "verdict") and desk.draft != self.peek

    @property
    def clue(self) -> str | None:
        return None if self.charade.clue is None or self.veiled else self.game.deck[self.charade.clue].text

    def stage(self) -> list[Drawn]:
        charade, x, y = self.charade, self.stage_x, self.stage_y
        things: list[Drawn] = [Sprite("dz-stage", x, y, self.stage_w, self.stage_h, key="stage")]
        if charade.stage == "drink" and self.party.rolls:
            return things + self.throw(self.party.rolls[-1])
        if charade.pictures:
            things += self.mime()
        else:
            w = self.stage_w * 0.44
            things.append(
                Sprite("dz-masks", x, y - self.size(10, 14), w, w * 0.7, key="masks", effect="float")
            )
        words = f"“{self.clue}”" if self.clue else capital(charade.kind)
        words = words or f"{who(charade.actor)} has the stage"
        colour = CREAM if charade.stage != "drink" else GREEN if charade.guessed else EMBER
        cry = self.cry(words, x, self.horizon - self.size(27, 42), colour, key="caption", name=words)
        cry.scale = 0.88
        return [*things, cry]

    def mime(self) -> list[Drawn]:
        """The pictures, which shrink to make room for each other."""
        pictures = self.charade.pictures
        across = len(pictures) if len(pictures) <= 4 else ceil(len(pictures) / 2)
        rows = ceil(len(pictures) / across)
        step = min(self.stage_w * 0.76 / across, self.stage_h * 0.62 / rows, self.stage_h * 0.5)
        things: list[Drawn] = []
        for index, (right, down) in enumerate(in_rows(len(pictures), across)):
            x, y = self.stage_x + step * right, self.stage_y - self.stage_h * 0.06 + step * down
            name = pictures[index]
            tile = Group([vellum(100, 100), picture(name, 0, 0, 80)], x, y, 100, 100, scale=step / 108)
            tile.key, tile.name, tile.angle = f"mime {self.party.round} {index}", name, (-2, 2)[index % 2]
            tile.about = f"The actor shows “{name}”. It may stand for itself, or for whatever it suggests."
            tile.origin, tile.delay = (self.stage_x, self.horizon), 0.12 * index
            things.append(tile)
        return things

    def throw(self, roll: Roll) -> list[Drawn]:
        """A drink, and the die that it costs."""
        if self.view.outcome:
            return self.victory()
        x, y, size = self.stage_x, self.stage_y - self.size(14, 22), self.stage_h * 0.5
        number = sum(self.party.drinks)
        poses = (
            Pose(x - size * 0.7, y + 8),
            *[Pose(x - size * 0.8, y - 14, -50)] * 2,
            Pose(x - size * 0.7, y + 8),
        )
        tankard = Sprite("tavern-tankard", x - size * 0.7, y + 8, size, size, LIVERIES[roll.seat])
        tankard.key, tankard.motion = f"drink {number}", Motion(poses, 0.9)
        thrown = die(roll.face, roll.sides, x + size * 0.6, y, size, key=f"die {number}", effect="tumble")
        thrown.about = "Each drink is a roll out of the drinker's last. A 1 puts them out."
        fate = "is out!" if len(self.party.out) > 1 else "is the loser!"
        words = (
            f"{who(roll.seat)} {fate}"
            if roll.face == OUT
            else f"{who(roll.seat)}: {roll.face} out of {roll.sides}"
        )
        colour = EMBER if roll.face == OUT else GOLD
        return [tankard, thrown, self.cry(words, x, self.horizon - self.size(27, 42), colour, key="caption")]

    def victory(self) -> list[Drawn]:
        x, y, size = self.stage_x, self.stage_y - self.size(12, 18), self.stage_h * 0.58
        winner = self.party.standing[0]
        sparks = [
            Sprite("tavern-spark", x + size * across, y + size * down, size / 3, size / 3, effect="pulse")
            for across, down in ((-0.8, -0.2), (0.8, -0.25), (-0.65, 0.25), (0.7, 0.22))
        ]
        return [
            *sparks,
            Sprite("tavern-tankard", x, y, size, size, LIVERIES[winner], key="victor", effect="float"),
            self.cry(f"{who(winner)} still stands!", x, self.horizon - self.size(27, 42), key="caption"),
        ]
