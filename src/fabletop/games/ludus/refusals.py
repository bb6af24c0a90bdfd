"""Why a move in Ludus is not legal."""

from fabletop.core import counted
from fabletop.games.ludus.board import FIRST_SKY, FLIES, GAP, KIND, SIDE, TITLES, spoken
from fabletop.games.ludus.kernels import CRAFT, rest_left
from fabletop.kit.from_to import PASS
from fabletop.kit.kernels import Board
from fabletop.kit.rays import parts_of


def refusal(board: Board, code: int) -> str:
    if code == PASS:
        return "You may pass only when you have no move."
    source, target, deed = parts_of(code)
    cell, other = board["cells"][source], board["cells"][target]
    if SIDE[cell] != board["mover"]:
        return f"You have no piece on {spoken(source)}."
    kind, changes_level = KIND[cell], (source < FIRST_SKY) != (target < FIRST_SKY)
    title, reach = TITLES[kind], int(board["reach"][kind])
    if turns := rest_left(board, source):
        return f"That {title} is resting after furycraft, for {counted(turns, 'more turn')}."
    if deed == CRAFT:
        if not reach:
            return f"A {title} has no furycraft."
        if GAP[source, target] > reach:
            level = ", and a change of level counts as one" if changes_level else ""
            return f"A {title}'s furycraft reaches {counted(reach, 'square')}{level}."
    elif target >= FIRST_SKY and not FLIES[kind]:
        return f"A {title} cannot fly."
    elif GAP[source, target] > 1:
        return "A piece rises or lands straight up or down." if changes_level else "A step is one square."
    if SIDE[other] == board["mover"]:
        return f"Your own {TITLES[KIND[other]]} stands on {spoken(target)}."
    return f"There is nothing to take on {spoken(target)}."
