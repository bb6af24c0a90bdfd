"""Tak's table: an oak board, river stones, and a tray for each player."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from fabletop.core import View, counted, who
from fabletop.games.tak import lens, piles, tps, trays
from fabletop.games.tak.kernels import BLACK, CAPSTONE, FLAT, WALL, WHITE
from fabletop.games.tak.notation import NAMES, decoded
from fabletop.games.tak.rules import FLATS, ROAD
from fabletop.games.tak.stacks import COLOURS, GRIDS, PIECES, Stack, flat_counts, road, stacks_of
from fabletop.games.tak.trays import Tray
from fabletop.kit.compiled import NO_MOVE, Position
from fabletop.kit.grid import Grid
from fabletop.scene import (
    Badge,
    Board,
    Button,
    Desk,
    Drawn,
    Element,
    Label,
    Point,
    Scene,
    Shape,
    Spot,
    Sprite,
    box,
    line,
    open_choices,
)

SIDE = 760
FIELD = 690
GOLD = "#ffd873"


class Table(NamedTuple):
    width: float
    height: float
    grid: Grid

    @property
    def cell(self) -> float:
        return FIELD / self.grid.files

    def centre(self, square: int) -> Point:
        file, rank = self.grid.place(square)
        middle = (self.grid.files - 1) / 2
        return self.width / 2 + (file - middle) * self.cell, self.height / 2 - (rank - middle) * self.cell


class Hand(NamedTuple):
    """A spread in the making. The stones still held are the top ones of the stack on `over`."""

    stacks: dict[int, Stack]
    over: int | None = None
    held: int = 0
    moved: bool = False


def draw(view: View[Position], desk: Desk) -> Scene:
    size = int(view.sight.board["width"])
    table, reserves = _table(size, desk, WHITE if desk.shared or view.seat is None else view.seat)
    hand = _hand(stacks_of(view.sight.board), desk.chosen, size)
    under, over = _ending(view, table, hand.stacks)
    elements: list[Element] = [
        *_board(table),
        *(trays.draw(view, seat, tray, seat == view.seat) for seat, tray in reserves.items()),
        *_last_move(view.sight, table),
        *under,
        *_stones(view.sight, table, reserves, hand),
        *over,
        _spots(view, desk, table, hand),
        *_lens(view, desk, table, reserves, hand),
    ]
    buttons = [
        Button(PIECES[kind].capitalize(), PIECES[kind], art=piles.art(view.seat or WHITE, kind))
        for kind in (WALL, CAPSTONE)
        if view.moves
    ]
    counts = flat_counts(view.sight.board)
    badges = [
        Badge(counted(counts[seat], "flat"), trays.komi_note(view, seat).strip(), piles.art(seat, FLAT))
        for seat in (WHITE, BLACK)
    ]
    return Scene(
        table.width, table.height, elements, _prompt(view, desk, hand), buttons, badges=badges, previews=True
    )


def _table(size: int, desk: Desk, near: int) -> tuple[Table, dict[int, Tray]]:
    """The board's place, and the trays' by seat, the nearer first."""
    if desk.shape == "wide":
        return Table(1120, 770, GRIDS[size]), {near: Tray(86, 385, True), 1 - near: Tray(1034, 385, True)}
    return Table(770, 1104, GRIDS[size]), {near: Tray(385, 1022, False), 1 - near: Tray(385, 82, False)}


def _hand(stacks: dict[int, Stack], chosen: tuple[str, ...], size: int) -> Hand:
    """The board part of the way through a spread: the first touch lifts, and each other lets a stone go."""
    over = NAMES.find(chosen[0]) if chosen else None
    if over is None:
        return Hand(stacks)
    held = min(len(stacks[over].colours), size)
    for square in map(NAMES.find, chosen[1:]):
        if square is not None and square != over:
            colours, top = stacks.pop(over)
            if colours[:-held]:
                stacks[over] = Stack(colours[:-held])
            stacks[square] = Stack(stacks.get(square, Stack(())).colours + colours[-held:], top)
            over = square
        held -= 1
    return Hand(stacks, over, held, len(set(chosen)) > 1)


@cache
def _board(table: Table) -> list[Drawn]:
    x, y, cell, size = table.width / 2, table.height / 2, table.cell, table.grid.files
    at = [n * cell - FIELD / 2 for n in range(size + 1)]
    dark = "".join(
        f"M{left:.1f} {top:.1f}h{cell:.1f}v{cell:.1f}h{-cell:.1f}z"
        for file, left in enumerate(at[:-1])
        for row, top in enumerate(at[:-1])
        if (file + size - row) % 2
    )
    grooves = "".join(f"M{n:.1f} {at[0]:g}v{FIELD}M{at[0]:g} {n:.1f}h{FIELD}" for n in at[1:-1])
    r = 0.085 * cell
    inlays = "".join(
        f"M{a - r:.1f} {b:.1f}l{r:.1f} {-r:.1f} {r:.1f} {r:.1f} {-r:.1f} {r:.1f}z"
        for a in at[1:-1]
        for b in at[1:-1]
    )
    things: list[Drawn] = [
        Sprite("board", x, y, SIDE, SIDE),
        Shape(dark, x, y, fill="#5a2f0d2b"),
        Shape(grooves, x + 1.6, y + 1.6, stroke="#ffe3ad55", weight=2),
        Shape(grooves, x, y, stroke="#4a2a10", weight=2.6),
        Shape(inlays, x, y, fill="#4a2a10", stroke="#e8c07a", weight=1.4),
    ]
    rim = (SIDE + FIELD) / 4
    for n in range(size):
        across, down = table.centre(table.grid.at(n, n))
        things.append(Label("abcdefgh"[n], across, y + rim - 3, 23, "#e9cd96"))
        things.append(Label(str(n + 1), x - rim + 1, down, 23, "#e9cd96"))
    return things


def _last_move(position: Position, table: Table) -> list[Drawn]:
    if position.last == NO_MOVE:
        return []
    action, side = decoded(position.last), table.cell * 0.93
    return [
        box(
            *table.centre(square),
            side,
            side,
            side / 9,
            fill="#2f8f8a4d",
            stroke="#bdf3e6",
            weight=3,
            dash=9 if action.drops and square == action.square else 0,
        )
        for square in (action.square, *action.trail)
    ]


def _stones(position: Position, table: Table, reserves: dict[int, Tray], hand: Hand) -> list[Drawn]:
    """From the far rank to the near, so that tall piles stand in front; what is held goes over all."""
    last = decoded(position.last) if position.last != NO_MOVE else None
    things: list[Drawn] = []
    for square in sorted(hand.stacks, key=lambda square: (square == hand.over, -square)):
        stack, held = hand.stacks[square], hand.held if square == hand.over else 0
        things += piles.pile(stack, held, table.centre(square), table.cell, table.grid.files)
        if last and not last.drops and square == last.square and hand.over is None:
            things[-1] = replace(things[-1], origin=reserves[stack.owner].slot(stack.top))
    return things


def _ending(view: View[Position], table: Table, stacks: dict[int, Stack]) -> tuple[list[Drawn], list[Drawn]]:
    """What lights the winning road, or the flats that won: beneath the stones, and above them."""
    if not view.outcome or not view.outcome.winners or view.outcome.reason not in (ROAD, FLATS):
        return [], []
    winner, paved = view.outcome.winners[0], view.outcome.reason == ROAD
    counting = [square for square, stack in stacks.items() if stack.owner == winner and stack.top == FLAT]
    squares = road(stacks, table.grid.files, winner) if paved else counting
    points = [table.centre(square) for square in squares]
    side = 1.5 * table.cell
    under: list[Drawn] = [
        Sprite("halo", x, y, side, side, delay=0.3 + 0.1 * n) for n, (x, y) in enumerate(points)
    ]
    if not paved:
        return under, []
    across = abs(points[-1][0] - points[0][0]) > FIELD - 1.5 * table.cell
    dx, dy = (table.cell / 2, 0.0) if across else (0.0, -table.cell / 2)
    way = [(points[0][0] - dx, points[0][1] - dy), *points, (points[-1][0] + dx, points[-1][1] + dy)]
    under.append(line(way, stroke=GOLD, weight=0.2 * table.cell, delay=0.3, name=f"{COLOURS[winner]}'s road"))
    under.append(line(way, stroke="#fffbe8", weight=0.08 * table.cell, delay=0.3))
    spark = 0.3 * table.cell
    return under, [
        Sprite("spark", x, y - spark / 2, spark, spark, delay=0.4 + 0.1 * n, effect="pulse")
        for n, (x, y) in enumerate(points)
        if stacks[squares[n]].top == FLAT
    ]


def _spots(view: View[Position], desk: Desk, table: Table, hand: Hand) -> Board:
    grid, size = table.grid, table.grid.files
    drops = open_choices(view, desk.chosen) if hand.over is not None else None

    def spot(square: int) -> Spot:
        stack = hand.stacks.get(square)
        # With stones in the hand, a stray touch on an empty square must put them back, not lay a flat there.
        stray = drops is not None and not stack and grid.name(square) not in drops
        if stack and len(stack.colours) >= lens.LEAST_HEIGHT and not desk.chosen:
            look = _look(view, square)
            return replace(_spot(table, square, stack, stray), draft="" if desk.draft == look else look)
        return _spot(table, square, stack, stray)

    rows = [[spot(grid.at(file, rank)) for file in range(size)] for rank in reversed(range(size))]
    return Board(rows, [str(rank) for rank in range(size, 0, -1)], list("abcdefgh"[:size]))


@lru_cache(maxsize=4096)
def _spot(table: Table, square: int, stack: Stack | None, stray: bool) -> Spot:
    name, words = table.grid.name(square), piles.spoken(stack) if stack else "empty"
    return Spot(
        *table.centre(square),
        table.cell,
        table.cell,
        tps.spelled(stack) if stack else ".",
        name=f"{name}, {words}",
        about=_about(stack, words) if stack else None,
        choice=None if stray else name,
        mark="ring" if stack else "dot",
    )


def _look(view: View[Position], square: int) -> str:
    """The draft that enlarges a stack. It names the moment too, so that the next move puts the lens away."""
    return f"{NAMES.name(square)} {view.sight.seen[-1]:x}"


def _lens(
    view: View[Position], desk: Desk, table: Table, reserves: dict[int, Tray], hand: Hand
) -> list[Drawn]:
    """The stack in hand, or one that was touched to be read, over the far player's tray."""
    asked = (square for square in hand.stacks if desk.draft == _look(view, square))
    square = next(asked, None) if hand.over is None else hand.over
    if square is None or len(hand.stacks[square].colours) < lens.LEAST_HEIGHT:
        return []
    _, far = reserves.values()
    accent = view.game.entry.theme.accent
    panel = lens.draw(NAMES.name(square), hand.stacks[square], hand.held or table.grid.files, far, accent)
    panel.draft = "" if hand.over is None else None
    return [panel]


