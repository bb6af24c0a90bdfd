from random import Random

import numpy as np
import pytest

import fabletop
from fabletop.games.fidchell import cordon, evaluation
from fabletop.kit.compiled import ONGOING
from fabletop.kit.rays import parts_of


def match(level, rival, games, **options):
    """The first level's score, and how the games ended."""
    game, score, reasons = fabletop.load("fidchell", **options), 0.0, set()
    for seed in range(games):
        state, seat = game.start(seed), seed % 2
        bots = [fabletop.bot(level if it == seat else rival, 2 * seed + it, effort=4) for it in (0, 1)]
        while state.to_act:
            state = state.play(bots[state.to_act[0]].choose(state.view(state.to_act[0])))
        score += (state.outcome.payoffs[seat] + 1) / 2 / games
        reasons.add(state.outcome.reason)
    return score, reasons


@pytest.mark.parametrize("options", [{}, {"size": 7}, {"variant": "tawlbwrdd"}])
def test_strong_scores_95_percent_against_random_and_wins_both_ways(options):
    score, reasons = match("strong", "random", 10, **options)
    assert score >= 0.95
    assert reasons >= {"king captured", "king escaped"}


@pytest.mark.parametrize("level", ["easy", "medium", "strong"])
def test_a_bot_wins_by_leaving_no_move(level):
    state = fabletop.load("fidchell", size=7).start(0, "/2tKT2/3tt2/7/5t1/7/7/7/ a")
    move = fabletop.bot(level, 1, effort=4).choose(state.view(0))
    assert (move, state.play(move).outcome.reason) == ("f4-f1", "no move left")


@pytest.mark.parametrize(("level", "rival"), [("easy", "random"), ("medium", "easy")])
def test_a_level_beats_the_one_below(level, rival):
    assert match(level, rival, 8)[0] >= 0.7


def test_strong_closes_the_kings_road():
    state = fabletop.load("fidchell", size=7).start(0, "/2K1t2/7/1t5/7/7/5t1/7/ a")
    assert fabletop.bot("strong", 1, effort=5).choose(state.view(0)) == "b3-b1"


RING = "/11/11/5t5/4t1t4/3t3t3/2t2K2t2/3t3t3/4t1t4/5t5/11/11/ a"


@pytest.mark.parametrize(
    ("size", "position", "squares"),
    [
        (11, RING, 13),
        (11, RING.replace("2t2K", "5K"), 121 - 11),
        (11, RING.replace("/11/11/5t5", "/11/1T9/5t5"), 121 - 12),
        (7, "/2t4/1t5/t6/3K3/7/7/7/ a", 49 - 6),
    ],
)
def test_the_open_ground_is_what_any_defender_could_walk_to(size, position, squares):
    ground = cordon.open_ground(fabletop.load("fidchell", size=size).start(0, position).facts.board)
    assert sum(cordon.includes(ground, file, rank) for file in range(11) for rank in range(11)) == squares


@pytest.mark.parametrize("level", ["medium", "strong"])
def test_the_attackers_close_the_gap_in_their_ring(level):
    position = "/11/11/5t5/4t1t4/3t3t3/2t2K2t2/3t3t3/4t1t4/t10/11/11/ a"
    state = fabletop.load("fidchell").start(0, position)
    assert fabletop.bot(level, 1, effort=5).choose(state.view(0)) == "a9-f9"


def test_attackers_who_have_closed_their_ring_want_more_than_a_draw():
    wide = "/5t5/4t1t4/3t3t3/2t2T2t2/1t2TTT2t1/t2TTKTT2t/1t2TTT2t1/2t2T2t2/3t3t3/4t1t4/5t5/ a"
    state = fabletop.load("fidchell").start(0, wide)
    assert evaluation.evaluate(state.facts.board) > 0


@pytest.mark.parametrize("options", [{"size": 7}, {"size": 7, "variant": "tawlbwrdd"}])
def test_the_searchs_short_cuts_agree_with_playing_every_move(options):
    game, rng, wins = fabletop.load("fidchell", **options), Random(1), 0
    engine, found = game.engine, np.zeros(game.kernels.MOST_MOVES, np.int32)
    state = game.start(0)
    for _ in range(300):
        board = engine.thawed(state.facts)
        after = {code: engine.play(state.facts, code, imported=True) for code in engine.codes(state.facts)}
        ended = {code for code, it in after.items() if engine.verdict(it) != ONGOING}
        taking = {code for code, it in after.items() if it.board["fallen"]}
        listed = set(found[: evaluation.captures(board, found)].tolist())
        assert listed <= taking
        assert {parts_of(code)[0] for code in taking - listed - ended} <= {board["king"]}
        if evaluation.evaluate(board) == evaluation.WINS_NEXT:
            wins += 1
            assert ended
        else:
            assert {game.reason(after[code]) for code in ended} <= {"no move left"}
        state = state.play(rng.choice(state.moves()))
        state = game.start(0) if state.outcome else state
    assert wins
