"""The smallest compiled game, with its own evaluation.

Take one to three counters, or wait; who takes the last wins. With `again` set, taking three keeps the turn.
"""

import sys

from fabletop.kit.bits import mix
from fabletop.kit.compiled import ONGOING, Engine, layout
from fabletop.kit.kernels import kernel

BOARD = layout(mover="u1", heap="i8", taker="u1", again="?", may_wait="?")
MOST_MOVES = 4
WAIT = 0


@kernel
def legal(board, moves):
    count = 0
    for move in range(0 if board.may_wait else 1, min(3, board.heap) + 1):
        moves[count] = move
        count += 1
    return count


@kernel
def play(board, move):
    board.heap -= move
    board.taker = board.mover
    if not (board.again and move == 3):
        board.mover = 1 - board.mover
    return move != WAIT


@kernel
def verdict(board):
    return board.taker + 0 if board.heap == 0 else ONGOING


@kernel
def key(board):
    return mix(2 * board.heap + board.mover)


@kernel
def evaluate(board):
    return 0


def start(heap, again=False, may_wait=False, **limits):
    engine = Engine(sys.modules[__name__], str, **limits)
    board = engine.blank()
    board.heap, board.again, board.may_wait = heap, again, may_wait
    return engine, engine.position(board)
