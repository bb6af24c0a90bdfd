from fractions import Fraction
from itertools import product
from math import hypot, sqrt

import pytest

import fabletop
from fabletop.scene import Desk, draw


def after(*throws, **options):
    state = fabletop.load("bottezk-zvaerdz", players=len(throws[0]), **options).start(0)
    for rolls in throws:
        for seat in range(len(rolls)):
            state = state.replay("roll", seat, iter(roll - 1 for roll in rolls))
    return state


@pytest.mark.parametrize(
    ("rolls", "scores"),
    [
        ((12, 11), (1, 0)),
        ((3, 12), (0, 1)),
        ((15, 5), (1, 0)),  # exactly ten is a knock-down
        ((15, 4), (2, 0)),
        ((20, 15, 9, 1), (5, 0, 0, 0)),  # the 15 scores nothing against the 1
        ((9, 9), (0, 0)),
        ((18, 18, 1), (0, 0, 0)),
        ((7, 7, 8), (0, 0, 2)),
    ],
)
def test_the_highest_roll_scores_one_for_a_fall_and_two_for_a_knock_out(rolls, scores):
    assert after(rolls).facts.scores == scores


def test_the_tops_are_loosed_together_when_the_last_is_wound():
    state = fabletop.load("bottezk", players=3).start(1).play("roll", 2).play("roll", 0)
    assert (state.to_act, state.facts.rolls, state.revealed) == ((1,), (), False)
    with pytest.raises(fabletop.IllegalMove, match="waits for Robert"):
        state.play("roll", 0)
    with pytest.raises(fabletop.IllegalMove, match="say 'roll'"):
        state.play("kick", 1)
    assert len(state.play("roll", 1).facts.rolls) == 3


def test_a_round_is_a_countdown_a_cry_a_clash_and_a_verdict():
    assert [event.text for event in after((20, 15, 1)).events(0) if event.view] == [
        "Three, two, one: “Zvas supae vy!”",
        "The tops clashed: Sofiya 20, Robert 15 and Amaya 1.",
        "Sofiya knocked Robert down, and Amaya out, for 3 points.",
    ]


def test_a_knock_out_lasts_the_round():
    assert after((20, 1)).to_act == (0, 1)


def test_the_first_to_ten_wins():
    nine = [(1, 20)] * 4 + [(1, 2)]
    assert not after(*nine).outcome
    assert after(*nine, (1, 2)).outcome.winners == (1,)
    assert after(*nine, (1, 20)).outcome.scores == (0, 11)


def test_the_numbers_are_options():
    assert after((6, 5, 1), die=6, gap=3, knockdown=2, knockout=5, target=7).outcome.scores == (7, 0, 0)


def test_simulation_agrees_with_the_exact_share_of_knock_outs():
    exact = Fraction(sum(abs(a - b) > 10 for a, b in product(range(1, 21), repeat=2)), 400)
    assert exact == Fraction(225, 1000)

    game, throws = fabletop.load("bottezk-zvaerdz"), 10_000
    knock_outs = sum(
        sum(game.start(seed).play("roll", 0).play("roll", 1).facts.scores) == 2 for seed in range(throws)
    )
    assert knock_outs / throws == pytest.approx(float(exact), abs=3 * sqrt(exact * (1 - exact) / throws))


@pytest.mark.parametrize("shape", ["wide", "tall"])
def test_a_fallen_top_lies_in_the_bowl_and_a_flung_one_outside_it(shape):
    scene = draw(after((20, 15, 1, 1, 1, 1, 1, 1)).view(0), Desk(shape))
    bowl = next(it for it in scene.things() if getattr(it, "art", "") == "bowl")
    tops = sorted((it for it in scene.things() if (it.key or "").startswith("top")), key=lambda it: it.key)
    winner, down, *out = (
        hypot((it.x - bowl.x) / bowl.w * 2.4, (it.y - bowl.y) / bowl.h * 3.2) for it in tops
    )
    assert winner < down < 1 < min(out)
    assert [top.angle != 0 for top in tops] == [False] + [True] * 7
    assert all(0 < top.x < scene.width and top.motion for top in tops)
