"""A feel for Stones, for `bots.mcts`: answer an atari, make good shape, and never fill your own eye."""

import numpy as np

from fabletop.games.stones.kernels import (
    BLACK,
    CORNERS,
    EDGE,
    EMPTY,
    NOWHERE,
    PASS,
    POINTS,
    SIDES,
    STRIDE,
    WHITE,
    breathes,
    claim,
    in_atari,
    last_liberty,
    play,
)
from fabletop.games.stones.shapes import AROUND, GOOD
from fabletop.kit.bits import Bits, mix
from fabletop.kit.kernels import Array, Board, helper, kernel

LASTING = PASS
SACRIFICE = 5
"""The most stones that are ever thrown in to spoil an eye."""
FEW_MOVES = 4
MARGIN_SHARE = 0.06
"""So much of a game's worth lies in the margin, so that a bot neither coasts nor flails."""

# What a move promises, in imaginary games.
CAPTURE, BIG_CAPTURE, RESCUE, ATARI, GOOD_SHAPE, SELF_ATARI, OPEN_GROUND = 15, 30, 20, 6, 10, -25, 12
NEARNESS = (0, 14, 12, 5)


@helper
def finished(board: Board) -> bool:
    return bool(board.passes >= 2 or board.moves_left <= 0)


@kernel
def worth(board: Board) -> float:
    lead = board.prisoners[0] - board.prisoners[1] if board.for_captures else claim(board) - board.komi
    margin = lead / (abs(lead) + 2 * board.width)
    return float(0.5 + 0.5 * ((1 - MARGIN_SHARE) * np.sign(lead) + MARGIN_SHARE * margin))


@kernel
def candidates(board: Board, moves: Array) -> int:
    """Passing is considered only when little else is left, as when any stone would break a stand-off."""
    count = 0
    for index in range(board.vacancies):
        if sensible(board, int(np.int64(board.vacant[index]))):
            moves[count] = board.vacant[index]
            count += 1
    moves[count] = PASS
    return count + int(count <= FEW_MOVES)


@kernel
def guess(board: Board, luck: Bits) -> int:
    dice = int(np.int64(luck >> np.uint64(1)))
    if board.last != PASS and board.last != NOWHERE:
        move = _answer_to_atari(board, dice >> 8 & 3) if dice & 15 else NOWHERE
        if move == NOWHERE and dice >> 4 & 15:
            move = _shapely_reply(board, dice >> 10 & 7)
        if move != NOWHERE:
            return move
    last_resort, index = PASS, (dice >> 16 & 0xFFFF) * board.vacancies >> 16
    for _ in range(board.vacancies):
        point = int(np.int64(board.vacant[index]))
        index = index + 1 if index + 1 < board.vacancies else 0
        if sensible(board, point):
            risked = _thrown_away(board, point)
            if risked == 0 or (risked == 1 and dice >> 32 & 1):
                return point
            if risked <= SACRIFICE:
                last_resort = point
    return last_resort


