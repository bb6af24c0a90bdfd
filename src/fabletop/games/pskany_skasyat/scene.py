"""The table of Haeseni Chess, with a tankard by each player who is the worse for drink."""

from dataclasses import replace

from fabletop.core import View, counted, listed, who
from fabletop.games.haeseni_chess.rules import Race
from fabletop.games.haeseni_chess.scene import Hearthside
from fabletop.games.pskany_skasyat.rules import drunk
from fabletop.kit.dice import die
from fabletop.kit.layout import abreast
from fabletop.kit.tavern import BLACK, EMBER, LIVERIES
from fabletop.scene import Desk, Drawn, Group, Label, Motion, Pose, Scene, Sprite, Tone, box, disc

OAK = Tone("#8a5426", "#3d2412", "#f0c24f")
SWIG = (0, -8, -35, -62, -70, -62, -70, -30, 0)
"""A tankard's tilt, in degrees, as it is drained."""


def draw(view: View[Race], desk: Desk) -> Scene:
    return Taproom(view, desk).scene()


class Taproom(Hearthside):
    def owed(self, seat: int) -> list[str]:
        return [] if self.view.outcome else [f"−{it}" for it in drunk(self.race).owed[seat] if it]

    def note(self, seat: int) -> str:
        drinks = drunk(self.race).drinks[seat]
        return ", ".join(filter(None, [super().note(seat), counted(drinks, "drink") if drinks else ""]))

    def piece(self, seat: int, piece: int, place: int) -> Drawn:
        """A drinker's pieces reel."""
        thing = super().piece(seat, piece, place)
        if self.owed(seat) and isinstance(thing, Group):
            *ring, figure = thing.parts
            thing.parts = [*ring, replace(figure, angle=11 if piece % 2 else -11, effect="float")]
        return thing

    def flourish(self) -> list[Drawn]:
        tankards = [self.tankard(seat) for seat in range(self.players) if self.owed(seat)]
        return [*tankards, *super().flourish(), *self.swig()]

    def tankard(self, seat: int) -> Group:
        (x, y), cell, owed = self.yard(seat), self.cell, self.owed(seat)
        size = self.size(12, 20)
        w = size * (0.6 + 1.3 * len(owed))
        parts: list[Drawn] = [
            Sprite("tavern-tankard", 0, -0.5 * cell, cell, cell, OAK),
            box(0, 0.2 * cell, w, 1.4 * size, 5, fill=BLACK, stroke=EMBER),
            Label(" ".join(owed), 0, 0.2 * cell, size, EMBER, w - 4, bold=True),
        ]
        inwards = 1.3 * cell if x < self.middle[0] else -1.3 * cell
        name = f"{who(seat)} will roll at {listed(owed)}"
        thing = Group(parts, x + inwards, y + 0.4 * cell, cell, cell, key=f"tankard {seat}", effect="pop")
        thing.name, thing.about = (
            name,
            "The drink takes this much from each coming roll. A six less 1 is only a 5.",
        )
        return thing

    def swig(self) -> list[Drawn]:
        """A great tankard is drained over the board, beside the dice that say how deep."""
        if not (drinking := drunk(self.race).drinking):
            return []
        (seat, faces), (x, y), cell = drinking, self.middle, self.cell
        tilts = Motion(tuple(Pose(x, y - cell + tilt * cell / 110, tilt) for tilt in SWIG), 1.6)
        things: list[Drawn] = [
            disc(x, y, 3.9 * cell, fill="#0c0906e0", stroke="#c8962e", weight=3),
            Sprite("tavern-tankard", x, y - cell, 4 * cell, 4 * cell, OAK, key=f"swig {seat}", motion=tilts),
            self.cry(f"{who(seat)} drinks!", x, y + 3.5 * cell, EMBER, key=f"drinks {seat}"),
        ]
        for index, face in enumerate(faces):
            at = x + 1.45 * cell * abreast(index, len(faces)), y + 1.9 * cell
            things.append(
                die(face, 6, *at, 1.35 * cell, LIVERIES[seat], key=f"drink {seat} {index}", effect="tumble")
            )
        return things
