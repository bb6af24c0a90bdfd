"""How each piece moves, in words."""

from fabletop.games.sharah.board import BLACK, BLADE, HORSE, SHIELD, TITLES, TOWER, WHEEL, WHITE
from fabletop.kit.kernels import Board

ACROSS_THE_FIELD = 12


def way_of(board: Board, kind: int) -> str:
    return {
        SHIELD: "steps one square in any direction",
        WHEEL: f"slides up to {board['reach'][WHEEL].max()}: straight from black, diagonally from white",
        TOWER: "slides any distance along a rank or a file",
        BLADE: "slides any distance diagonally",
        HORSE: "leaps two squares one way and one aside",
    }[kind]


def fisher_way(board: Board, shade: int) -> str:
    if shade == BLACK:
        return "steps one square from black, and may take"
    far = "any distance" if board["fisher_reach"] == ACROSS_THE_FIELD else f"up to {board['fisher_reach']}"
    return f"slides {far} in a line from white, but takes nothing"


def about_piece(board: Board, kind: int) -> str:
    return f"A {TITLES[kind]} {way_of(board, kind)}, and takes by landing on an enemy."


def about_fisher(board: Board) -> str:
    powers = "; he ".join(fisher_way(board, shade) for shade in (BLACK, WHITE))
    return f"The Fisher {powers}. Claim him with a piece that attacks him."
