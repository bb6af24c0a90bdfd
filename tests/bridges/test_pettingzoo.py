import copy
import pickle
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import fabletop
from fabletop.bridges.pettingzoo import env
from tests.bridges.learners import NAMES, short

# Advice that does not fit: a game whose one action is to roll, and an agent with nothing left to do.
pytestmark = pytest.mark.filterwarnings("ignore:Action mask")


def play(table, seed, most=10_000):
    rng, seen = Random(seed), []
    for agent in table.agent_iter(most):
        observation, reward, over, _, _ = table.last()
        seen.append((agent, observation["observation"].tobytes(), reward))
        table.step(None if over else rng.choice(np.flatnonzero(observation["action_mask"])))
    return seen


@pytest.mark.parametrize("name", NAMES)
def test_pettingzoos_own_tests_pass(name):
    api_test(env(name), num_cycles=100)
    seed_test(lambda: env(name), num_cycles=25)


@pytest.mark.parametrize("name", NAMES)
def test_a_copy_goes_on_alone_and_alike_and_pays_the_payoffs(name):
    table = env(short(name), render_mode="ansi")
    table.reset(seed=5)
    play(table, 0, most=1)
    before, twin, thawed = table.render(), copy.deepcopy(table), pickle.loads(pickle.dumps(table))
    assert play(thawed, 1, most=20) == play(twin, 1, most=20)
    assert table.render() == before != ""
    rewards = {agent: reward for agent, _, reward in play(table, 1)}
    assert tuple(map(rewards.get, table.possible_agents)) == table.game_state.outcome.payoffs
    assert table.agents == []


def test_a_shallow_copy_is_independent_too():
    table = env("lafsk", die=2)
    table.reset(seed=1)
    play(copy.copy(table), 0)
    assert table.agents == table.possible_agents and not any(table._cumulative_rewards.values())


def test_a_seed_is_the_games_own_and_fixes_the_games_after_it():
    tables, deals = [env("corners"), env("corners")], []
    for table in tables:
        table.reset(seed=np.int64(7))
        assert table.game_state.facts == fabletop.load("corners").start(7).facts
        for _ in range(2):
            table.reset()
            deals.append(table.game_state.facts)
    assert deals[:2] == deals[2:] and deals[0] != deals[1]


def test_seats_that_act_at_once_take_turns():
    table = env("bottezk-zvaerdz", players=3)
    table.reset(seed=0)
    assert [agent for agent, *_ in play(table, 0, most=4)] == ["player_0", "player_1", "player_2", "player_0"]
    assert not table.observe("player_2")["action_mask"].any()


def test_half_an_order_shows_only_to_its_own_seat():
    table, rng = env("nulladoon"), Random(0)
    table.reset(seed=0)
    while table.game_state.facts.table.stage != "order":
        play(table, rng.random(), most=1)
    agent, state = table.agent_selection, table.game_state
    before = {it: table.observe(it)["observation"] for it in table.agents}
    table.step(table.observe(agent)["action_mask"].argmax())
    assert (table.agent_selection, table.game_state) == (agent, state)
    changed = [it for it in table.agents if not np.array_equal(before[it], table.observe(it)["observation"])]
    assert changed == [agent]


def test_a_position_and_each_way_of_rendering(capsys):
    tables = {mode: env("tak", size=3, render_mode=mode) for mode in ("ansi", "svg", "human")}
    for table in tables.values():
        table.reset(options={"position": "x3/x2,1/2,x2 1 2"})
    assert tables["ansi"].game_state.position == "x3/x2,1/2,x2 1 2"
    assert capsys.readouterr().out == tables["ansi"].render() + "\n"
    assert tables["svg"].render().startswith("<svg")


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (9, "Action 9, 'Sa1', is not legal now"),
        (-1, "from 0 to"),
        (10**6, "from 0 to"),
        (None, "not None"),
        ("a1", "whole"),
    ],
)
def test_an_illegal_action_changes_nothing(action, words):
    table = env("tak", size=3)
    table.reset()
    with pytest.raises(fabletop.IllegalMove, match=words):
        table.step(action)
    assert table.game_state.previous is None and table.agent_selection == "player_0"


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: env("takk"), "Did you mean 'tak'"),
        (lambda: env("pairs", sise=4), "no option 'sise'"),
        (lambda: env(fabletop.load("pairs"), players=2), "has its options already"),
        (lambda: env("pairs", render_mode="rgb_array"), "The render_mode is 'human', 'ansi' or 'svg'"),
        (lambda: env("pairs").step(0), "call reset"),
        (lambda: env("pairs").last(), "call reset"),
        (lambda: env("pairs").action_space("player_9"), "There is no agent"),
        (lambda: env("pairs").reset(seed="x"), "A seed is a whole number"),
    ],
)
def test_a_mistake_is_named(mistake, words):
    with pytest.raises(fabletop.BadOption, match=words):
        mistake()
