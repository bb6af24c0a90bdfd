import copy
from random import Random

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import SyncVectorEnv

import fabletop
from fabletop.bridges.gymnasium import env
from tests.bridges.learners import NAMES, short


def finish(table, seed):
    rng, over, rewards = Random(seed), False, []
    while not over:
        _, reward, over, _, info = table.step(rng.choice(np.flatnonzero(table.action_masks())))
        rewards.append(reward)
    return rewards, info


@pytest.mark.parametrize("name", ["tak", "corners", "lafsk", "nulladoon"])
def test_gymnasiums_own_checker_passes(name):
    check_env(env(name), skip_render_check=True)


@pytest.mark.parametrize("name", NAMES)
def test_a_learner_can_finish_a_game_against_easy_bots(name):
    """Bots also play open forms, such as a timed tap or a whole home."""
    table = env(short(name), opponent="easy", effort=1)
    table.reset(seed=3)
    (*before, last), info = finish(table, 0)
    assert not any(before) and last == table.game_state.outcome.payoffs[info["seat"]]
    assert info["reason"] != "illegal action"


def test_a_seed_fixes_the_deal_the_seat_and_the_bots_and_a_copy_keeps_them():
    tables = [env("pairs"), env("pairs")]
    for table in tables:
        table.reset(seed=4)
    tables.append(copy.copy(tables[0]))
    records = {(finish(table, 0)[1]["seat"], tuple(table.game_state.record().moves)) for table in tables}
    assert len(records) == 1
    assert {tables[0].reset(seed=seed)[1]["seat"] for seed in range(30)} == {0, 1, 2, 3}


def test_a_bot_of_ones_own_takes_the_other_seats():
    class Folder:
        def choose(self, view):
            return "fold"

    table = env("pairs", opponent=Folder(), seat=1, render_mode="ansi")
    table.reset(seed=1)
    finish(table, 0)
    state, others = table.game_state, set()
    while state.previous:
        others |= {state.step.move} if state.step.seat != 1 else set()
        state = state.previous
    assert others == {"fold"} and table.render()


def test_an_illegal_action_loses():
    table = env("tak", seat=0)
    table.reset(seed=0)
    with pytest.raises(fabletop.IllegalMove, match="from 0 to"):
        table.step(-1)
    _, reward, over, _, info = table.step(table.encoding.actions.index("Sa1"))
    assert (reward, over, info["reason"]) == (-1, True, "illegal action")
    with pytest.raises(fabletop.IllegalMove, match="call reset"):
        table.step(0)


def test_the_learner_always_has_a_turn_or_is_told():
    table = env("lafsk", die=3, seat=2)
    assert all(table.reset(seed=seed)[1]["action_mask"].any() for seed in range(20))
    with pytest.raises(fabletop.BadOption, match="ended before the learner had a turn"):
        env("lafsk", die=2, seat=2).reset()


def test_gymnasium_can_vectorise_it():
    tables = SyncVectorEnv([lambda: env("tak", size=3)] * 2)
    _, info = tables.reset(seed=0)
    ended = 0
    for _ in range(30):
        _, _, over, _, info = tables.step(info["action_mask"].argmax(axis=1))
        ended += over.sum()
    assert ended > 2


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"seat": 4}, "no seat 4"),
        ({"opponent": "eazy"}, "Did you mean 'easy'"),
        ({"opponent": 3}, "An opponent is"),
        ({"effort": 0}, "effort"),
    ],
)
def test_a_mistake_is_named(arguments, words):
    with pytest.raises(fabletop.BadOption, match=words):
        env("pairs", **arguments)
