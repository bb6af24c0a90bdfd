import pickle

import pytest

from fabletop.kit.compiled import DRAWN, MOVE_LIMIT, ONGOING, REPETITION, layout
from fabletop.kit.grid import Grid
from tests.toys import heaps
from tests.toys.heaps import WAIT


def after(engine, position, *codes, imported=False):
    for code in codes:
        position = engine.play(position, code, imported)
    return position


def test_a_position_cannot_be_changed_and_survives_pickling():
    engine, start = heaps.start(10)
    assert after(engine, start, 3).board.heap == 7
    assert start.board.heap == 10
    with pytest.raises(ValueError, match="read-only"):
        start.board.heap = 3
    assert engine.moves(pickle.loads(pickle.dumps(start))) == ["1", "2", "3"]


def test_the_third_repetition_draws():
    engine, start = heaps.start(10, may_wait=True)
    assert engine.verdict(after(engine, start, *[WAIT] * 3)) == ONGOING
    third = after(engine, start, *[WAIT] * 4)
    assert (third.halted, engine.verdict(third)) == (REPETITION, DRAWN)


def test_quiet_plies_are_counted_from_the_last_progress():
    engine, start = heaps.start(10, may_wait=True, repetitions=99, quiet_plies=6)
    almost = after(engine, start, *[WAIT] * 5, 1, *[WAIT] * 5)
    assert not almost.halted
    assert after(engine, almost, WAIT).halted == MOVE_LIMIT


def test_imported_moves_are_never_halted_but_are_remembered():
    engine, start = heaps.start(10, may_wait=True)
    long = after(engine, start, *[WAIT] * 500, imported=True)
    assert not long.halted and len(long.seen) == 101
    assert after(engine, long, WAIT).halted == REPETITION


def test_perft_counts_nothing_for_a_game_that_ends_early():
    engine, start = heaps.start(3)
    assert [engine.perft(start, depth) for depth in range(5)] == [1, 3, 3, 1, 0]


def test_a_field_that_numpy_would_hide_is_refused():
    with pytest.raises(TypeError, match="cannot be called size"):
        layout(mover="u1", size="i1")


def test_a_grid_names_its_squares_and_knows_its_edges():
    grid = Grid(3, 11, stride=8)
    assert [grid.name(square) for square in grid][:4] == ["a1", "b1", "c1", "a2"]
    assert (grid.find("C11"), grid.find("d1"), grid.place(82)) == (82, None, (2, 10))
    assert (grid.step(2, 1, 0), grid.step(2, -1, 1), grid.step(0, 0, -1)) == (None, 9, None)
