"""The drawing of a tavern in black and gold: the room, and up to ten seats along its near edge.

The art is in scene/art/tavern.svg.
"""

from collections.abc import Sequence
from math import ceil
from typing import Any

from fabletop.core import View, named, who
from fabletop.kit.layout import Frame, abreast
from fabletop.scene import (
    Badge,
    Desk,
    Drawn,
    Group,
    Label,
    Motion,
    Point,
    Pose,
    Shape,
    Sprite,
    Tone,
    box,
    oval,
)

GOLD, CREAM, BLACK, EMBER, GREEN = "#f0c24f", "#f6ead0", "#120e0a", "#ff8a66", "#9fdc86"
GILT = Tone(GOLD, "#7a5212", BLACK)
LIVERIES = (
    Tone("#e9b633", "#7a5212", "#1a140d"),
    Tone("#c2362f", "#5e1410", "#ffe9b8"),
    Tone("#3b7fc9", "#16365c", "#f3f0e6"),
    Tone("#3f9a5a", "#174526", "#fff3c9"),
    Tone("#ece4d2", "#857a62", "#a32a24"),
    Tone("#8e55bd", "#3e1f59", "#ffe08a"),
    Tone("#e87a2a", "#73350b", "#1a140d"),
    Tone("#38b3ad", "#12524f", "#1a140d"),
    Tone("#e283a8", "#7a2f4c", "#1a140d"),
    Tone("#4a4650", "#17151a", "#f0c24f"),
)
"""A colour for each seat."""
REGULARS = ("Sofiya", "Robert", "Amaya", "Lauritz", "Irena", "Otto", "Maya", "Sigmar", "Katya", "Andrik")
"""A name for each seat."""


