import json
import re
from random import Random

import numpy as np
import pytest

import fabletop
from fabletop.bots.alphabeta import WINS_NEXT
from fabletop.games.tak.evaluation import NETWORK, POINTS, evaluate
from fabletop.games.tak.features import features
from fabletop.games.tak.network import SCALE, UNITS
from fabletop.games.tak.strategy import SEARCH


def score(level, other, games, effort, **options):
    game, points = fabletop.load("tak", **options), 0
    for seed in range(games):
        seat, state = seed % 2, game.start()
        bots = {
            seat: fabletop.bot(level, seed, effort=effort),
            1 - seat: fabletop.bot(other, seed, effort=effort),
        }
        while state.to_act:
            state = state.play(bots[state.to_act[0]].choose(state.view(state.to_act[0])))
        points += (state.outcome.payoffs[seat] + 1) / 2
    return points / games


def test_strong_beats_random():
    assert score("strong", "random", 20, effort=3) >= 0.95


@pytest.mark.parametrize(("level", "below"), [("easy", "random"), ("medium", "easy"), ("strong", "medium")])
def test_each_level_beats_the_one_below(level, below):
    assert score(level, below, 10, effort=15) >= 0.7


def test_it_blocks_a_road():
    state = fabletop.load("tak").start(position="x5/x5/1,1,1,1,x/x5/2,x,2,x,2 2 5")
    for seed in range(5):
        move = fabletop.bot("medium", seed, effort=100).choose(state.view(1))
        assert move.endswith("e3")


def test_its_openings_vary():
    state = fabletop.load("tak").start().play("a1").play("e5")
    assert len({fabletop.bot("strong", seed, effort=5).choose(state.view(0)) for seed in range(12)}) > 2


@pytest.mark.parametrize("options", [{"size": 3}, {"size": 4, "komi": 1.5}, {"stones": 7, "capstones": 2}])
def test_a_win_that_the_evaluation_promises_is_there(options):
    game, rng, promised = fabletop.load("tak", **options), Random(0), 0
    for _ in range(40):
        state = game.start()
        while state.to_act:
            if evaluate(state.facts.board) == WINS_NEXT:
                outcomes = [state.play(move).outcome for move in state.moves()]
                assert any(it and it.winners == state.to_act for it in outcomes), state.position
                promised += 1
            state = state.play(rng.choice(state.moves()))
    assert promised > 10


def wandered(games, **options):
    """The undecided positions of some random games."""
    game, rng = fabletop.load("tak", **options), Random(1)
    for _ in range(games):
        state = game.start()
        while state.to_act:
            if evaluate(state.facts.board) != WINS_NEXT:
                yield state
            state = state.play(rng.choice(state.moves()))


@pytest.mark.parametrize(
    "options", [{"size": 3}, {"size": 6}, {"size": 8, "stones": 60, "capstones": 4, "komi": 20}]
)
def test_the_network_is_summed_exactly_and_without_overflow(options):
    boards = [state.facts.board for state in wandered(3, **options)]
    seen = np.array([(1, *features(board)) for board in boards])
    assert NETWORK.shape == (seen.shape[1] + 1, UNITS)
    scores = np.maximum(seen @ NETWORK[:-1], 0) @ NETWORK[-1] * POINTS // SCALE**2
    assert [evaluate(board) for board in boards] == scores.tolist()


@pytest.mark.parametrize("size", [4, 7, 8])
def test_a_turned_or_mirrored_board_is_judged_the_same(size):
    for state in list(wandered(2, size=size))[2::5]:
        text, turn = re.sub(r"x(\d)", lambda it: ",".join("x" * int(it[1])), state.position).split(" ", 1)
        rows = [row.split(",") for row in text.split("/")]
        for image in (rows[::-1], zip(*rows, strict=True)):
            other = state.game.start(position=f"{'/'.join(map(','.join, image))} {turn}")
            assert features(other.facts.board) == features(state.facts.board), state.position


@pytest.mark.parametrize(
    ("position", "wins"),
    [
        ("x5/x2,1,x2/1,1,2,1,1/x5/2,x,2,x,2 1 7", True),
        ("x5/x5/1,1,2,1,1/x5/2,x,2,x,2 1 7", False),
        ("x5/x5/1,11,2,1,1/x5/2,x,2,x,2 1 7", True),
        ("x5/x2,1,x2/1,1,2S,1,1/x5/2,x,2,x,2 1 7", False),
        ("x5/x2,1C,x2/1,1,2S,1,1/x5/2,x,2,x,2 1 7", True),
        ("x5/x2,1C,x2/1,1,2C,1,1/x5/2,x,2,x,2 1 7", False),
    ],
)
def test_the_evaluation_sees_a_road_finished_by_a_step(position, wins):
    assert (evaluate(fabletop.load("tak").start(position=position).facts.board) == WINS_NEXT) == wins


@pytest.mark.parametrize("size", range(3, 9))
def test_it_beats_random_on_every_board(size):
    assert score("strong", "random", 2, effort=2, size=size) == 1


def test_it_finds_the_short_forced_wins(reference):
    puzzles = [
        it for it in json.loads((reference / "tak" / "tinue.json").read_text()) if it["plies"] in (3, 5)
    ]
    assert puzzles
    for puzzle in puzzles:
        game = fabletop.load("tak", size=puzzle["size"], komi=puzzle["komi"])
        found = SEARCH.think(
            game.engine, game.start(position=puzzle["position"]).facts, Random(0), nodes=1_000_000
        )
        assert found.decided and found.score > 0, puzzle["position"]
