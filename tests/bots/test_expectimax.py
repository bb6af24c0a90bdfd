from random import Random

import numpy as np
import pytest

import fabletop
from fabletop.bots.expectimax import Manner
from fabletop.games.farseer_stones import kernels
from fabletop.games.farseer_stones.strategy import SEARCH
from fabletop.kit.compiled import DRAWN, ONGOING


def payoff(engine, position):
    """The mover's, by looking at every move and every draw."""
    board, best = position.board, -1
    for code in engine.codes(position):
        after = engine.play(position, code)
        if (winner := engine.verdict(after)) != ONGOING:
            best = max(best, 0 if winner == DRAWN else 1 if winner == board["mover"] else -1)
            continue
        chances, expected = np.zeros(4), 0
        kernels.odds(after.board, chances)
        for colour in np.flatnonzero(chances):
            drawn = engine.thawed(after)
            kernels.befall(drawn, colour)
            expected -= chances[colour] * payoff(engine, engine.position(drawn))
        best = max(best, expected)
    return best


@pytest.mark.parametrize(
    "position",
    [
        "R1ORf/1O1O1/XR1XO/1O1R1/b1ROO b O 1,0,1",
        "1RO1X/OfR1O/1X1O1/R1b1R/OO1X1 f R 1,0,1",
        "OX1R1/1f1OX/RO1R1/X1Ob1/1R1OO b X 0,1,1",
    ],
)
def test_with_every_move_in_its_breadth_it_finds_the_exact_expectation(position):
    state = fabletop.load("farseer-stones", size=5).start(0, position)
    engine, start = state.game.engine, state.facts.position
    found = SEARCH.think(engine, start, Random(1), Manner(depth=3, breadth=kernels.MOST_MOVES))
    assert found.score == pytest.approx(payoff(engine, start), abs=0.01)


def test_a_budget_of_nodes_cuts_it_short_repeatably():
    state = fabletop.load("farseer-stones").start(1)
    small, again, large = (
        SEARCH.think(state.game.engine, state.facts.position, Random(1), nodes=nodes)
        for nodes in (1, 1, 200_000)
    )
    assert small == again and small.depth == 1 < large.depth
