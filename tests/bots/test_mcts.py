from random import Random

import fabletop
from fabletop.bots import mcts
from fabletop.core import Deadline
from fabletop.games.stones.referee import laid
from fabletop.games.stones.strategy import SEARCH


def think(**budget):
    state = fabletop.load("stones").start()
    board = laid(state.facts.grid)[0]
    board["moves_left"], board["komi"] = 243, 7
    return SEARCH.think(board, state.game.points.codes[:20], Random(1), **budget)


def test_it_spends_its_simulations_on_the_moves_given_repeatably():
    prospects = think(simulations=300)
    assert (len(prospects), sum(it.visits for it in prospects)) == (20, 300)
    assert prospects == think(simulations=300)
    assert 0.1 < prospects[0].worth < 0.9


def test_it_answers_even_when_the_time_is_already_up():
    assert sum(it.visits for it in think(deadline=Deadline(0))) == mcts.FIRST_SLICE


def test_it_goes_on_when_its_nodes_are_used_up(monkeypatch):
    monkeypatch.setattr(mcts, "MOST_NODES", 500)
    assert sum(it.visits for it in think(simulations=300)) == 300
