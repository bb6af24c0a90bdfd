import pytest

import fabletop


def match(levels, seed, **options):
    state = fabletop.load("farseer-stones", **options).start(seed)
    bots = [fabletop.bot(level, seed + seat, effort=2) for seat, level in enumerate(levels)]
    while state.to_act:
        state = state.play(bots[state.to_act[0]].choose(state.view(state.to_act[0])))
    return state.outcome


def test_strong_beats_random():
    outcomes = [match(("strong", "random")[:: 1 - 2 * (seed % 2)], seed) for seed in range(20)]
    assert [outcome.winners for outcome in outcomes] == [(seed % 2,) for seed in range(20)]


def test_every_way_to_win_occurs_in_bot_play():
    unseen = {"quarry shut in", "own quarry shut in", "wider range", "more ways out"}
    for seed in range(600):
        unseen.discard(match(("random", "random"), seed).reason)
        if not unseen:
            break
    assert not unseen


@pytest.mark.parametrize("level", ["easy", "medium", "strong"])
def test_a_bot_solves_a_problem_in_one(level):
    state = fabletop.load("farseer-stones").start(0, "7/7/3O1RO/4Of1/2X2OX/1b5/7 b R")
    assert state.play(fabletop.bot(level, 1, effort=1).choose(state.view(0))).outcome.winners == (0,)
