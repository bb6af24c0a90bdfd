"""The drawing that games on square boards share. A scene lists, from the bottom up:

    squares = Squares(GRID, x, y, cell, turned=near_seat(view, desk) == 1)
    squares.chequer(dark), squares.lattice(stroke), *squares.coordinates(size, fill),
    *squares.last_move(source, target), squares.piece(art, square), *squares.captures(taken),
    squares.board(lambda square: squares.spot(square, occupant))

Each `**look` goes to the element that is made, and overrides what is set here.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Any, NamedTuple

from fabletop.core import View, who
from fabletop.kit.grid import Grid
from fabletop.scene import Board, Button, Desk, Label, Point, Shape, Spot, Sprite, box

GOLD = "#ffd873"
RED = "#ff6a4d"


class Occupant(NamedTuple):
    """What stands on a square, in words."""

    name: str
    glyph: str
    about: str | None = None


def near_seat(view: View[Any], desk: Desk) -> int:
    """The seat at the bottom. The board does not turn for a spectator, or on a shared device."""
    return 0 if desk.shared else view.seat or 0


def pass_button(view: View[Any]) -> list[Button]:
    """For games in which a player passes only when there is no other move."""
    return [Button("Pass", "pass", primary=True)] if "pass" in view.moves else []


def victory(view: View[Any], how: Mapping[str, str]) -> str:
    """Who won and how, by the outcome's reason; `{loser}` names the other. Else the usual prompt stands."""
    outcome = view.outcome
    if not outcome or not outcome.winners or outcome.reason not in how:
        return ""
    winner = outcome.winners[0]
    return f"{who(winner)} won: {how[outcome.reason].format(loser=who(1 - winner))}."


class Side(NamedTuple):
    """The room for one player's things, beside a board."""

    x: float
    y: float
    upright: bool
    way: int = 1
    """−1 for the far player."""

    def along(self, distance: float) -> Point:
        """So far down it, or to the right."""
        return (self.x, self.y + distance) if self.upright else (self.x + distance, self.y)


def between_sides(desk: Desk, near: int) -> tuple[float, float, dict[int, Side]]:
    """The width and height of a table with a board of 760 in the middle, and its sides, the nearer first."""
    if desk.shape == "wide":
        return 1120, 770, {near: Side(86, 385, True), 1 - near: Side(1034, 385, True, -1)}
    return 770, 1104, {near: Side(385, 1022, False), 1 - near: Side(385, 82, False, -1)}


