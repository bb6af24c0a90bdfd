import json
from random import Random

import pytest

import fabletop
from fabletop.bots.alphabeta import WINS_NEXT
from fabletop.games.tak.evaluation import evaluate
from fabletop.games.tak.strategy import SEARCH


def score(level, other, games, effort):
    game, points = fabletop.load("tak"), 0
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
