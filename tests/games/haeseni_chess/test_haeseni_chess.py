"""Positions are each player's pieces, the player to act and the roll. Of two, the second starts on 21."""

from math import dist, sqrt

import pytest

import fabletop
from fabletop.games.haeseni_chess import board
from fabletop.scene import draw

NONE_IN = "out,out,out,out"


def at(position, **options):
    game = fabletop.load("skasyat", players=position.count("/") + 1, **options)
    return game.start(0, position)


def rolled(state, *faces):
    for face in faces:
        state = state.replay("roll", chance=iter([face - 1]))
    return state


def test_each_player_starts_with_four_pieces_out():
    assert fabletop.load("haeseni-chess", players=3).start().position == f"{NONE_IN}/{NONE_IN}/{NONE_IN} 1 -"


@pytest.mark.parametrize(("players", "starts"), [(2, [1, 21]), (3, [1, 11, 21]), (4, [1, 11, 21, 31])])
def test_starts_are_ten_apart_and_two_players_sit_opposite(players, starts):
    pieces = "/".join([NONE_IN] * players)
    assert [at(f"{pieces} {seat + 1} 6").moves() for seat in range(players)] == [
        (f"out-{it}",) for it in starts
    ]


def test_the_track_is_a_closed_cross_of_forty_that_runs_clockwise():
    squares = [board.spot(0, place) for place in range(40)]
    legs = list(zip(squares, squares[1:] + squares[:1], strict=True))
    assert len(set(squares)) == 40
    assert {dist(*leg) for leg in legs} == {1}
    assert sum(x * down - y * across for (x, y), (across, down) in legs) > 0  # y points down
    assert dist(squares[-1], board.spot(0, 40)) == 1


@pytest.mark.parametrize(
    ("own", "roll", "moves"),
    [
        ("out,out,5,12", 3, "5-8 12-15"),  # any piece, by the roll
        ("out,out,5,12", 6, "out-1 5-11 12-18"),  # a six may bring one in
        ("out,out,5,6", 2, "5-7 6-8"),  # over your own
        ("out,out,5,8", 3, "8-11"),  # but not onto it
        ("out,out,1,12", 6, "1-7"),  # the start must be cleared
        ("out,1,4,12", 3, "4-7 12-15"),  # unless it cannot be
        ("1,12,h3,h4", 3, "1-4 12-15"),  # or nobody waits
        ("out,out,out,38", 3, "38-h1"),
        ("out,out,out,40", 5, "40-h4"),  # no exact roll
        ("out,40,h3,h4", 5, "40-h2"),  # the deepest free tile
        ("out,out,40,h2", 2, "40-h1 h2-h4"),  # that it reaches
        ("out,out,40,h1", 3, "40-h3 h1-h4"),  # jumping at home too
        ("out,5,38,h1", 3, "5-8 h1-h4"),  # it never stops short on the track
    ],
)
def test_the_moves_of_a_roll(own, roll, moves):
    assert at(f"{own}/{NONE_IN} 1 {roll}").moves() == tuple(moves.split())


def test_the_track_runs_on_past_square_forty_for_the_second_player():
    assert at(f"{NONE_IN}/out,out,39,19 2 3").moves() == ("39-2", "19-h2")


def test_landing_on_a_rival_casts_it_out_and_jumping_does_not():
    assert at("out,out,out,5/out,out,6,8 1 3").play("5-8").position == "out,out,out,8/out,out,out,6 2 -"


def test_a_start_is_no_refuge():
    assert at(f"{NONE_IN}/out,out,out,1 1 6").play("out-1").position == f"out,out,out,1/{NONE_IN} 2 -"
    assert at("out,out,out,19/out,out,out,21 1 2").play("19-21").facts.pieces[1] == (-1,) * 4


def test_home_is_safe():
    assert at("out,out,out,19/out,out,out,h1 1 2").play("19-21").position.endswith("/out,out,out,h1 2 -")


def test_with_no_move_the_turn_passes():
    assert rolled(at(f"{NONE_IN}/{NONE_IN} 1 -"), 5).position == f"{NONE_IN}/{NONE_IN} 2 -"


def test_a_six_earns_another_roll_only_by_option():
    start = f"{NONE_IN}/{NONE_IN} 1 -"
    assert rolled(at(start), 6).to_act == (1,)
    assert rolled(at(start, six_rolls_again=True), 6).to_act == (0,)
    assert rolled(at(start, six_rolls_again=True), 6, 5).to_act == (1,)


def test_three_tries_are_for_a_player_with_no_piece_in_play():
    start = at(f"out,out,out,h4/{NONE_IN} 1 -", three_tries=True)
    assert [rolled(start, *[2] * tries).to_act for tries in (1, 2, 3)] == [(0,), (0,), (1,)]
    assert rolled(start, 2, 2, 6).position == f"out,out,1,h4/{NONE_IN} 2 -"
    assert rolled(at(f"out,out,40,h4/{NONE_IN} 1 -", three_tries=True, exact_home=True), 5).to_act == (1,)


