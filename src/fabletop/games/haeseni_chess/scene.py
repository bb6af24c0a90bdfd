"""The black and gold board by the hearth: pieces hop square by square, and are cast out."""

from itertools import pairwise
from math import pi, sin
from typing import cast

from fabletop.core import View, who
from fabletop.games.haeseni_chess import board, notation
from fabletop.games.haeseni_chess.rules import TRIES, HaeseniChess, Race, hopping
from fabletop.games.haeseni_chess.track import DEEPEST, OUT, SIDES, SIX, START, TRACK, Step, on_track, victim
from fabletop.kit.dice import BONE, die
from fabletop.kit.layout import abreast
from fabletop.kit.tavern import BLACK, CREAM, GOLD, LIVERIES, Tavern, flash
from fabletop.scene import (
    Badge,
    Button,
    Desk,
    Drawn,
    Element,
    Group,
    Label,
    Motion,
    Point,
    Pose,
    Scene,
    Spot,
    Sprite,
    Tone,
    Zone,
    box,
    disc,
    line,
)

FIGURES = ("piece-king", "piece-dome", "piece-tower", "piece-crow")
UNUSED = Tone("#9c8860", "#1a140d", "#4a3510")
RED = "#e5301c"
TARNISHED = Tone("#8a6a26", BLACK, BLACK)


def draw(view: View[Race], desk: Desk) -> Scene:
    return Hearthside(view, desk).scene()