class Tavern(Frame):
    """The room as one viewer sees it. Subclass it, or keep one at hand."""

    def __init__(self, view: View[Any], desk: Desk) -> None:
        super().__init__(view, desk)
        self.view, self.players = view, view.game.players
        across = self.players if not self.tall or self.players <= 4 else ceil(self.players / 2)
        self._across, self._rows = across, ceil(self.players / across)
        self.plate_w = min(self.size(150, 210), (self.width - self.size(12, 40)) / across - self.size(4, 8))
        self.plate_h = self.size(40, 60)
        self.row_top = self.height - self.size(6, 14) - self._rows * (self.plate_h + self.size(4, 6))
        """Where the row of seats begins: the game has the room above it."""

    def room(self, horizon: float = 0, centred: bool = False) -> list[Drawn]:
        """The wall down to y = `horizon`, and the table from there. At 0 it is all table.

        The hearth is on the left, so that the middle is dark and free, unless it is `centred`.
        """
        x, w, h = self.x, self.width, self.height
        table = (x, (horizon + h) / 2, w, h - horizon)
        things: list[Drawn] = [
            *(self._wall(horizon, centred) if horizon else ()),
            box(*table, fill="url(#table-boards)"),
            box(*table, fill="#140a0459"),
            oval(*table, fill="url(#lamplight)"),
        ]
        if horizon:
            things.append(box(x, horizon, w, self.size(2, 4), fill="#b9803f"))
        side, inset = self.size(30, 60), self.size(19, 36)
        corners = [(inset, inset), (w - inset, inset), (w - inset, h - inset), (inset, h - inset)]
        things += [
            box(x, self.y, w, h, fill="url(#vignette)"),
            box(x, self.y, w - 3, h - 3, 3, stroke="#a87c26", weight=3),
            *(Sprite("tavern-corner", *at, side, side, angle=90 * n) for n, at in enumerate(corners)),
        ]
        return [Group(things, 0, 0, key="tavern")]

    def _wall(self, horizon: float, centred: bool) -> list[Drawn]:
        w, unit = self.width, min(horizon / 340, self.width / self.size(760, 960))
        hearth, window, wall = (
            self.x if centred else 160 * unit,
            w - 115 * unit,
            (self.x, horizon / 2, w, horizon),
        )
        chimney = horizon - 340 * unit
        things: list[Drawn] = [
            box(*wall, fill="url(#tavern-logs)"),
            box(*wall, fill="url(#tavern-dusk)"),
            box(hearth, chimney / 2, 176 * unit, chimney + 1, fill="url(#tavern-stone)", opacity=0.5),
            Sprite("tavern-hearth", hearth, horizon - 170 * unit, 300 * unit, 340 * unit),
            Sprite("tavern-fire", hearth, horizon - 68 * unit, 140 * unit, 140 * unit, effect="sway"),
            oval(
                hearth, horizon - 60 * unit, 320 * unit, 320 * unit, fill="url(#tavern-glow)", effect="pulse"
            ),
        ]
        if centred:
            banners = [] if self.tall else [100 * unit, w - 100 * unit]
        else:
            banners = [] if self.tall else [hearth + 190 * unit, window - 160 * unit]
            things.append(Sprite("tavern-window", window, horizon - 170 * unit, 200 * unit, 300 * unit))
        for x in banners:
            things.append(Sprite("tavern-banner", x, 14 + 95 * unit, 95 * unit, 190 * unit))
        return things

    def row(self) -> list[Point]:
        """Each seat's place along the near edge. A tall room seats five or more in two rows."""
        across, step, drop = self._across, self.plate_w + self.size(4, 8), self.plate_h + self.size(4, 6)
        return [
            (
                self.x + step * abreast(seat, self.players, across),
                self.row_top + drop * (seat // across + 0.5),
            )
            for seat in range(self.players)
        ]

    def plate(
        self,
        seat: int,
        at: Point,
        note: str = "",
        *,
        lit: bool | None = None,
        out: bool = False,
        w: float = 0,
        full: float = 0,
    ) -> Group:
        """A name plate in the seat's colour: lit while the game waits for it, and dim if it is `out`.

        That colour floods the share of it that is `full`.
        """
        w, h = w or self.plate_w, self.plate_h
        lit = seat in self.view.to_act if lit is None else lit
        parts: list[Drawn] = [
            box(0, 0, w, h, 7, fill="#3a2a0e" if lit else BLACK, stroke=GOLD if lit else "#6b5222", weight=2),
            box(0, h / 2 - 3.5, w - 14, 4, 2, fill=LIVERIES[seat].body),
            Label(who(seat), 0, -0.22 * h if note else -2, self.size(13, 20), CREAM, w - 8, bold=lit),
        ]
        if filled := full * (w - 8):
            parts.insert(
                1, box((filled - w) / 2 + 4, -2, filled, h - 12, fill=LIVERIES[seat].body, opacity=0.3)
            )
        if note:
            parts.append(Label(note, 0, 0.16 * h, self.size(12, 17), GOLD, w - 8))
        return Group(parts, *at, w, h, key=f"plate {seat}", opacity=0.45 if out else 1)

    def plates(self, notes: Sequence[str] = ()) -> list[Drawn]:
        """The whole row of seats, each with its note."""
        return [self.plate(seat, at, notes[seat] if notes else "") for seat, at in enumerate(self.row())]

    def cry(self, text: str, x: float, y: float, colour: str = GOLD, **look: Any) -> Group:
        """A ribbon that pops up with a few words: a call, a verdict. Give it a `key`."""
        size, letters = self.size(20, 36), len(named(text, REGULARS))
        w, h = min(self.width - 16, size * (3.4 + 0.62 * letters)), size * 2.3
        parts: list[Drawn] = [
            Sprite("tavern-ribbon", 0, 0, w, h),
            Label(text, 0, -h / 16, size, colour, 0.76 * w, bold=True),
        ]
        return Group(parts, x, y, w, h, **{"effect": "pop", **look})

    def acclaim(self, x: float, y: float) -> list[Drawn]:
        """The winner's ribbon between two sparks, once somebody has won alone."""
        winners = self.view.outcome.winners if self.view.outcome else ()
        if len(winners) != 1:
            return []
        cry, size = self.cry(f"{who(winners[0])} wins!", x, y, key="acclaim"), self.size(44, 84)
        sparks = (x + side * (cry.w / 2 - size / 4) for side in (-1, 1))
        return [cry, *(Sprite("tavern-spark", at, y - size / 4, size, size, effect="pulse") for at in sparks)]

    def plaque(self, title: str, figure: str, note: str, x: float, y: float, w: float, **look: Any) -> Group:
        """A board with one large figure, between a title and a note."""
        h, small = self.size(78, 132), self.size(12, 20)
        parts: list[Drawn] = [
            box(2, 4, w, h, 8, fill="#00000066"),
            box(0, 0, w, h, 8, fill=BLACK, stroke="#b88a2c", weight=2),
            box(0, 0, w - 8, h - 8, 5, stroke="#b88a2c55"),
            Label(title, 0, -0.3 * h, small, CREAM, w - 14),
            Label(figure, 0, 0, self.size(23, 42), GOLD, w - 14, bold=True),
            Label(note, 0, 0.3 * h, small, CREAM, w - 14, italic=True),
        ]
        return Group(parts, x, y, w, h, **{"key": "plaque", "name": f"{title}: {figure}, {note}", **look})


def halo(x: float, y: float, size: float) -> Shape:
    """A pulsing light to lay under whatever is to be touched next."""
    return oval(x, y, size, size, fill="url(#tavern-halo)", effect="pulse", key="halo")


def flash(x: float, y: float, size: float, delay: float, key: str) -> Sprite:
    """A spark that flares once, so many seconds after it appears."""
    poses = (Pose(x, y, 0, 0.2, 0), Pose(x, y, 15, 1), Pose(x, y, 30, 1.2, 0.7), Pose(x, y, 45, 1.4, 0))
    return Sprite("tavern-spark", x, y, size, size, opacity=0, key=key, motion=Motion(poses, 0.4, delay))


def badge(seat: int, score: str = "", note: str = "") -> Badge:
    """The seat's shield, for the list of players."""
    return Badge(score, note, "tavern-shield", LIVERIES[seat])
