import pytest

import fabletop
from tests.games.duels import duel
from tests.games.ludus.diagrams import ludus


def outcome_of(levels, seed, seat=0, effort=10):
    return duel("ludus", levels, seed, seat, effort).outcome


@pytest.mark.parametrize("seed", range(6))
def test_strong_beats_random_from_either_seat(seed):
    assert outcome_of(("strong", "random"), seed, seed % 2, effort=3).winners == (seed % 2,)


@pytest.mark.parametrize(
    ("levels", "reason"),
    [
        (("easy", "random"), "sky held"),
        (("easy", "easy"), "First Lord taken"),
        (("random", "random"), "move limit"),
    ],
)
def test_every_way_to_win_occurs_in_bot_play(levels, reason):
    outcomes = (outcome_of(levels, seed) for seed in range(40))
    assert any(it.winners and it.reason == reason for it in outcomes)


@pytest.mark.parametrize("level", ["medium", "strong"])
def test_a_bot_burns_the_enemy_off_the_skys_centre_at_the_last_moment(level):
    state = ludus("K l .\n. . .\n. . K", ". . .\n. . .\n. . s", "white 0-19")
    assert fabletop.bot(level, 1, effort=5).choose(state.view(0)) == "f6*^f6"


@pytest.mark.parametrize("level", ["medium", "strong"])
def test_a_bot_does_not_tire_its_first_lord_where_he_would_be_caught(level):
    state = ludus("F . l\n. . .\nl . .", points=0)
    assert "*" not in fabletop.bot(level, 1, effort=10).choose(state.view(0))


def test_two_armies_that_stand_off_come_to_blows_before_the_move_limit():
    deadlock = "11/11/11/5l5/4kkk4/11/4LKK4/3KK2LL2/11/11/11 ssfss/5/5/SFH1S/1S2S black"
    for seed in range(5):
        state = fabletop.load("ludus").start(position=deadlock)
        bot = fabletop.bot("medium", seed, effort=10)
        while state.to_act and (not state.step or "-" in state.step.move):
            state = state.play(bot.choose(state.view(state.to_act[0])))
        assert len(state.record().moves) < 60
