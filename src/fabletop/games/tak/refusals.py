"""Why a well-spelled move is not legal."""

from fabletop.core import counted
from fabletop.games.tak.kernels import CAPSTONE, DOUBLE, DOWN, FLAT, LEFT, RIGHT, UP, WALL
from fabletop.games.tak.notation import NAMES, Action
from fabletop.games.tak.stacks import COLOURS, GRIDS, stacks_of
from fabletop.kit.kernels import Board

_WAYS = {UP: (0, 1), DOWN: (0, -1), LEFT: (-1, 0), RIGHT: (1, 0)}


def refusal(board: Board, action: Action) -> str:
    size, name = int(board["width"]), NAMES.name(action.square)
    if GRIDS[size].find(name) is None:
        return f"There is no {name} on a {size}×{size} board."
    if board["swap"] and board["ply"] < 2 and action.kind not in (FLAT, DOUBLE):
        return "On your first turn you place one of your opponent's flats, and nothing else."
    return _why_not_spread(board, action) if action.drops else _why_not_place(board, action)


def _why_not_place(board: Board, action: Action) -> str:
    if action.kind == DOUBLE:
        return "Stones are placed one at a time. To move a stack, give its direction: + - < or >."
    if board["heights"][action.square]:
        return f"A piece is placed on an empty square, and {NAMES.name(action.square)} is taken."
    if action.kind == CAPSTONE:
        return "You have no capstone in your reserve."
    return "You have no stones left: place a capstone, or move a stack."


def _why_not_spread(board: Board, action: Action) -> str:
    size, stacks, name = int(board["width"]), stacks_of(board), NAMES.name(action.square)
    stack = stacks.get(action.square)
    if not stack:
        return f"There is nothing on {name} to move."
    if stack.owner != board["mover"]:
        return f"The top stone controls a stack, and {name} is {COLOURS[stack.owner]}'s."
    if action.carried > size:
        return f"You can carry at most {size} stones on this board."
    if action.carried > len(stack.colours):
        return f"The stack on {name} has only {counted(len(stack.colours), 'piece')}."
    held = action.carried
    files, ranks = _WAYS[action.kind]
    for steps, dropped in enumerate(action.drops, 1):
        square = GRIDS[size].step(action.square, files * steps, ranks * steps)
        if square is None:
            break
        top = stacks[square].top if square in stacks else FLAT
        if top == CAPSTONE:
            return f"Nothing can go on top of a capstone, and one stands on {NAMES.name(square)}."
        if top == WALL and stack.top == CAPSTONE and held == 1:
            return (
                "In the beta edition a capstone flattens a wall only if it is carried alone from the start."
            )
        if top == WALL:
            return (
                f"A wall can be flattened only by a capstone alone, and one stands on {NAMES.name(square)}."
            )
        held -= dropped
    return "That spread would run off the edge of the board."
