"""One move in each of many games. `Boards` binds a copy of this module to each game's kernels.

`offer`, `follow` and `draw` keep the contract of `kit.compiled`. A game with another replaces them. They take
the board and its past in arrays of one.
"""

from typing import Any

import numpy as np

from fabletop.kit.compiled import DRAWN, NO_MOVE, ONGOING
from fabletop.kit.kernels import Array, Board, helper, kernel

legal: Any = None
play: Any = None
verdict: Any = None
key: Any = None


@helper
def adjudicate(board: Board) -> int:
    return DRAWN


@helper
def offer(boards: Array, pasts: Array, moves: Array) -> int:
    """List the legal moves' codes."""
    return int(legal(boards[0], moves))


@helper
def follow(boards: Array, pasts: Array, keys: Array, code: int) -> int:
    """Play a move, and give the verdict."""
    board, past = boards[0], pasts[0]
    if play(board, code):
        past.count = 0
    keys[past.count] = key(board)
    past.last, past.stood = code, 0
    past.count += 1
    for index in range(past.count):
        past.stood += keys[index] == keys[past.count - 1]
    result = int(np.int64(verdict(board)))
    if result != ONGOING:
        return result
    if past.stood >= past.repetitions:
        return DRAWN
    return adjudicate(board) if past.count > past.quiet_plies else ONGOING


@helper
def draw(boards: Array, pasts: Array, luck: float) -> None:
    """Settle any chance that comes before the next move, by a number from 0 to below 1."""


@kernel
def find(ids: Array, moves: Array, counts: Array, actions: Array, codes: Array) -> None:
    """Each action's code among its game's legal moves, or NO_MOVE."""
    for game in range(len(actions)):
        codes[game] = NO_MOVE
        for index in range(counts[game]):
            if ids[moves[game, index]] == actions[game]:
                codes[game] = moves[game, index]
                break


@kernel
def step(games: Any, starts: Any, codes: Array, luck: Array, offers: Any, ends: Array) -> None:
    """Play the codes, and list the next moves. A game that ends, or is given NO_MOVE, begins again."""
    boards, pasts, keys = games
    first_boards, first_pasts, first_keys = starts
    ids, moves, counts, masks = offers
    for game in range(len(boards)):
        board, past = boards[game : game + 1], pasts[game : game + 1]
        ends[game] = ONGOING if codes[game] == NO_MOVE else follow(board, past, keys[game], codes[game])
        if codes[game] == NO_MOVE or ends[game] != ONGOING:
            start = int(luck[game, 0] * len(first_boards))
            boards[game], pasts[game] = first_boards[start], first_pasts[start]
            for index in range(pasts[game].count):
                keys[game, index] = first_keys[start, index]
        draw(board, past, luck[game, 1])
        counts[game] = offer(board, past, moves[game])
        for index in range(counts[game]):
            masks[game, ids[moves[game, index]]] = True
