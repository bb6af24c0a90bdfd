from math import dist, hypot
from random import Random

import pytest

from fabletop.core import BadRecord, Chance, Thought, UnreadableMove
from fabletop.kit import discs
from fabletop.kit.discs import PIT, Disc, Ground, Shot, film, settle, simulate
from fabletop.kit.shots import Stroke, StrokeGrid, choose_stroke, read_stroke

OPEN = Ground(bounce=0.8, far=5000)
GRID = StrokeGrid(10, 2, (100, 200, 300), wobble=1)


def shot(*places, ground=OPEN, degrees=0, speed=1000):
    """From (0, 500), with friction enough to stop it in 1000."""
    return Shot(tuple(Disc(place, 20, 500) for place in ((0, 500), *places)), ground, degrees, speed)


def replayed(taken, result):
    return settle(Chance(bytes(32), script=iter([result])), taken)


@pytest.mark.parametrize(("speed", "degrees", "end"), [(1000, 0, (0, -500)), (500, 90, (250, 500))])
def test_friction_stops_a_disc_after_its_speed_squared_over_twice_the_friction(speed, degrees, end):
    assert dist(simulate(shot(speed=speed, degrees=degrees))[0], end) < 8


def test_a_full_hit_shares_the_speed_by_the_bounce():
    shooter, struck = simulate(shot((0, 0)))
    rolled_on = 1000 - 460
    assert -struck[1] == pytest.approx(0.9**2 * rolled_on, abs=15)
    assert 40 - shooter[1] == pytest.approx(0.1**2 * rolled_on, abs=15)


def test_a_glancing_hit_sends_the_two_apart_and_leaves_the_rest_alone():
    shooter, struck, bystander = simulate(shot((25, 0), (300, 300)))
    assert shooter[0] < -50 < 100 < struck[0]
    assert bystander == (300, 300)


def test_no_speed_passes_through_a_disc_or_a_board():
    for speed in range(800, 3000, 137):
        assert simulate(shot((0, 0), speed=speed))[1] != (0, 0)
        assert abs(simulate(shot(ground=OPEN._replace(sides=100), degrees=70, speed=speed))[0][0]) < 90


def test_the_pit_takes_a_disc_whose_centre_comes_over_it():
    pitted = OPEN._replace(pit=40)
    assert simulate(shot(ground=pitted, degrees=4)) == (PIT,)
    assert simulate(shot(ground=pitted, degrees=5))[0][1] < -400


def test_a_replay_takes_the_recorded_places_without_simulating(monkeypatch):
    taken, chance = shot((25, 0), (300, 300)), Chance(bytes(32))
    rest = settle(chance, taken)
    monkeypatch.setattr(discs, "pymunk", None)
    assert [index for index, _, _ in chance.drawn[0]] == [0, 1]
    assert replayed(taken, chance.drawn[0]) == rest
    assert replayed(taken, [[1, 7, -9]]) == ((0, 500), (7, -9), (300, 300))


@pytest.mark.parametrize(
    "result",
    [
        7,
        [7],
        [[0, 1]],
        [[0, 1.5, 2]],
        [[0, True, 2]],
        [[2, 0, 0]],
        [[-1, 0, 0]],
        [[0, 0, 9], [0, 0, 99]],
        [[0, 0, -9000]],
        [[0, 25, 1]],
        [[0, 10**400, 0]],
    ],
)
def test_an_impossible_result_is_refused(result):
    with pytest.raises(BadRecord, match="the result of a throw"):
        replayed(shot((25, 0)), result)


def test_whatever_is_simulated_is_plausible_and_is_what_the_film_shows():
    rng, crowd = Random(1), [(x, y) for x in range(-90, 91, 45) for y in (-105, -60, 60, 105)]
    for _ in range(40):
        ground = Ground(0.8, rng.choice((600, 5000)), sides=rng.choice((0, 150)), pit=rng.choice((0, 35)))
        taken, chance = shot(*crowd, ground=ground, degrees=rng.uniform(-15, 15), speed=1400), Chance(b"")
        rest = settle(chance, taken)
        assert replayed(taken, chance.drawn[0]) == rest
        for disc, track, end in zip(taken.discs, film(taken, rest), rest, strict=True):
            points = track.points if track else (disc.place,)
            assert dist(points[0], disc.place) < 1 and points[-1] == end
            assert end == PIT or max(map(dist, points, points[1:]), default=0) < 60


def test_a_struck_disc_waits_in_the_film_until_it_is_reached():
    taken = shot((0, 0))
    shooter, struck = film(taken, simulate(taken))
    assert shooter.delay == 0
    assert struck.delay == pytest.approx((1000 - (1000**2 - 2 * 500 * 460) ** 0.5) / 500, abs=0.05)


def test_a_stroke_is_read_however_it_is_typed():
    assert [read_stroke(it) for it in ("L3 2", "r 10 1", "c 3", "R0 3")] == [(-3, 2), (10, 1), (0, 3), (0, 3)]
    assert [str(read_stroke(move)) for move in GRID.moves] == list(GRID.moves)
    with pytest.raises(UnreadableMove, match="a line and a strength"):
        read_stroke("3 2")


def test_the_wobble_is_even_handed_bounded_and_worse_for_a_hard_shot():
    def strays(strength):
        return [GRID.release(Stroke(4, strength), lambda _, n=n: n)[0] - 8 for n in range(2500)]

    assert sum(strays(3)) == pytest.approx(0, abs=1e-6)
    assert max(strays(1)) < max(strays(3)) == 2


def test_a_bot_is_not_taken_in_by_a_lucky_wobble_and_lower_levels_stray():
    def miss(level, seed):
        rng = Random(seed)
        ideas = [Stroke(notch, 2) for notch in rng.sample(range(-2, 3), 5)]
        move = choose_stroke(
            GRID, ideas, lambda it: rng.gauss(-abs(it.notch), 1), Thought(level, rng, effort=150)
        )
        return hypot(read_stroke(move).notch, read_stroke(move).strength - 2)

    easy, medium, strong = (
        sum(miss(level, seed) for seed in range(60)) for level in ("easy", "medium", "strong")
    )
    assert easy > medium > 5 > strong
