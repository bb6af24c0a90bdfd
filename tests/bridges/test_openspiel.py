import copy
import pickle
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import mcts

import fabletop
import fabletop.bridges.openspiel
from fabletop.kit.learning import encoding_of
from tests.bridges.learners import NAMES, SHORT

Type = pyspiel.GameType


def load(name, **params):
    return pyspiel.load_game(f"fabletop_{name.replace('-', '_')}", params)


@pytest.mark.parametrize("name", NAMES)
def test_openspiels_own_test_passes(name):
    chance = fabletop.load(name).entry.chance
    game = load(name, **SHORT.get(name, {}), **({"rng_seed": 1} if chance else {}))
    assert (game.get_type().chance_mode == Type.ChanceMode.SAMPLED_STOCHASTIC) == chance
    pyspiel.random_sim_test(game, num_sims=1, serialize=not chance, verbose=False)


@pytest.mark.parametrize(
    ("name", "params", "information", "utility"),
    [
        ("tak", {}, "PERFECT_INFORMATION", "ZERO_SUM"),
        ("dominion", {}, "IMPERFECT_INFORMATION", "ZERO_SUM"),
        ("corners", {}, "IMPERFECT_INFORMATION", "ZERO_SUM"),
        ("kenemarv", {}, "PERFECT_INFORMATION", "IDENTICAL"),
        ("pairs", {}, "PERFECT_INFORMATION", "GENERAL_SUM"),
        ("pairs", {"players": 2}, "PERFECT_INFORMATION", "ZERO_SUM"),
        ("unity", {"players": 6}, "IMPERFECT_INFORMATION", "GENERAL_SUM"),
    ],
)
def test_a_game_is_typed_under_its_options(name, params, information, utility):
    kind = load(name, **params).get_type()
    assert (kind.information.name, kind.utility.name) == (information, utility)


def test_the_registered_type_holds_for_every_number_of_players():
    kinds = {it.short_name: it.utility.name for it in pyspiel.registered_games()}
    assert [kinds[f"fabletop_{it}"] for it in ("tak", "unity", "snakes_and_foxes")] == [
        *("ZERO_SUM", "GENERAL_SUM", "IDENTICAL")
    ]


def test_its_mcts_plays_tak_and_takes_a_road():
    game, rng = pyspiel.load_game("fabletop_tak(size=3)"), np.random.RandomState(0)
    search = mcts.MCTSBot(game, 2, 30, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(search.step(state))
    assert tuple(state.returns()) == state.game_state.outcome.payoffs
    threat = game.new_initial_state("2,2,x/x3/1,1,x 1 3")
    assert threat.action_to_string(search.step(threat)) == "c1"


def test_the_tree_is_taks():
    def count(state, depth):
        return sum(count(state.child(it), depth - 1) for it in state.legal_actions()) if depth else 1

    assert count(load("tak", size=3).new_initial_state(), 3) == 1200


def test_a_clone_does_not_know_the_dice_and_a_seed_repeats_them():
    def rolls(seed):
        state = load("lafsk", rng_seed=seed).new_initial_state().child(0).child(0)
        assert state.is_chance_node()
        return [copy.deepcopy(state).child(0).game_state.facts.rolls for _ in range(20)]

    assert rolls(1) == rolls(1) != rolls(2)
    assert len(set(rolls(1))) > 5


def test_the_tensor_is_the_encodings():
    game = load("tak", size=4, komi=1.5, capstones=1)
    state = game.new_initial_state()
    state.apply_action(state.string_to_action("b2"))
    ours = fabletop.load("tak", size=4, komi=1.5, capstones=1).start().play("b2")
    tensor = np.reshape(state.observation_tensor(1), game.observation_tensor_shape())
    assert np.array_equal(tensor, encoding_of(ours.game).observe(ours.view(1)))
    assert state.observation_string(1) == ours.view(1).to_json()
    assert state.information_state_string(0) != game.new_initial_state().information_state_string(0)


def test_a_game_can_be_pickled_and_copied():
    game = load("tak", size=3)
    for twin in (pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert len(twin.new_initial_state().legal_actions()) == 9


def test_a_game_stops_at_its_longest():
    state = load("fidchell", max_game_length=2).new_initial_state()
    for _ in range(2):
        state.apply_action(state.legal_actions()[0])
    assert state.is_terminal() and state.returns() == [0, 0]


def test_its_learners_environment_deals_and_plays():
    table, rng = rl_environment.Environment(load("corners", target=1, rng_seed=0)), Random(0)
    step = table.reset()
    while not step.last():
        step = table.step([rng.choice(step.observations["legal_actions"][step.current_player()])])
    assert sorted(step.rewards) == [-1, -1, 1, 1]


def test_mistakes_are_named():
    with pytest.raises(fabletop.BadOption, match="size cannot be 9"):
        load("tak", size=9)
    with pytest.raises(fabletop.BadOption, match="Corners has no information state"):
        load("corners").new_initial_state().information_state_string(0)
    state = load("tak").new_initial_state()
    with pytest.raises(fabletop.IllegalMove, match="'Sa1', is not legal"):
        state.apply_action(25)
    assert state.history() == []
