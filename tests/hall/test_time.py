"""When things fall due, worked out from journals with made-up times."""

import pytest

import fabletop
from fabletop.hall import lobby
from fabletop.hall.commands import Wish
from fabletop.hall.duties import duties
from fabletop.hall.history import History
from fabletop.hall.pace import GRACE
from fabletop.hall.room import Clock
from fabletop.hall.visitors import Visitor

HOLD = 0.1


@pytest.fixture(autouse=True)
def usual_pace(monkeypatch):
    monkeypatch.delenv("FABLETOP_PACE", raising=False)


def due(name, kinds, moves, clock=None):
    game = fabletop.load(name)
    room = lobby.new_room(game, Visitor("ann"), [Wish(kind=kind) for kind in kinds], None)
    room.status, room.clock = "playing", clock
    history = History.begun(game, clock, {"begin": game.start(1).record().to_data(), "at": 100})
    for at, seat, move in moves:
        history.keep(history.follow({"seat": seat, "move": move, "at": at}))
    return {(duty.kind, duty.seat): pytest.approx(duty.when) for duty in duties(room, history.now)}


def test_a_timer_runs_on_through_a_phase_with_a_little_grace():
    assert due("quickdraw", ["me", "me"], [(110, 0, "wait")]) == {("timer", 1): 130 + GRACE}


def test_timers_and_bots_wait_for_the_holds():
    moves, start = [(110, 0, "wait"), (120, 1, "wait")], 120 + HOLD
    timers = {("timer", seat): start + 30 + GRACE for seat in (0, 1)}
    assert due("quickdraw", ["me", "bot"], moves) == {**timers, ("bot", 1): start}


def test_a_clock_counts_only_its_own_seats_time():
    moves = [(110, 0, "guess no"), (150, 1, "guess no")]
    assert due("riddle", ["me", "me"], moves, Clock(seconds=60, increment=5)) == {("flag", 0): 150 + 55}


def test_clocks_run_side_by_side_in_a_simultaneous_decision():
    found = due("quickdraw", ["me", "me"], [(110, 0, "wait"), (125, 1, "wait")], Clock(seconds=60))
    assert (found["flag", 0], found["flag", 1]) == (125 + HOLD + 50, 125 + HOLD + 35)


def test_a_slow_game_gives_each_move_its_days():
    assert due("riddle", ["me", "me"], [(500, 0, "guess no")], Clock(per_move=3 * 86_400)) == {
        ("slow", 1): 500 + 3 * 86_400
    }
