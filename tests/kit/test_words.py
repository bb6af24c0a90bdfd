import pytest

import fabletop
from fabletop.kit.words import capital, figure, signed


def test_a_capital_leaves_the_names_after_it_alone():
    assert (capital("the Bishop's Mother"), capital("")) == ("The Bishop's Mother", "")


def test_scores_have_a_true_minus_sign():
    assert [figure(-3), figure(3), signed(-3), signed(0), signed(3)] == ["−3", "3", "−3", "+0", "+3"]


@pytest.mark.parametrize(
    ("game", "move"),
    [
        ("cyvasse", "c3-d3xe4"),
        ("dominion", "Lc1-Lc2"),
        ("dominion", "Lc1xLc2"),
        ("farseer-stones", "d2-e3"),
        ("farseer-stones", "c4xc5"),
        ("fidchell", "d1-d3"),
        ("ludus", "a3xa4"),
        ("sharah", "h4-h5"),
    ],
)
def test_every_board_reads_a_move_as_a_word_processor_sets_it(game, move):
    for dash in ("–", "−", " - "):
        assert fabletop.load(game).respell(move.replace("-", dash).replace("x", "×").upper()) == move
