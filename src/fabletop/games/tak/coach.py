"""Why a touch makes no move, and what is good about one that does."""

from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from itertools import groupby
from math import inf
from typing import cast

from fabletop.core import Move, View, counted
from fabletop.games.tak.kernels import CAPSTONE, DOWN, FLAT, LEFT, RIGHT, STEPS, UP, WALL
from fabletop.games.tak.notation import NAMES, Action, decoded
from fabletop.games.tak.rules import Tak
from fabletop.games.tak.stacks import GRIDS, PIECES, SIDE_STEPS, Stack, flat_counts, stacks_of
from fabletop.kit.advice import picks_up, refused, sentence
from fabletop.kit.compiled import ONGOING, Position
from fabletop.kit.grid import Grid

KINDS = {PIECES[kind]: kind for kind in (WALL, CAPSTONE)}
WAYS = {int(STEPS[way]): way for way in (UP, DOWN, LEFT, RIGHT)}


def why_not(view: View[Position], choices: tuple[str, ...]) -> str | None:
    board, (*before, last) = view.sight.board, choices
    grid, stacks = GRIDS[int(board["width"])], stacks_of(board)
    if picks_up(view, last):
        return None
    if last in KINDS:
        return refused(view, str(Action(next(it for it in grid if it not in stacks), KINDS[last])))
    square = grid.find(last)
    if square is None:
        return None
    if before and before[0] in KINDS:
        return refused(view, str(Action(square, KINDS[before[0]])))
    if before:
        return _astray(view, stacks, [it for it in map(grid.find, before) if it is not None], square)
    if square not in stacks or (board["swap"] and board["ply"] < 2):
        return refused(view, str(Action(square, FLAT)))
    if stacks[square].owner == view.seat:
        return f"Walls, capstones and the edge bar every way out of {last}."
    return refused(view, str(Action(square, UP, (1,))))


def _astray(view: View[Position], stacks: Mapping[int, Stack], touched: list[int], square: int) -> str | None:
    """With a stack in hand: its square, once for the lift and once for each piece left, then the drops."""
    source, over, size = touched[0], touched[-1], int(view.sight.board["width"])
    if square == over:
        return None
    if square not in (GRIDS[size].step(over, *step) for step in SIDE_STEPS):
        return "A stack moves along a row or a column, and drops a piece on every square as it goes."
    trail = [(at, len(list(run))) for at, run in groupby(touched)]
    if len(trail) > 1 and square - over != trail[1][0] - source:
        return "A stack goes on in the straight line that it began."
    held = min(len(stacks[source].colours), size) - len(touched) + 1
    return refused(view, str(Action(source, WAYS[square - over], (*(n for _, n in trail[1:]), held))))


def reason(view: View[Position], move: Move) -> str | None:
    engine, before = cast(Tak, view.game).engine, view.sight
    after = engine.play(before, engine.code(before, move))
    if before.board["swap"] and before.board["ply"] < 2:
        grid, square = GRIDS[int(before.board["width"])], decoded(after.last).square
        cornered = sum(grid.step(square, *step) is not None for step in SIDE_STEPS) == 2
        return "It puts your opponent's stone in a corner, where it joins the least." if cornered else None
    return sentence(_deeds(before, after, engine.verdict(after) == ONGOING))


def _deeds(before: Position, after: Position, ongoing: bool) -> Iterator[str]:
    seat, grid, action = int(before.board["mover"]), GRIDS[int(before.board["width"])], decoded(after.last)
    was, now = stacks_of(before.board), stacks_of(after.board)
    if action.drops and action.trail[-1] in was and was[action.trail[-1]].top == WALL:
        yield f"flattens the wall on {NAMES.name(action.trail[-1])}"
    own, other = ([_gaps(it, grid, side) for it in (was, now)] for side in (seat, 1 - seat))
    if not own[1]:
        yield "completes your road"
    if ongoing and other[0] == 1 < other[1]:
        yield "blocks a road that lacked only one stone"
    if ongoing and own[1] == 1 < own[0]:
        yield "brings you within one stone of a road"
    if covered := [it for it in action.trail if it in was and was[it].owner != seat == now[it].owner]:
        yield f"takes {'a stack' if len(covered) == 1 else f'{len(covered)} stacks'} from your opponent"
    if ongoing and 1 < own[1] < own[0]:
        yield f"brings you within {own[1]} stones of a road"
    elif ongoing and 1 < other[0] < other[1]:
        yield "cuts across your opponent's shortest road"
    flats, later = flat_counts(before.board), flat_counts(after.board)
    if later[seat] - later[1 - seat] > flats[seat] - flats[1 - seat]:
        yield f"leaves you showing {counted(later[seat], 'flat')} to {later[1 - seat]}"


def _gaps(stacks: Mapping[int, Stack], grid: Grid, seat: int) -> float:
    """The fewest stones that the seat could lay on empty squares to finish a road."""
    paved = {square: 0 for square, stack in stacks.items() if stack.owner == seat and stack.top != WALL}
    costs = {square: 1 for square in grid if square not in stacks} | paved
    fronts = sorted((costs[it], axis, it) for axis in (0, 1) for it in costs if grid.place(it)[axis] == 0)
    reached = set[tuple[int, int]]()
    while fronts:
        laid, axis, square = heappop(fronts)
        if grid.place(square)[axis] == grid.files - 1:
            return laid
        if (axis, square) not in reached:
            reached.add((axis, square))
            for onward in (grid.step(square, *step) for step in SIDE_STEPS):
                if onward is not None and onward in costs:
                    heappush(fronts, (laid + costs[onward], axis, onward))
    return inf
