"""How near a seat is to a road, by floods from all four edges at once."""

from fabletop.games.tak.kernels import FILE_A, RANK_1, beside, last_file, last_rank
from fabletop.kit.bits import Bits
from fabletop.kit.kernels import Board, helper

Fronts = tuple[Bits, Bits, Bits, Bits]
"""Squares for each edge: the south, north, west and east."""


@helper
def edges(board: Board) -> Fronts:
    return RANK_1, last_rank(board), FILE_A, last_file(board)


@helper
def advanced(fronts: Fronts, road: Bits, laid: Bits) -> Fronts:
    """Each front, pushed past all the road that joins it, as if its squares among `laid` were road too."""
    south, north, west, east = fronts
    south, north = south | beside(south & laid), north | beside(north & laid)
    west, east = west | beside(west & laid), east | beside(east & laid)
    while True:
        up, down = beside(south & road) & ~south, beside(north & road) & ~north
        right, left = beside(west & road) & ~west, beside(east & road) & ~east
        south, north, west, east = south | up, north | down, west | right, east | left
        if not (up | down | right | left) & road:
            return south, north, west, east


@helper
def meeting(these: Fronts, those: Fronts) -> tuple[Bits, Bits]:
    """Where each front of the one meets the opposite front of the other: along the files, and the ranks."""
    return (these[0] & those[1]) | (these[1] & those[0]), (these[2] & those[3]) | (these[3] & those[2])
