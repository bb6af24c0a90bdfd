import numpy as np
import pytest

from fabletop.core import BadPosition
from fabletop.kit import rays
from fabletop.kit.grid import Grid
from fabletop.kit.kernels import kernel
from fabletop.kit.rays import EIGHT_WAYS, FAR, KNIGHT, OFF, ORTHOGONAL, VERTICAL

GRID = Grid(5, 3)
STEPS = rays.step_table(GRID, EIGHT_WAYS)
EAST = EIGHT_WAYS.index((1, 0, 0))
LETTERS = ".Xo"
VICTIMS, ANVILS = rays.among(2), rays.among(1)


@kernel
def look(cells, square, way, reach, moves):
    count = rays.slide(cells, STEPS, square, way, reach, moves, 0)
    met = rays.blocker(cells, STEPS, square, way, reach)
    caught = rays.flanked(cells, STEPS, square, way, VICTIMS, ANVILS)
    return count, met, caught, rays.unpack(rays.pack(square, 255, reach))


@pytest.mark.parametrize(
    ("row", "square", "reach", "targets", "met", "caught"),
    [
        ("X...o", 0, FAR, [1, 2, 3], 4, OFF),
        ("X...o", 0, 3, [1, 2, 3], OFF, OFF),
        ("X...o", 0, 4, [1, 2, 3], 4, OFF),
        ("..X..", 2, FAR, [3, 4], OFF, OFF),
        ("XoX..", 0, FAR, [], 1, 1),
        ("XooX.", 0, FAR, [], 1, OFF),
        ("XXX..", 0, FAR, [], 1, OFF),
        ("...Xo", 3, FAR, [], 4, OFF),
    ],
)
def test_rays_stop_at_a_piece_the_edge_or_their_reach(row, square, reach, targets, met, caught):
    cells, moves = np.array(rays.read_rows(f"4X/X4/{row}", GRID, LETTERS), np.int8), np.zeros(9, np.int32)
    assert look(cells, square, EAST, reach, moves) == (len(targets), met, caught, (square, 255, reach))
    assert [rays.parts_of(code) for code in moves[: len(targets)]] == [(square, it, 0) for it in targets]
    assert moves[: len(targets)].tolist() == [rays.code_of(square, it) for it in targets]


def test_the_neighbouring_way_leads_back():
    steps = rays.step_table(GRID, EIGHT_WAYS + KNIGHT + VERTICAL, tiers=3)
    taken = [(square, way, target) for (square, way), target in np.ndenumerate(steps) if target != OFF]
    assert {way for _, way, _ in taken} == set(range(18))
    assert all(steps[target, way ^ 1] == square for square, way, target in taken)


def test_steps_keep_to_their_tier_and_do_not_wrap():
    steps = rays.step_table(GRID, ORTHOGONAL + VERTICAL, tiers=2)
    assert steps[14].tolist() == [OFF, 9, OFF, 13, 29, OFF]
    assert steps[15].tolist() == [20, OFF, 16, OFF, OFF, 0]


def test_keys_differ_and_an_empty_square_has_none():
    keys = rays.key_table(15, 3)
    assert keys.dtype == np.uint64
    assert not keys[:, 0].any()
    assert len(set(keys[:, 1:].flat)) == 30


def test_rows_are_read_and_written_from_either_end():
    cells = rays.read_rows("/X3o/...../1oo2/", GRID, LETTERS)
    assert cells == [0, 2, 2, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 2]
    assert rays.write_rows(cells, GRID, LETTERS) == "X3o/5/1oo2"
    assert rays.write_rows(cells, GRID, LETTERS, top_first=False) == "1oo2/5/X3o"
    assert rays.read_rows("1oo2/5/X3o", GRID, LETTERS, top_first=False) == cells
    assert rays.read_rows("11X", Grid(12, 1), LETTERS) == [0] * 11 + [1]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("5/5", "3 ranks on the board, split by '/', not 2"),
        ("5/5/4", "Rank 1 of the board has 4 squares, not 5"),
        ("5X/5/5", "Rank 3 of the board has 6 squares"),
        ("5/2?2/5", "'[?]' on rank 2 of the board is not one of X, o"),
        ("5/05/5", "'0' on rank 2"),
    ],
)
def test_bad_rows_are_refused_with_the_cause(text, why):
    with pytest.raises(BadPosition, match=why):
        rays.read_rows(text, GRID, LETTERS)
