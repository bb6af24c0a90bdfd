from random import Random

import pytest

import fabletop
from fabletop.bots.alphabeta import Manner
from fabletop.checker.playthrough import random_game
from fabletop.games.sharah.strategy import SEARCH
from tests.games.duels import duel
from tests.games.sharah.diagrams import sharah


def outcome_of(levels, seed, seat=0, effort=10):
    return duel("sharah", levels, seed, seat, effort).outcome


@pytest.mark.parametrize("seed", range(6))
def test_strong_beats_random_from_either_seat(seed):
    assert outcome_of(("strong", "random"), seed, seed % 2, effort=3).winners == (seed % 2,)


@pytest.mark.parametrize(
    ("levels", "reason"),
    [
        (("easy", "random"), "Fisher carried to the goal"),
        (("medium", "medium"), "Fisher forced into the ring"),
        (("easy", "random"), "annihilation"),
    ],
)
def test_every_way_to_win_occurs_in_bot_play(levels, reason):
    assert any(outcome_of(levels, seed).reason == reason for seed in range(80))


def test_strong_sees_how_to_force_the_fisher():
    state = sharah(". . F\n. . .\n. . .\n. T .\n. . .\nT . .", "n10", "red green")
    bot = fabletop.bot("strong", 1, effort=20)
    while state.to_act and len(state.record().moves) < 2:
        state = state.play(bot.choose(state.view(state.to_act[0])))
    assert state.outcome.winners == (0,)


@pytest.mark.parametrize("level", ["medium", "strong"])
def test_a_bot_claims_a_fisher_who_is_a_step_from_the_goal(level):
    state = sharah("F . . T", "b5", "red green")
    assert fabletop.bot(level, 1, effort=5).choose(state.view(0)) == "e5@b5"


def test_a_melee_is_judged_without_playing_out_every_order_of_its_captures():
    game = fabletop.load("sharah", goal="end", wheel_reach=12, grace=0)
    for state in random_game(game, 1)[:-1:10]:
        assert SEARCH.think(game.engine, state.facts, Random(0), Manner(depth=1)).nodes < 50_000
