from fractions import Fraction
from math import sqrt
from statistics import fmean

import pytest

import fabletop
from fabletop.core import LEVELS
from fabletop.games.lafsk import blocks
from fabletop.scene import Desk, draw


def after(*rolls, **options):
    state = fabletop.load("lafsk", **options).start(0)
    for roll in rolls:
        state = state.replay("roll", chance=iter([roll - 1]))
    return state


def tower_of(view, shape="wide"):
    return next(it for it in draw(view, Desk(shape)).things() if it.key in ("tower", "ruin"))


@pytest.mark.parametrize(("players", "sides"), [(2, 20), (3, 20), (4, 30), (5, 30), (6, 40), (10, 40)])
def test_the_die_grows_with_the_party(players, sides):
    assert fabletop.load("lafsk", players=players).sides == sides


def test_each_pull_must_beat_its_own_number():
    assert after(1).outcome
    assert after(2, 2).outcome
    assert after(2, 3, 3).outcome
    assert not after(2, 3, 4).outcome


def test_pulls_go_round_the_table():
    assert [after(*[20] * pulls).to_act for pulls in range(4)] == [(0,), (1,), (2,), (0,)]


def test_whoever_topples_it_loses_and_the_rest_survive():
    outcome = after(9, 9, 9, 9, 5).outcome
    assert (outcome.payoffs, outcome.reason) == ((1, -1, 1), "the tower fell at pull 5")


def test_no_tower_outlasts_its_die():
    assert after(4, 4, 4, 4, die=4).outcome


def test_there_is_only_one_move_and_so_one_bot():
    assert {fabletop.bot(level, 1).choose(after().view(0)) for level in LEVELS} == {"roll"}
    with pytest.raises(fabletop.IllegalMove, match="say 'roll'"):
        after().play("push")


@pytest.mark.parametrize(("players", "sides", "mean"), [(2, 20, 5.3), (4, 30, 6.5), (6, 40, 7.6)])
def test_simulation_agrees_with_the_exact_mean_fall(players, sides, mean):
    stands, falls = Fraction(1), {}
    for pull in range(1, sides + 1):
        falls[pull] = stands * Fraction(pull, sides)
        stands -= falls[pull]
    exact = sum(pull * chance for pull, chance in falls.items())
    variance = sum((pull - exact) ** 2 * chance for pull, chance in falls.items())
    assert round(float(exact), 1) == mean

    game, lengths = fabletop.load("lafsk", players=players), []
    for seed in range(3000):
        state = game.start(seed)
        while state.to_act:
            state = state.play("roll")
        lengths.append(len(state.facts.rolls))
    assert fmean(lengths) == pytest.approx(float(exact), abs=3 * sqrt(variance / len(lengths)))


def test_the_tower_is_fifty_four_blocks_in_alternating_rows_of_three():
    arts = [part.art for part in tower_of(after().view(0)).parts]
    assert arts == (["block-right"] * 3 + ["block-left"] * 3) * 9


def test_it_leans_further_with_each_pull_and_loses_no_block_in_the_longest_game():
    towers = [tower_of(after(*[40] * pulls, players=6).view(0), "tall") for pulls in range(41)]
    leans = [tower.angle for tower in towers[:-1]]
    assert leans == sorted(set(leans))
    assert {len(tower.parts) for tower in towers} == {54}


def test_every_row_still_bears_the_one_above():
    tower = blocks.stacked([40] * 39)
    for row in range(max(tower).row):
        assert (row, 1) in tower or ((row, 0) in tower and (row, 2) in tower)


def test_the_block_is_seen_to_come_out_before_the_tower_falls():
    pulling, fallen = (tower_of(event.view) for event in after(9, 9, 3).events(0))
    assert sum(bool(part.motion) for part in pulling.parts) == 1
    assert sum(bool(part.motion) for part in fallen.parts) >= 45
    assert min(part.y for part in fallen.parts) > -100
