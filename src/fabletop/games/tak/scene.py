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
from fabletop.kit.board_table import GOLD, Occupant, Side, Squares, between_sides, near_seat
from fabletop.kit.compiled import NO_MOVE, Position
from fabletop.scene import (
    Badge,
    Board,
    Button,
    Desk,
    Drawn,
    Element,
    Scene,
    Shape,
    Spot,
    Sprite,
    line,
    open_choices,
)

SIDE = 760
FIELD = 690
CREAM = "#fff3d6"


class Hand(NamedTuple):
    """A spread in the making. The stones still held are the top ones of the stack on `over`."""

    stacks: dict[int, Stack]
    over: int | None = None
    held: int = 0
    moved: bool = False


def draw(view: View[Position], desk: Desk) -> Scene:
    size = int(view.sight.board["width"])
    width, height, reserves = between_sides(desk, near_seat(view, desk))
    table = Squares(GRIDS[size], width / 2, height / 2, FIELD / size)
    hand = _hand(stacks_of(view.sight.board), desk.chosen, size)
    under, over = _ending(view, table, hand.stacks)
    elements: list[Element] = [
        *_board(table),
        *(trays.draw(view, seat, tray, seat == view.seat) for seat, tray in reserves.items()),
        *_last_move(view.sight, table),
        *_landings(view, desk, table, hand),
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
    return Scene(width, height, elements, _prompt(view, desk, hand), buttons, badges=badges, previews=True)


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
def _board(table: Squares) -> list[Drawn]:
    x, y, cell = table.x, table.y, table.cell
    at = [n * cell - FIELD / 2 for n in range(1, table.grid.files)]
    grooves = "".join(f"M{n:.1f} {-FIELD / 2:g}v{FIELD}M{-FIELD / 2:g} {n:.1f}h{FIELD}" for n in at)
    r = 0.085 * cell
    inlays = "".join(
        f"M{a - r:.1f} {b:.1f}l{r:.1f} {-r:.1f} {r:.1f} {r:.1f} {-r:.1f} {r:.1f}z" for a in at for b in at
    )
    return [
        Sprite("board", x, y, SIDE, SIDE),
        table.chequer("#5a2f0d2b"),
        Shape(grooves, x + 1.6, y + 1.6, stroke="#ffe3ad55", weight=2),
        Shape(grooves, x, y, stroke="#4a2a10", weight=2.6),
        Shape(inlays, x, y, fill="#4a2a10", stroke="#e8c07a", weight=1.4),
        *table.coordinates(22, "#e9cd96", 15.5),
    ]


def _last_move(position: Position, table: Squares) -> list[Drawn]:
    if position.last == NO_MOVE:
        return []
    action = decoded(position.last)
    return [
        table.outline(square, CREAM, weight=3, dash=9 if action.drops and square == action.square else 0)
        for square in (action.square, *action.trail)
    ]


def _landings(view: View[Position], desk: Desk, table: Squares, hand: Hand) -> list[Drawn]:
    """Where the next piece can be dropped: the table's own gold marks are faint on oak."""
    squares = [] if hand.over is None else map(table.grid.find, open_choices(view, desk.chosen))
    return [
        table.outline(it, "#0f6b66", fill="#1c8c8680") for it in squares if it is not None and it != hand.over
    ]


def _stones(position: Position, table: Squares, reserves: dict[int, Side], hand: Hand) -> list[Drawn]:
    """From the far rank to the near, so that tall piles stand in front; what is held goes over all."""
    last = decoded(position.last) if position.last != NO_MOVE else None
    things: list[Drawn] = []
    for square in sorted(hand.stacks, key=lambda square: (square == hand.over, -square)):
        stack, held = hand.stacks[square], hand.held if square == hand.over else 0
        things += piles.pile(stack, held, table.centre(square), table.cell, table.grid.files)
        if last and not last.drops and square == last.square and hand.over is None:
            things[-1] = replace(things[-1], origin=trays.slot(reserves[stack.owner], stack.top))
    return things


def _ending(
    view: View[Position], table: Squares, stacks: dict[int, Stack]
) -> tuple[list[Drawn], list[Drawn]]:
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


def _spots(view: View[Position], desk: Desk, table: Squares, hand: Hand) -> Board:
    def spot(square: int) -> Spot:
        stack = hand.stacks.get(square)
        if stack and len(stack.colours) >= lens.LEAST_HEIGHT and not desk.chosen:
            look = _look(view, square)
            return replace(_spot(table, square, stack), draft="" if desk.draft == look else look)
        return _spot(table, square, stack)

    return table.board(spot)


@lru_cache(maxsize=4096)
def _spot(table: Squares, square: int, stack: Stack | None) -> Spot:
    if stack is None:
        return table.spot(square)
    words, height = piles.spoken(stack), len(stack.colours)
    about = (
        f"A stack of {height}: a {words}. Its top piece controls it."
        if height > 1
        else trays.ABOUT[stack.top]
    )
    return table.spot(square, Occupant(words, tps.spelled(stack), about))


def _look(view: View[Position], square: int) -> str:
    """The draft that enlarges a stack. It names the moment too, so that the next move puts the lens away."""
    return f"{NAMES.name(square)} {view.sight.seen[-1]:x}"


def _lens(
    view: View[Position], desk: Desk, table: Squares, reserves: dict[int, Side], hand: Hand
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