def test_exact_home():
    assert at(f"out,5,39,40/{NONE_IN} 1 5", exact_home=True).moves() == ("5-10", "39-h4")


def test_a_forced_move_is_made_for_you_unless_you_would_rather():
    start = f"out,out,out,5/{NONE_IN} 1 -"
    assert rolled(at(start), 2).position == f"out,out,out,7/{NONE_IN} 2 -"
    assert rolled(at(start, auto_move=False), 2).moves() == ("5-7",)


def test_the_first_to_fill_the_home_row_wins():
    outcome = at("out,out,3,h1/20,h2,h3,h4 2 6").play("20-h1").outcome
    assert (outcome.winners, outcome.scores) == ((1,), (1, 4))
    assert not at("out,out,3,h1/out,20,h3,h4 2 6").play("20-h2").outcome


@pytest.mark.parametrize(
    ("own", "roll", "move", "why"),
    [
        ("out,out,5,8", "-", "5-8", "The die comes first"),
        ("out,out,5,8", 3, "roll", "rolled already: play 8-11"),
        ("out,out,5,8", 3, "5-8", "cannot land on one of your own"),
        ("out,out,5,8", 3, "out-1", "Only a six"),
        ("out,out,5,8", 3, "9-12", "no piece on square 9"),
        ("out,out,5,8", 3, "8-12", "With a 3 you may play 8-11"),
        ("out,out,5,8", 3, "castle", "not a move"),
        ("out,out,1,8", 3, "8-11", "must clear your start"),
        ("out,out,1,8", 6, "out-1", "own piece is on the start"),
        ("out,5,38,h1", 3, "38-h1", "No free home tile"),
    ],
)
def test_a_refusal_says_why(own, roll, move, why):
    with pytest.raises(fabletop.IllegalMove, match=why):
        at(f"{own}/{NONE_IN} 1 {roll}").play(move)


@pytest.mark.parametrize(
    ("position", "why"),
    [
        (f"{NONE_IN}/{NONE_IN}", "three parts"),
        (f"{NONE_IN} 1 -", "has 2 players"),
        (f"out,out/{NONE_IN} 1 -", "needs 4 pieces"),
        (f"out,out,out,41/{NONE_IN} 1 -", "'41' is no place"),
        ("out,out,out,7/out,out,out,7 1 -", "Two pieces stand on square 7"),
        (f"out,out,h1,h1/{NONE_IN} 1 -", "Two pieces stand on home tile 1"),
        ("h1,h2,h3,h4/h1,h2,h3,h4 1 -", "Only one player"),
        (f"{NONE_IN}/{NONE_IN} 3 -", "from 1 to 2"),
        (f"{NONE_IN}/{NONE_IN} 1 7", "from 1 to 6"),
        (f"{NONE_IN}/{NONE_IN} 1 2", "no move with a 2"),
    ],
)
def test_an_impossible_position_is_refused(position, why):
    with pytest.raises(fabletop.FabletopError, match=why):
        fabletop.load("haeseni-chess").start(0, position)


def test_a_piece_hops_on_every_square_and_then_its_victim_flies():
    things = {it.key: it for it in draw(at("5/8 1 3", pieces=1).play("5-8").view(0)).things()}
    hops, flight = things["0 0"].motion, things["1 0"].motion
    assert len([pose for pose in hops.poses if pose.scale == pytest.approx(1)]) == 4
    assert flight.poses[0][:2] == pytest.approx(hops.poses[-1][:2])
    assert flight.delay == hops.seconds


@pytest.mark.parametrize("level", ["medium", "strong"])
@pytest.mark.parametrize(
    ("position", "best"),
    [("out,out,3,14/out,out,out,18 1 4", "14-18"), ("out,out,8,39/out,out,out,36 1 3", "39-h2")],
    ids=["casts out a piece that is nearly home", "runs home from a chaser"],
)
def test_a_bot(level, position, best):
    assert fabletop.bot(level, 1, effort=10).choose(at(position).view(0)) == best


@pytest.mark.parametrize("name", ["haeseni-chess", "pskany-skasyat"])
def test_strong_beats_random_with_an_interval_clear_of_even(name):
    game, games, wins = fabletop.load(name), 60, 0
    for seed in range(games):
        bots = [fabletop.bot("strong" if seat == seed % 2 else "random", seed, effort=1) for seat in (0, 1)]
        state = game.start(seed)
        while state.to_act:
            (seat,) = state.to_act
            state = state.play(bots[seat].choose(state.view(seat)))
        wins += state.outcome.winners == (seed % 2,)
    # Wilson's 95% interval is clear of a half exactly when this holds.
    assert wins / games - 0.5 > 1.96 * sqrt(0.25 / games)