class Hearthside(Tavern):
    def __init__(self, view: View[Race], desk: Desk) -> None:
        super().__init__(view, desk)
        self.game, self.race = cast(HaeseniChess, view.game), view.sight
        self.cell = self.size(33, 62)
        self.middle: Point = (self.x, 284) if self.tall else (722, self.y)
        self.sides = [(side - SIDES[self.players][self.viewer]) % 4 for side in SIDES[self.players]]
        self.steps = list(self.game.steps(self.race).values()) if view.moves else []
        self.tray: Point = (self.x, 517) if self.tall else (180, 610)

    def scene(self) -> Scene:
        elements: list[Element] = [
            *self.room(self.size(96, 330)),
            self.board(),
            *(self.name(seat) for seat in range(self.players)),
            Zone("Places", [spot for seat in range(self.players) for spot in self.landmarks(seat)]),
            *self.trail(),
            Zone("Pieces", self.pieces()),
            *(self.target(step) for step in self.steps),
            *self.beside(),
            *self.flourish(),
        ]
        scene = Scene(
            self.width, self.height, elements, self.prompt(), [Button("Roll the die", "roll", primary=True)]
        )
        scene.badges = [
            Badge(f"{home} home", self.note(seat), FIGURES[seat], LIVERIES[seat])
            for seat, home in enumerate(self.game.scores(self.race))
        ]
        return scene

    def prompt(self) -> str:
        race, own = self.race, self.race.pieces[self.race.seat]
        if not self.view.moves:
            return ""
        if race.roll:
            entering = any(step.source == OUT for step in self.steps)
            return f"Your turn: touch a piece to move it {race.roll}{', or bring one in' * entering}."
        if less := self.game.deduction(race, race.seat):
            return f"Your turn: roll the die, and take {less} from it."
        if any(map(on_track, own)) or OUT not in own:
            return "Your turn: roll the die."
        tries = f" (try {race.tries + 1} of {TRIES})" * self.game.options.three_tries
        return f"Your turn: roll a six to bring a piece in{tries}."

    def note(self, seat: int) -> str:
        waiting = self.race.pieces[seat].count(OUT)
        return f"{waiting} out" if waiting else ""

    def at(self, point: Point) -> Point:
        return self.middle[0] + point[0] * self.cell, self.middle[1] + point[1] * self.cell

    def place(self, seat: int, place: int, piece: int = 0) -> Point:
        return self.at(board.spot(self.sides[seat], place, piece))

    def yard(self, seat: int) -> Point:
        return self.at(board.turned(board.YARD, self.sides[seat]))

    def board(self) -> Group:
        cell = self.cell
        parts: list[Drawn] = [Sprite("board", *self.middle, 11.8 * cell, 11.8 * cell)]
        for side in range(4):
            tone = LIVERIES[self.sides.index(side)] if side in self.sides else UNUSED
            parts.append(Sprite("board-side", *self.middle, 11.8 * cell, 11.8 * cell, tone, angle=90 * side))
            yard = self.at(board.turned(board.YARD, side))
            if side in self.sides:
                sockets = (self.at(board.spot(side, OUT, it)) for it in range(self.game.options.pieces))
                parts += [disc(x, y, 0.42 * cell, fill="#00000080", stroke=tone.body) for x, y in sockets]
            else:
                parts.append(Sprite("tavern-crow", *yard, 2.4 * cell, 2.4 * cell, TARNISHED))
        return Group(parts, 0, 0, key="board")

    def landmarks(self, seat: int) -> list[Spot]:
        cell, start = self.cell, Spot(*self.place(seat, START), self.cell, self.cell)
        start.name = f"{who(seat)}'s start, {self.game.spoken(seat, START)}"
        start.about = "A six brings a piece in here. It must move off while others are still out."
        (x0, y0), (x1, y1) = self.place(seat, TRACK), self.place(seat, DEEPEST)
        home = Spot((x0 + x1) / 2, (y0 + y1) / 2, abs(x1 - x0) + cell, abs(y1 - y0) + cell)
        home.name = f"{who(seat)}'s home row"
        home.about = f"After one lap, {who(seat)}'s pieces turn in here and are safe. Bring all home to win."
        return [start, home]

    def name(self, seat: int) -> Group:
        (x, y), w, h = self.yard(seat), 2.9 * self.cell, self.size(20, 34)
        lit = seat == self.race.seat and not self.view.outcome
        parts: list[Drawn] = [
            box(0, 0, w, h, h / 2, fill=GOLD if lit else BLACK, stroke=LIVERIES[seat].body, weight=1.5),
            Label(who(seat), 0, 0, self.size(13, 21), BLACK if lit else CREAM, 0.88 * w, bold=lit),
        ]
        return Group(parts, x, y - 1.55 * self.cell, key=f"name {seat}")

    def route(self, step: Step) -> list[Point]:
        return [self.place(step.seat, place, step.piece) for place in range(step.source, step.target + 1)]

    def trail(self) -> list[Drawn]:
        """The last move stays marked."""
        if not (last := self.race.last):
            return []
        route, colour = self.route(last), LIVERIES[last.seat].body
        return [
            line(route, stroke=BLACK, weight=0.2 * self.cell, opacity=0.6),
            line(route, stroke=colour, weight=0.13 * self.cell),
            disc(*route[0], 0.17 * self.cell, fill=colour, stroke=BLACK),
        ]

    def pieces(self) -> list[Drawn]:
        race = self.race
        things = [
            self.piece(seat, piece, place)
            for seat, own in enumerate(race.pieces)
            for piece, place in enumerate(own)
        ]
        # Nearer pieces stand in front, and those in motion pass over the rest.
        return sorted(things, key=lambda it: (bool(it.motion and race.roll and not self.steps), it.y))

    def piece(self, seat: int, piece: int, place: int) -> Drawn:
        race, cell = self.race, self.cell
        free = seat == race.seat and any(step.source == place for step in self.steps)
        parts: list[Drawn] = [
            disc(0, 0, 0.54 * cell, fill="#ff9d2e99", stroke="#ff7a1f", weight=3, effect="pulse")
        ] * free
        parts.append(Sprite(FIGURES[seat], 0, -0.26 * cell, 1.04 * cell, 1.4 * cell, LIVERIES[seat]))
        thing = Group(parts, *self.place(seat, place, piece), 1.15 * cell, 1.15 * cell, key=f"{seat} {piece}")
        thing.name = (
            f"{who(seat)}'s piece, {'out' if place == OUT else 'on ' + self.game.spoken(seat, place)}"
        )
        thing.choice = notation.label(self.players, seat, place) if seat == race.seat else notation.RIVAL
        thing.about, thing.mark = standing(place), "none"
        if race.last and race.last[:2] == (seat, piece):
            thing.motion = self.hops(race.last)
        if race.last and race.cast_out and race.cast_out[:2] == (seat, piece):
            thing.motion = self.flight(race.cast_out, hopping(race.last))
        return thing

    def hops(self, step: Step) -> Motion:
        route = self.route(step)
        poses = [Pose(*route[0])]
        for start, end in pairwise(route):
            poses += [arc(start, end, share, 0.45 * self.cell) for share in (0.25, 0.5, 0.75, 1)]
        return Motion(tuple(poses), hopping(step))

    def flight(self, step: Step, delay: float) -> Motion:
        """Head over heels, back to the out area."""
        start, end = self.place(step.seat, step.source), self.place(step.seat, OUT, step.piece)
        poses = (arc(start, end, n / 10, 1.6 * self.cell)._replace(angle=72 * n) for n in range(11))
        return Motion(tuple(poses), 0.8, delay)

    def target(self, step: Step) -> Drawn:
        """Where a piece would land. Touching it moves that piece."""
        hit, cell, rival = victim(self.race.pieces, step), self.cell, ""
        ring = disc(
            0,
            0,
            0.47 * cell,
            fill=f"{BLACK}b3" if not hit else "none",
            stroke=RED if hit else GOLD,
            weight=self.size(3, 4),
        )
        parts: list[Drawn] = [ring]
        if hit:
            rival = f", casting out {who(hit.seat)}"
        else:
            ghost = Sprite(FIGURES[step.seat], 0, -0.1 * cell, 0.6 * cell, 0.8 * cell, LIVERIES[step.seat])
            parts.append(Group([ghost], 0, 0, opacity=0.85))
        source, target = (self.game.spoken(step.seat, place) for place in (step.source, step.target))
        thing = Group(parts, *self.place(step.seat, step.target), cell, cell, mark="none")
        thing.name = f"Move from {source} to {target}{rival}"
        thing.choice = notation.label(self.players, step.seat, step.source)
        return thing

    def beside(self) -> list[Drawn]:
        """The die in its tray, and how the race stands."""
        race, (x, y), wide = self.race, self.tray, self.size(80, 220)
        seat, face = race.thrown or (None, SIX)
        thing = die(face, SIX, x, y, self.size(50, 112), BONE if seat is None else LIVERIES[seat])
        thing.key, thing.choice, thing.mark = f"die {race.throws}", "roll", "glow"
        thing.effect, thing.name = (None, "The die") if seat is None else ("tumble", thing.name)
        thing.about = "It says how far one piece moves. A six may bring a piece in instead."
        return [Sprite("die-tray", x, y, wide, wide), thing, *map(self.progress, range(self.players))]

    def progress(self, seat: int) -> Drawn:
        """A bar of the way that a seat's pieces have come."""
        own, tone, w = self.race.pieces[seat], LIVERIES[seat], self.size(100, 230)
        share = sum(min(place, TRACK) + 1 for place in own) / ((TRACK + 1) * len(own))
        if self.tall:
            x = self.x + (122 if seat % 2 else -98)
            y = self.tray[1] + (0 if self.players == 2 else 32 * (seat // 2) - 18)
        else:
            x, y = 200, 412 + 36 * abreast(seat, self.players)
        parts: list[Drawn] = [
            box(0, 0, w, 14, 7, fill=BLACK, stroke="#a87c26"),
            line([(7 - w / 2, 0), (7 - w / 2 + (w - 14) * share, 0)], stroke=tone.body, weight=9),
            Sprite(FIGURES[seat], -w / 2 - 15, -3, 24, 32, tone),
        ]
        return Group(
            parts, x, y, w, 30, key=f"progress {seat}", name=f"{who(seat)} has come {share:.0%} of the way"
        )

    def flourish(self) -> list[Drawn]:
        """A spark where a piece is cast out or comes home, and the winner's ribbon."""
        last, things = self.race.last, list[Drawn]()
        if last and (self.race.cast_out or last.source < TRACK <= last.target):
            x, y = self.place(last.seat, last.target)
            things.append(flash(x, y, 2.2 * self.cell, hopping(last) - 0.08, f"spark {last}"))
        return [*things, *self.acclaim(*((self.x, 52) if self.tall else (self.middle[0], self.y)))]


def standing(place: int) -> str:
    if on_track(place):
        return f"It needs {TRACK - place} more to reach home. A rival who lands on it casts it out."
    return "It waits for a six, to come in on its start." if place == OUT else "Home and safe."


def arc(start: Point, end: Point, share: float, height: float) -> Pose:
    lift = sin(pi * share)
    x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return Pose(x, y - height * lift, 0, 1 + 0.15 * lift)
