import subprocess
import sys

from fabletop.kit.board_table import Occupant, Squares
from fabletop.kit.grid import Grid

GRID = Grid(3, 2)
UPRIGHT = Squares(GRID, 100, 50, 20)
TURNED = Squares(GRID, 100, 50, 20, turned=True)


def test_a1_is_at_the_bottom_left_unless_the_board_is_turned():
    assert UPRIGHT.centre(0) == (80, 60)
    assert TURNED.centre(0) == (120, 40)


def test_spots_and_coordinates_are_listed_as_they_are_seen():
    board = TURNED.board(TURNED.spot)
    assert [[it.choice for it in row] for row in board.rows] == [["c1", "b1", "a1"], ["c2", "b2", "a2"]]
    assert (board.ranks, board.files) == (["1", "2"], ["c", "b", "a"])
    labels = {it.text: (it.x, it.y) for it in TURNED.coordinates(8, "#fff", gap=5)}
    assert (labels["a"], labels["1"]) == ((120, 75), (65, 40))


def test_a_second_board_has_names_of_its_own():
    assert Squares(GRID, 0, 0, 20, prefix="^", corner=(3, 3)).name(GRID.at(1, 0)) == "^e4"


def test_a_spot_says_what_stands_there():
    spot = UPRIGHT.spot(1, Occupant("white king", "K", "Steps."), "the throne")
    assert (spot.name, spot.glyph, spot.about) == ("b1, white king, the throne", "K", "Steps.")
    assert UPRIGHT.spot(1, choice=None).name == "b1, empty"


def test_the_chequering_is_one_shape_of_alternate_squares():
    assert UPRIGHT.chequer("#000").d == UPRIGHT.patch([0, 2, 4]).d
    assert UPRIGHT.patch([0]).d == "M-30 0h20v20h-20z"


def test_far_pieces_are_drawn_first():
    assert UPRIGHT.from_the_back([0, 5]) == [5, 0]
    assert TURNED.from_the_back([5, 0]) == [0, 5]


def test_a_piece_slides_by_its_look_unless_it_has_a_key():
    assert UPRIGHT.piece("pawn", 0).slides
    assert not UPRIGHT.piece("king", 0, key="king").slides


def test_the_last_move_and_its_captures_lie_on_their_squares():
    marks = [*TURNED.last_move(0, 1), *TURNED.captures([2])]
    assert [(it.x, it.y) for it in marks] == [TURNED.centre(square) for square in (0, 1, 2)]


def test_it_does_not_import_numba():
    code = "import sys, fabletop.kit.board_table; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