@dataclass(frozen=True)
class Squares:
    """Where a grid lies in a scene: about (x, y), with a1 at the bottom left unless it is turned."""

    grid: Grid
    x: float
    y: float
    cell: float
    turned: bool = False
    prefix: str = ""
    """What begins each square's name, where a scene has several boards."""
    corner: tuple[int, int] = (0, 0)
    """The file and rank from which its squares are lettered and numbered, for one board over another."""
    slant: float = 1
    """A square's depth as a share of its width, for a board that is seen from the side."""

    @property
    def depth(self) -> float:
        return self.cell * self.slant

    @property
    def width(self) -> float:
        return self.grid.files * self.cell

    @property
    def height(self) -> float:
        return self.grid.ranks * self.depth

    def centre(self, square: int) -> Point:
        file, rank = self.grid.place(square)
        step = -self.cell if self.turned else self.cell
        across, up = file - (self.grid.files - 1) / 2, rank - (self.grid.ranks - 1) / 2
        return self.x + across * step, self.y - up * step * self.slant

    def extent(self, square: int) -> Point:
        """Its width and depth."""
        return self.cell, self.depth

    def name(self, square: int) -> str:
        file, rank = self.grid.place(square)
        return f"{self.prefix}{self._letter(file)}{self._number(rank)}"

    def rows(self) -> list[list[int]]:
        """The squares as they are seen: from the top, so a piece drawn later stands in front."""
        way = -1 if self.turned else 1
        files, ranks = range(self.grid.files)[::way], range(self.grid.ranks)[::-way]
        return [[self.grid.at(file, rank) for file in files] for rank in ranks]

    def from_the_back(self, squares: Iterable[int]) -> list[int]:
        """In the order to draw pieces that are taller than a square."""
        return sorted(squares, key=lambda square: self.centre(square)[::-1])

    def patch(self, squares: Iterable[int], fill: str = "none", inset: float = 0, **look: Any) -> Shape:
        """Any squares, as one shape."""
        d = ""
        for square in squares:
            (x, y), (w, h) = self.centre(square), (side - 2 * inset for side in self.extent(square))
            d += f"M{x - self.x - w / 2:.4g} {y - self.y - h / 2:.4g}h{w:.4g}v{h:.4g}h{-w:.4g}z"
        return Shape(d, self.x, self.y, fill=fill, **look)

    def chequer(self, fill: str, **look: Any) -> Shape:
        """The squares of a1's colour, as one shape."""
        return self.patch((it for it in self.grid if sum(self.grid.place(it)) % 2 == 0), fill, **look)

    def lattice(self, stroke: str, **look: Any) -> Shape:
        """The lines between the squares and round them."""
        left, top, w, h = -self.width / 2, -self.height / 2, self.width, self.height
        files = (f"M{left + n * self.cell:.4g} {top:.4g}v{h:.4g}" for n in range(self.grid.files + 1))
        ranks = (f"M{left:.4g} {top + n * self.depth:.4g}h{w:.4g}" for n in range(self.grid.ranks + 1))
        return Shape("".join((*files, *ranks)), self.x, self.y, stroke=stroke, **look)

    def coordinates(self, size: float, fill: str, gap: float | None = None, **look: Any) -> list[Label]:
        """Letters below and numbers to the left, their centres `gap` from the board's edge."""
        gap = 0.75 * size if gap is None else gap
        return [*self.letters(size, fill, gap, **look), *self.numbers(size, fill, gap, **look)]

    def letters(self, size: float, fill: str, gap: float, **look: Any) -> list[Label]:
        below = self.y + self.height / 2 + gap
        return [
            Label(self._letter(file), self.centre(self.grid.at(file, 0))[0], below, size, fill, **look)
            for file in range(self.grid.files)
        ]

    def numbers(self, size: float, fill: str, gap: float, **look: Any) -> list[Label]:
        left = self.x - self.width / 2 - gap
        return [
            Label(self._number(rank), left, self.centre(self.grid.at(0, rank))[1], size, fill, **look)
            for rank in range(self.grid.ranks)
        ]

    def number_within(self, square: int, size: float, fill: str) -> Label:
        """Its rank, in its top left corner, for a board that takes all the width of a phone."""
        (x, y), rank = self.centre(square), self.grid.place(square)[1]
        at = x - self.cell / 2 + 0.12 * size, y - self.depth / 2 + 0.55 * size
        return Label(self._number(rank), *at, size, fill, align="start", bold=True)

    def outline(self, square: int, colour: str = GOLD, **look: Any) -> Shape:
        """A square picked out, and tinted, in a colour given as #rrggbb."""
        w, h = (side - 0.08 * self.depth for side in self.extent(square))
        usual: dict[str, Any] = {"fill": f"{colour}4d", "stroke": colour, "weight": round(self.depth / 28, 1)}
        return box(*self.centre(square), w, h, round(h / 12, 1), **usual | look)

    def last_move(self, source: int, target: int, colour: str = GOLD) -> list[Shape]:
        """Dashes where a piece left, and a line where it arrived."""
        return [self.outline(source, colour, dash=round(self.depth / 9, 1)), self.outline(target, colour)]

    def captures(self, squares: Iterable[int], colour: str = RED, **look: Any) -> list[Shape]:
        """A cross on each square that a piece was taken from, appearing once the taker has arrived."""
        arm = round(0.2 * self.cell, 1)
        d = f"M{-arm:g} {-arm:g}L{arm:g} {arm:g}M{arm:g} {-arm:g}L{-arm:g} {arm:g}"
        usual: dict[str, Any] = {"stroke": colour, "weight": arm / 2.5, "effect": "pop", "delay": 0.25}
        return [Shape(d, *self.centre(square), **usual | look) for square in squares]

    def piece(self, art: str, square: int, size: float = 1, lift: float = 0, **look: Any) -> Sprite:
        """A piece that slides when it moves. Its size, and how far up it is drawn, are in squares."""
        (x, y), side = self.centre(square), size * self.cell
        usual: dict[str, Any] = {"slides": "key" not in look}
        return Sprite(art, x, y - lift * self.cell, side, side, **usual | look)

    def spot(self, square: int, occupant: Occupant | None = None, note: str = "", **look: Any) -> Spot:
        """A square to touch, whose choice is its name. `note` is spoken last: "the throne"."""
        name = self.name(square)
        usual: dict[str, Any] = {
            "name": ", ".join(filter(None, (name, occupant.name if occupant else "empty", note))),
            "choice": name,
        }
        if occupant:
            usual |= {"glyph": occupant.glyph, "about": occupant.about, "mark": "ring"}
        return Spot(*self.centre(square), *self.extent(square), **usual | look)

    def board(self, spot: Callable[[int], Spot]) -> Board:
        """Every square's spot. List it after the pieces."""
        rows = self.rows()
        ranks = [self._number(self.grid.place(row[0])[1]) for row in rows]
        files = [self._letter(self.grid.place(square)[0]) for square in rows[0]]
        return Board([[spot(square) for square in row] for row in rows], ranks, files)

    def _letter(self, file: int) -> str:
        return ascii_lowercase[self.corner[0] + file]

    def _number(self, rank: int) -> str:
        return str(self.corner[1] + rank + 1)


class Stacked:
    """Boards that lie one over another, whose squares are numbered on from each to the next."""

    boards: Sequence[Squares]

    def find(self, square: int) -> tuple[Squares, int]:
        """A square's board, and its number there."""
        for board in self.boards[:-1]:
            if square < (area := board.grid.stride * board.grid.ranks):
                return board, square
            square -= area
        return self.boards[-1], square

    def centre(self, square: int) -> Point:
        board, at = self.find(square)
        return board.centre(at)

    def outline(self, square: int, colour: str = GOLD, **look: Any) -> Shape:
        board, at = self.find(square)
        return board.outline(at, colour, **look)

    def from_the_back(self, squares: Iterable[int]) -> list[int]:
        return sorted(squares, key=lambda square: self.centre(square)[::-1])