@kernel
def promise(board: Board, move: int) -> int:
    if move == PASS:
        return 0
    colour, room, hope = BLACK + board.mover, _room(board, move, 3), 0
    for step in SIDES:
        there = board.cells[move + step]
        if there >= BLACK and in_atari(board, move + step):
            if there != colour:
                hope += BIG_CAPTURE if board.stones[board.head[move + step]] > 1 else CAPTURE
            elif room > 2:
                hope += RESCUE
        elif there == colour ^ 1 and board.liberties[board.head[move + step]] == 2:
            hope += ATARI
    if room < 2 and hope < CAPTURE:
        return SELF_ATARI
    file, rank = move % STRIDE, move // STRIDE
    if board.last != PASS and board.last != NOWHERE:
        distance = abs(file - board.last % STRIDE) + abs(rank - board.last // STRIDE)
        hope += NEARNESS[distance] if distance < len(NEARNESS) else 0
    line = min(file, rank, board.width + 1 - file, board.width + 1 - rank)
    if line <= 4 and _lonely(board, file, rank):
        hope += OPEN_GROUND if line > 2 else -2 * OPEN_GROUND
    return hope + GOOD_SHAPE * int(_shapely(board, move))


@kernel
def survey(boards: Array, times: int, seed: int, tally: Array) -> None:
    """Play `boards[0]` out so many times, adding 1 to each point that Black ends with, and −1 for White."""
    luck = mix(seed)
    for game in range(times):
        boards[1] = boards[0]
        board = boards[1]
        board.mover = game % 2
        while not finished(board):
            luck = mix(luck)
            play(board, guess(board, luck))
        claim(board)
        for point in range(POINTS):
            tally[point] += int(board.owner[point] == BLACK) - int(board.owner[point] == WHITE)


@kernel
def sensible(board: Board, point: int) -> bool:
    """Whether the mover may play on this empty point, and would not be filling an eye of their own."""
    colour = BLACK + board.mover
    return bool(point != board.ko and not _is_eye(board, point, colour) and breathes(board, point, colour))


@helper
def _is_eye(board: Board, point: int, colour: int) -> bool:
    """Walled in by one colour, and not false: the enemy holds at most one corner, and at the edge none."""
    for step in SIDES:
        if board.cells[point + step] != colour and board.cells[point + step] != EDGE:
            return False
    flaws, at_edge = 0, False
    for step in CORNERS:
        flaws += int(board.cells[point + step] == colour ^ 1)
        at_edge |= board.cells[point + step] == EDGE
    return flaws + int(at_edge) < 2


@helper
def _noted(count: int, first: int, second: int, point: int) -> tuple[int, int, int]:
    """Count distinct points, as far as three, by remembering two."""
    if point == first or point == second:  # noqa: SIM109
        return count, first, second
    return count + 1, point, first


@kernel
def _room(board: Board, point: int, enough: int) -> int:
    """The liberties that the mover's stone would have there, counted until there are `enough`, 2 or 3."""
    colour, count, first, second = BLACK + board.mover, 0, NOWHERE, NOWHERE
    for step in SIDES:
        there = board.cells[point + step]
        if there == EMPTY or (there == colour ^ 1 and in_atari(board, point + step)):
            if there != EMPTY and board.stones[board.head[point + step]] > 1:
                return enough
            count, first, second = _noted(count, first, second, point + step)
    for step in SIDES:
        stone = point + step
        if count < enough and board.cells[stone] == colour and not in_atari(board, stone):
            for _ in range(board.stones[board.head[stone]]):
                for further in SIDES:
                    if board.cells[stone + further] == EMPTY and stone + further != point:
                        count, first, second = _noted(count, first, second, stone + further)
                if count >= enough:
                    break
                stone = board.following[stone]
    return count


@helper
def _thrown_away(board: Board, point: int) -> int:
    """About how many stones a move would leave in atari."""
    if _room(board, point, 2) >= 2:
        return 0
    stones, counted = 1, NOWHERE
    for step in SIDES:
        if board.cells[point + step] == BLACK + board.mover and board.head[point + step] != counted:
            counted = board.head[point + step]
            stones += board.stones[counted]
    return stones


@helper
def _answer_to_atari(board: Board, first_side: int) -> int:
    """Save a chain that the last stone has put in atari, by a capture or by running; or take that stone."""
    colour, last = BLACK + board.mover, board.last
    for side in range(first_side, first_side + 4):
        stone = last + SIDES[side & 3]
        if board.cells[stone] == colour and in_atari(board, stone):
            for _ in range(board.stones[board.head[stone]]):
                for step in SIDES:
                    weak = board.cells[stone + step] == colour ^ 1 and in_atari(board, stone + step)
                    if weak and last_liberty(board, stone + step) != board.ko:
                        return last_liberty(board, stone + step)
                stone = board.following[stone]
            way_out = last_liberty(board, stone)
            if way_out != board.ko and _room(board, way_out, 2) >= 2:
                return way_out
    if board.cells[last] == colour ^ 1 and in_atari(board, last) and last_liberty(board, last) != board.ko:
        return last_liberty(board, last)
    return NOWHERE


@helper
def _shapely(board: Board, point: int) -> bool:
    shape = 0
    for step in AROUND:
        shape = 4 * shape + board.cells[point + step]
    return bool(GOOD[shape])


@helper
def _shapely_reply(board: Board, first: int) -> int:
    for turn in range(first, first + 8):
        point = int(board.last + AROUND[turn & 7])
        inviting = board.cells[point] == EMPTY and _shapely(board, point)
        if inviting and sensible(board, point) and _room(board, point, 2) >= 2:
            return point
    return NOWHERE


@helper
def _lonely(board: Board, file: int, rank: int) -> bool:
    """Whether no stone lies within two lines."""
    for near_rank in range(max(1, rank - 2), min(board.width, rank + 2) + 1):
        for near_file in range(max(1, file - 2), min(board.width, file + 2) + 1):
            if board.cells[near_rank * STRIDE + near_file] != EMPTY:
                return False
    return True
