from collections import Counter

import pytest

import fabletop
from fabletop.core import BadOption, IllegalMove
from fabletop.games.werheg.alley import alley_for
from fabletop.scene import draw


def rolled(*balls, players=1, **options):
    """A game in which each ball in turn knocks down so many."""
    state = fabletop.load("werheg", players=players, throw="dice", **options).start(1)
    for count in balls:
        state = state.replay("roll", chance=iter([count]))
    return state


def points(state, seat=0):
    return state.game.points(state.facts, seat)


def test_ten_stand_with_one_in_front_then_two_three_and_four():
    rows = Counter(y for _, y in fabletop.load("werheg").alley.places)
    assert [rows[y] for y in sorted(rows, reverse=True)] == [1, 2, 3, 4]


@pytest.mark.parametrize("herzenz", [6, 10, 15, 21, 28])
def test_six_to_twenty_eight_make_a_triangle_that_a_ball_can_scatter(herzenz):
    assert len(set(alley_for(herzenz).places)) == herzenz
    assert points(fabletop.load("werheg", herzenz=herzenz, wobble=0).start(1).play("R1 6"))[0] > herzenz / 2


def test_a_number_that_makes_no_triangle_is_refused():
    with pytest.raises(BadOption, match="6, 10, 15, 21 or 28"):
        fabletop.load("werheg", herzenz=12)


def test_players_take_rounds_of_two_balls_in_turn_and_each_herzen_is_a_point():
    assert [rolled(*[3, 4, 1, 0][:n], players=2).to_act for n in range(5)] == [(0,), (0,), (1,), (1,), (0,)]
    assert points(rolled(3, 4)) == [7]


def test_the_fallen_stay_down_for_the_second_ball_and_stand_again_for_the_next_round():
    assert [len(rolled(*balls).facts.standing) for balls in ([3], [3, 4], [10])] == [7, 10, 10]


def test_a_trazk_and_then_six_is_sixteen_and_six():
    assert points(rolled(10, 4, 2)) == [16, 6]
    assert rolled(10).events()[-1].text == "Sofiya made a Trazk."


def test_a_lauldtrazk_and_then_a_first_ball_of_four_is_fourteen():
    assert points(rolled(7, 3, 4, 5)) == [14, 9]
    assert rolled(7, 3).events()[-1].text == "Sofiya made a Lauldtrazk."


def test_all_ten_with_the_second_ball_is_only_a_lauldtrazk():
    assert points(rolled(0, 10, 4, 5)) == [14, 9]


def test_a_trazk_looks_one_round_ahead_and_not_two_balls():
    assert points(rolled(10, 10, 4, 2)) == [20, 16, 6]


def test_a_perfect_game_is_twelve_balls_and_230():
    assert rolled(*[10] * 11).outcome is None
    assert rolled(*[10] * 12).outcome.scores == (230,)


def test_the_higher_score_after_twelve_rounds_wins():
    outcome = rolled(*[1, 1, 1, 2] * 12, players=2).outcome
    assert (outcome.winners, outcome.scores) == ((1,), (24, 36))


def test_only_the_tied_leaders_play_extra_rounds_which_earn_and_give_no_bonus():
    tied = [10, 1, 1, 10]
    assert rolled(*tied, players=3, rounds=1).to_act == (0,)
    assert rolled(*tied, 10, players=3, rounds=1).to_act == (2,)
    outcome = rolled(*tied, 10, 10, 3, 3, 3, 4, players=3, rounds=1).outcome
    assert (outcome.winners, outcome.scores) == ((2,), (26, 2, 27))


def test_a_tie_that_outlasts_the_extra_rounds_is_a_draw():
    assert rolled(10, 10, 10, 10, players=2, rounds=1, extra_rounds=1).outcome.is_draw


def test_a_die_gives_any_number_from_none_to_all_that_stand():
    state = rolled(7)
    assert {state.reseeded(seed).play("roll").facts.sheets[0][0][1] for seed in range(60)} == {0, 1, 2, 3}


def test_a_ball_down_one_side_fells_only_that_side():
    state = fabletop.load("werheg", wobble=0).start(1).play("R9 1")
    fallen = [state.game.alley.places[number] for number in state.facts.last.toppled]
    assert fallen and all(x > 0 for x, _ in fallen)


@pytest.mark.parametrize("throw", ["aim", "dice"])
def test_the_scene_moves_the_ball_and_exactly_the_herzenz_that_fell(throw):
    state = fabletop.load("werheg", throw=throw, wobble=0).start(2)
    state = state.play("R4 3" if throw == "aim" else "roll")
    moving = {it.key for it in draw(state.events(0)[0].view).things() if it.motion}
    assert state.facts.last.toppled
    assert moving == {"ball 0", *(f"herzen {number}" for number in state.facts.last.toppled)}


def test_the_score_sheet_has_each_rounds_marks_and_running_total():
    (sheet,) = draw(rolled(10, 7, 3, 4, 0).view(0)).sheets
    assert sheet.rows == [["1", "T · 20"], ["2", "7 L · 34"], ["3", "4 – · 38"]]


@pytest.mark.parametrize(
    ("throw", "move", "why"),
    [
        ("dice", "C 4", "only move is 'roll'"),
        ("aim", "roll", "a line and a strength"),
        ("aim", "R21 1", "R20"),
    ],
)
def test_a_refusal_says_why(throw, move, why):
    with pytest.raises(IllegalMove, match=why):
        fabletop.load("werheg", throw=throw).start(1).play(move)


def test_a_strong_bot_picks_off_a_corner_herzen():
    game = fabletop.load("werheg", wobble=0)
    match = game.start(1).facts._replace(standing=(6,), sheets=(((9,),), ()))
    state = fabletop.State.imagined(game, match, bytes(32))
    assert points(state.play(fabletop.bot("strong", 1, effort=30).choose(state.view(0)))) == [10]
