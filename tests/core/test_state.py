import copy
import pickle

import numpy as np
import pytest

import fabletop
from fabletop import BadOption, BadPosition, BadRecord, IllegalMove


def race(**options):
    return fabletop.load("quickdraw", **options).start()


def test_two_seats_that_move_in_the_same_instant_both_land_in_either_order():
    start = race()
    one = start.play("tap 300", 0).play("tap 600", 1)
    other = start.play("tap 600", 1).play("tap 300", 0)
    assert one.facts == other.facts
    assert one.facts.scores == (1, 0)


def test_the_seat_must_be_named_when_several_act():
    with pytest.raises(IllegalMove, match="Seats 0 and 1 act at once"):
        race().play("wait")


def test_a_waiting_seat_has_no_moves_and_is_told_who_is_awaited():
    state = race().play("wait", 0)
    assert state.moves(0) == ()
    with pytest.raises(IllegalMove, match="waits for Player 2"):
        state.play("wait", 0)


@pytest.mark.parametrize("seat", [-1, 2, "0", 0.5])
def test_a_seat_that_does_not_exist_is_refused(seat):
    with pytest.raises(IllegalMove, match="no seat"):
        race().play("wait", seat)
    with pytest.raises(BadOption, match="no seat"):
        race().view(seat)


def test_numpy_seats_and_moves_are_stored_as_plain_ones():
    step = race().play(np.str_("wait"), np.int64(1)).step
    assert (type(step.seat), type(step.move)) == (int, str)


def test_case_and_stray_spaces_are_forgiven():
    assert race().play("  WAIT ", 0).step.move == "wait"


def test_a_move_that_is_not_text_is_refused():
    with pytest.raises(IllegalMove, match="A move is text"):
        race().play(3, 0)


def test_an_open_form_plays_though_it_is_not_listed_and_is_checked():
    assert "tap 341" not in race().moves(0)
    assert race().play("tap 0341", 0).step.move == "tap 341"
    with pytest.raises(IllegalMove, match="under 100 ms"):
        race().play("tap 5", 0)


def test_a_timer_gives_each_acting_seat_a_default_and_a_view_only_its_own():
    state = race(players=3, seconds=2).play("tap 300", 1)
    assert (state.timer.seconds, state.timer.defaults) == (2, {0: "wait", 2: "wait"})
    assert state.view(2).timer.defaults == {2: "wait"}
    assert state.end("agreed").timer is None


def test_a_sealed_move_is_heard_only_by_its_seat():
    state = race().play("tap 345", 0)
    assert [event.text for event in state.events(0)] == ["You answered tap 345."]
    assert [event.text for event in state.events(1, names=["Ada", "Bo"])] == ["Ada answered."]
    assert "345" not in state.view(1).to_json() + state.view(None).to_json()
    assert not state.revealed
    assert state.play("wait", 1).revealed


def test_a_view_holds_no_path_back_to_the_state():
    state = fabletop.load("riddle").start(seed=3)
    mine, theirs = state.facts.words
    assert mine != theirs
    assert theirs.encode() not in pickle.dumps(state.view(0).sight)
    assert b"State" not in pickle.dumps(state.view(0))


def test_ending_off_the_board():
    resigned = race(players=3).end("resigned", losers=(1,))
    assert (resigned.outcome.winners, resigned.outcome.payoffs, resigned.to_act) == ((0, 2), (1, -1, 1), ())
    drawn = race().end("agreed")
    assert (drawn.outcome.winners, drawn.outcome.payoffs) == ((), (0, 0))
    for again in (lambda: drawn.play("wait", 0), lambda: drawn.end("resigned", [0])):
        with pytest.raises(IllegalMove, match="over"):
            again()


def test_a_resigning_seat_takes_its_partner_with_it():
    assert fabletop.load("corners").start().end("resigned", losers=(1,)).outcome.winners == (0, 2)


def test_an_imagined_state_keeps_an_ending_and_has_no_record():
    state = race().end("resigned", losers=(0,))
    imagined = state.game.imagine(state.view(0), seed=1)
    assert imagined.view(0) == state.view(0)
    with pytest.raises(BadRecord, match="no past"):
        imagined.record()


def test_a_view_of_another_game_cannot_be_imagined():
    with pytest.raises(BadOption, match="view of"):
        fabletop.load("riddle").imagine(race().view(0))


def test_a_game_without_position_text_says_so():
    assert race().position is None
    with pytest.raises(BadPosition, match="no position text"):
        fabletop.load("quickdraw").start(position="x")


def test_a_long_game_can_be_copied_and_pickled():
    state = race(rounds=1000)
    for _ in range(900):
        state = state.play("tap 300", 0).play("wait", 1)
    assert copy.deepcopy(state) is state
    assert pickle.loads(pickle.dumps(state)).view(0) == state.view(0)


def test_listing_one_seats_moves_does_not_make_it_the_seat_that_plays():
    state = race()
    assert state.moves(1) is state.moves(np.int64(1))
    with pytest.raises(IllegalMove, match="act at once"):
        state.play("wait")
    with pytest.raises(IllegalMove, match="act at once"):
        state.moves()
    last = state.play("wait", 0)
    assert last.moves() is last.moves(1)
    assert last.play("wait").step.seat == 1


def test_a_reseeded_state_has_the_very_same_step():
    state = race().play("wait", 0)
    assert state.reseeded(1).step is state.step
