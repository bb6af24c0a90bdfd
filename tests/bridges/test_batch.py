import copy
import pickle
from collections import Counter
from random import Random

import numpy as np
import pytest

import fabletop
from fabletop.bridges.batch import Batch
from fabletop.kit.learning import encoding_of
from tests.bridges.learners import OURS, short

GAMES = [
    *((entry.name, {}) for entry in OURS if entry.compiled),
    ("tak", {"size": 3, "opening": "double black stack", "komi": 0.5}),
    ("fidchell", {"repetitions": 2}),
    ("stones", {"scoring": "captures", "moves_per_point": 1, "handicap": 2}),
]


def first_state(game):
    rng, state = Random(0), game.start(0)
    while not encoding_of(game).is_compiled(state):
        state = state.play(rng.choice(state.moves(state.to_act[0])), state.to_act[0])
    return state


def drawing(state, move, hand):
    """The stone game's next state, with the stone that the batch drew."""
    while (after := state.play(move)).facts.board["hand"] != hand and not after.outcome:
        state = state.reseeded()
    return after


@pytest.mark.parametrize(("name", "options"), GAMES, ids=str)
def test_a_batch_plays_as_states_do(name, options):
    game, rng = short(name, **options), Random(1)
    start, encoding = first_state(game), encoding_of(game)
    batch, states, ended = Batch(game, 2, seed=0, starts=[start]), [start] * 2, 0
    step = batch.reset()
    while ended < 3:
        actions, moves = [], []
        for row, state in enumerate(states):
            view = state.view(state.to_act[0])
            choices = encoding.choices(view)
            assert step.seats[row] == view.seat and np.flatnonzero(step.masks[row]).tolist() == sorted(
                choices
            )
            assert np.array_equal(step.observations[row], encoding.observe(view))
            actions.append(rng.choice(list(choices)))
            moves.append(choices[actions[-1]])
        step = batch.step(actions)
        for row, (state, move) in enumerate(zip(states, moves, strict=True)):
            chance = name == "farseer-stones" and not step.done[row]
            state = drawing(state, move, batch._games.boards["hand"][row]) if chance else state.play(move)
            assert step.done[row] == bool(state.outcome)
            assert tuple(step.rewards[row]) == (state.outcome.payoffs if state.outcome else (0, 0))
            states[row], ended = start if state.outcome else state, ended + bool(state.outcome)


def test_a_repetition_ends_a_game_and_the_next_begins():
    batch = Batch("fidchell", 1)
    first = batch.reset()
    steps = [
        batch.step([batch.encoding.actions.index(it)]) for it in ["d1-c1", "f4-e4", "c1-d1", "e4-f4"] * 2
    ]
    assert [bool(it.done[0]) for it in steps] == [False] * 7 + [True]
    assert not steps[-1].rewards.any() and np.array_equal(steps[-1].observations, first.observations)


def test_each_game_draws_its_own_first_stone_by_the_purse():
    batch = Batch("farseer-stones", 3000, seed=0, black=1, red=2, white=7)
    seen, labels = batch.reset().observations[:, :, 0, 0], batch.encoding.labels
    shares = [seen[:, labels.index(f"hand={colour}")].mean() for colour in ("black", "red", "white")]
    assert shares == pytest.approx([0.1, 0.2, 0.7], abs=0.03)


def test_secret_set_ups_are_played_at_random_by_the_seed():
    first, again = (Batch("dominion", 40, seed=3, opening_moves=2).reset().observations for _ in range(2))
    assert np.array_equal(first, again) and len(Counter(it.tobytes() for it in first)) > 20


@pytest.mark.parametrize("duplicate", [copy.copy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_goes_on_alone_and_alike(duplicate):
    batch = Batch("farseer-stones", 5, seed=0)
    step, ends = batch.reset(), []
    for each in (duplicate(batch), batch):
        latest = step
        for _ in range(50):
            latest = each.step(latest.masks.argmax(axis=1))
        ends.append(latest.observations)
    assert np.array_equal(*ends)


@pytest.mark.parametrize(
    ("actions", "words"),
    [
        ([0, 9], "9 is not legal in game 1"),
        ([-1, 0], "game 0"),
        ([0, 10**9], "game 1"),
        ([0], "takes 2"),
        ([0.0, 1.0], "whole"),
    ],
)
def test_an_illegal_action_moves_no_game(actions, words):
    batch = Batch("tak", 2, size=3)
    batch.reset().masks[:] = True
    with pytest.raises(fabletop.IllegalMove, match=words):
        batch.step(actions)
    assert batch.step([0, 0]).seats.tolist() == [1, 1]


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: Batch("pairs", 2), "Pairs has no batches. Only cyvasse"),
        (lambda: Batch("tak", 0), "at least one game"),
        (lambda: Batch("tak", 1).step([0]), "call reset"),
        (lambda: Batch("tak", 1, starts=[]), "The starts are states of"),
        (lambda: Batch("tak", 1, starts=[fabletop.load("tak", size=3).start()]), "The starts are states of"),
        (lambda: Batch("dominion", 1, starts=[fabletop.load("dominion").start()]), "still being set up"),
        (lambda: Batch("stones", 1, dead_stones="agree"), "cannot agree"),
    ],
)
def test_a_mistake_is_named(mistake, words):
    with pytest.raises(fabletop.BadOption, match=words):
        mistake()