def _about(stack: Stack, words: str) -> str:
    if len(stack.colours) == 1:
        return trays.ABOUT[stack.top]
    return f"A stack of {len(stack.colours)}: a {words}."


def _prompt(view: View[Position], desk: Desk, hand: Hand) -> str:
    board = view.sight.board
    if view.outcome:
        return _verdict(view)
    if not view.moves or view.seat is None:
        return ""
    if hand.over is not None:
        name, stones = NAMES.name(hand.over), counted(hand.held, "piece")
        if hand.moved:
            return f"{stones} in hand: touch a marked square to drop the next."
        leave = f", or {name} again to leave one behind" if hand.held > 1 else ""
        return f"{stones} in hand: touch a marked square to drop {'one' if leave else 'it'}{leave}."
    if desk.chosen:
        return f"Touch an empty square for your {desk.chosen[0]}."
    if board["swap"] and board["ply"] < 2:
        given = (
            "two of your opponent's flats"
            if board["double"] and not board["ply"]
            else "one of your opponent's flats"
        )
        return f"{COLOURS[view.seat]} to play: begin by touching a square for {given}."
    lay = "touch an empty square to lay a flat" if board["stones"][view.seat] else "place your capstone"
    return f"{COLOURS[view.seat]} to play: {lay}, or lift a stack of yours."


def _verdict(view: View[Position]) -> str:
    outcome = view.outcome
    if outcome and outcome.reason == ROAD:
        return f"{who(outcome.winners[0])} won with a road."
    if outcome and outcome.reason == FLATS and outcome.scores:
        tally = f"{max(outcome.scores):g} to {min(outcome.scores):g}"
        return (
            f"{who(outcome.winners[0])} won on flats, {tally}."
            if outcome.winners
            else f"A draw on flats, {tally}."
        )
    return ""
