"""Why a move in Sha'rah is not legal."""

from fabletop.core import counted
from fabletop.games.sharah.board import (
    ANY_STEPS,
    BLACK,
    CORNERS,
    FISHER,
    GOAL,
    GRID,
    HORSE,
    KIND,
    NAMES,
    RANK,
    RING,
    SHADE,
    SIDE,
    TITLES,
)
from fabletop.games.sharah.kernels import CLAIM
from fabletop.games.sharah.lore import fisher_way, way_of
from fabletop.kit.from_to import PASS, TAKE
from fabletop.kit.kernels import Board
from fabletop.kit.rays import EMPTY, parts_of

BOUND = "Your Fisher is attacked, and you must end the attack if any move can."


def refusal(board: Board, code: int) -> str:
    if code == PASS:
        return "You may pass only when you have no move."
    source, target, kind = parts_of(code)
    return (
        _not_yours(board, source)
        or _outside(board, source, target)
        or _out_of_reach(board, source, target)
        or _wrong_deed(board, source, target, kind)
        or BOUND
    )


def _not_yours(board: Board, source: int) -> str:
    cell = board["cells"][source]
    if cell == FISHER:
        return "" if board["holder"] == board["mover"] else "You must claim the Fisher before you move him."
    return "" if SIDE[cell] == board["mover"] else f"You have no piece on {NAMES[source]}."


def _outside(board: Board, source: int, target: int) -> str:
    if target in CORNERS:
        return "The corners are dead: nothing enters them."
    if target not in RING:
        return ""
    if source != board["fisher"]:
        return "Only the Fisher may enter the ring."
    if target not in ANY_STEPS[source]:
        return "The Fisher enters the ring only by a single step."
    if GOAL[target] != board["mover"]:
        return "That step would lose the game: the Fisher takes it only when he is forced to."
    if RANK[board["mover"], target] < board["goal_rank"]:
        return "The Fisher may enter your colour only on your opponent's side."
    return ""


def _out_of_reach(board: Board, source: int, target: int) -> str:
    (file, rank), (to_file, to_rank) = GRID.place(source), GRID.place(target)
    least, most = sorted((abs(to_file - file), abs(to_rank - rank)))
    kind, shade, mover = KIND[board["cells"][source]], SHADE[source], board["mover"]
    if source == board["fisher"]:
        if RANK[mover, target] < RANK[mover, source] and not board["retreat"]:
            return "The Fisher never moves towards his holder's side."
        reach = 1 if shade == BLACK else board["fisher_reach"]
        how = f"The Fisher {fisher_way(board, shade)}."
    else:
        reach = board["reach"][kind, shade, int(least > 0)]
        how = f"A {TITLES[kind]} {way_of(board, kind)}."
    if kind == HORSE:
        return "" if (least, most) == (1, 2) else how
    if least not in (0, most) or most > reach:
        return how
    step = (target - source) // most
    passed = [it for it in range(source + step, target, step) if board["cells"][it] != EMPTY]
    return f"The way is blocked at {NAMES[passed[0]]}." if passed else ""


def _wrong_deed(board: Board, source: int, target: int, kind: int) -> str:
    cell = board["cells"][target]
    if cell == FISHER:
        if board["holder"] == board["mover"]:
            return "You hold the Fisher already."
        if board["safe"]:
            return f"The Fisher has just changed hands, and is safe for {counted(board['safe'], 'turn')}."
        how = f"The Fisher never leaves the board: claim him with {NAMES[source]}@{NAMES[target]}."
        return "" if kind == CLAIM else how
    if kind == CLAIM:
        return f"Only the Fisher can be claimed, and he is on {NAMES[board['fisher']]}."
    if cell == EMPTY:
        return f"There is nothing to take on {NAMES[target]}." if kind == TAKE else ""
    if SIDE[cell] == board["mover"]:
        return f"Your own {TITLES[KIND[cell]]} stands on {NAMES[target]}."
    if source == board["fisher"] and SHADE[source] != BLACK:
        return "The Fisher takes nothing from a white square."
    return ""
