"""The board as plain Python reads it: stacks of stones, flat counts and roads."""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from fabletop.games.tak.kernels import CAPSTONE, FLAT, STRIDE, WALL, WORD
from fabletop.kit.bits import members
from fabletop.kit.grid import Grid
from fabletop.kit.kernels import Board

COLOURS = ("White", "Black")
PIECES = {FLAT: "flat", WALL: "wall", CAPSTONE: "capstone"}
GRIDS = {size: Grid(size, stride=STRIDE) for size in range(3, 9)}
SIDE_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


class Stack(NamedTuple):
    colours: tuple[int, ...]
    """From the bottom."""
    top: int = FLAT

    @property
    def owner(self) -> int:
        return self.colours[-1]


def stacks_of(board: Board) -> dict[int, Stack]:
    walls, capped, found = int(board["walls"]), int(board["capped"]), {}
    words, heights, deep = board["stacks"].tolist(), board["heights"].tolist(), int(board["deep"]) << WORD
    for square, height in enumerate(heights):
        if height:
            colours = tuple((words[square] | deep) >> depth & 1 for depth in reversed(range(height)))
            found[square] = Stack(
                colours, WALL if walls >> square & 1 else CAPSTONE if capped >> square & 1 else FLAT
            )
    return found


def set_down(board: Board, square: int, stack: Stack) -> None:
    """Put a stack on an empty square. The reserves are the caller's to reckon."""
    deep, board["stacks"][square] = divmod(int("".join(map(str, stack.colours)), 2), 1 << WORD)
    board["deep"] |= deep
    board["heights"][square] = len(stack.colours)
    board["owned"][stack.owner] |= 1 << square
    board["walls"] |= (stack.top == WALL) << square
    board["capped"] |= (stack.top == CAPSTONE) << square
    board["tall"] |= (len(stack.colours) > 1) << square


def flat_counts(board: Board) -> tuple[int, int]:
    white, black = (
        len(list(members(owned & ~(board["walls"] | board["capped"])))) for owned in board["owned"]
    )
    return white, black


def road(stacks: Mapping[int, Stack], size: int, seat: int) -> list[int]:
    """The squares of the seat's shortest road, from edge to edge; none if it has no road."""
    grid, roads = GRIDS[size], []
    paved = {square for square, stack in stacks.items() if stack.owner == seat and stack.top != WALL}
    for axis in (0, 1):
        paths = deque([square] for square in sorted(paved) if grid.place(square)[axis] == 0)
        unseen = paved - {path[0] for path in paths}
        while paths:
            path = paths.popleft()
            if grid.place(path[-1])[axis] == size - 1:
                roads.append(path)
                break
            for step in SIDE_STEPS:
                onward = grid.step(path[-1], *step)
                if onward is not None and onward in unseen:
                    unseen.remove(onward)
                    paths.append([*path, onward])
    return min(roads, key=len, default=[])
