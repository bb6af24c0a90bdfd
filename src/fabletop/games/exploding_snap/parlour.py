"""A common-room table, a little singed: where the cards go, and the players' wands along the near edge."""

from math import ceil

from fabletop.core import View, who
from fabletop.games.exploding_snap.table import SnapOptions, Table
from fabletop.kit.card_table import CardTable
from fabletop.kit.layout import abreast, in_rows
from fabletop.kit.words import figure
from fabletop.scene import Desk, Drawn, Group, Label, Point, Pose, Sprite, around, box

CLOTH, GOLD, EMBER, PALE = "#5a1622", "#ffcf5c", "#ff8a5c", "#d9cdb8"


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
        width, steps = fit(columns), in_rows(cells, columns)
        poses = [
            Pose(self.x + 1.1 * width * right, self.middle + 1.5 * width * down) for right, down in steps
        ]
        return poses[cells - count :], width, poses[0]._replace(angle=-4, scale=0.8)

    def seat_at(self, seat: int) -> Point:
        x = self.x + (self.plate_w + 6) * abreast(seat, self.players, self.across)
        return x, self.floor + (self.plate_h + 4) * (seat // self.across + 0.5)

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
            Label(figure(table.scores[seat]), w / 2 - 0.45 * h, 0, 0.6 * h, GOLD, 0.75 * h, bold=True),
        ]
        if self.view.outcome and seat in self.view.outcome.winners:
            tip = min(2 * h, w - 1.2 * h) / 2 - 0.36 * h
            parts.append(Sprite("snap-spark", tip, 0.22 * h, 1.3 * h, 1.3 * h, effect="pulse"))
        return Group(parts, *self.seat_at(seat), w, h, key=f"plate {seat}")
