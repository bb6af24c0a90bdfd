from random import Random

import pytest

import fabletop
from fabletop import BadOption, IllegalMove
from fabletop.core import BadPosition, UnreadableMove


def tak(diagram, mover=1, **options):
    rows = [row.replace(".", "x").split() for row in diagram.strip().splitlines()]
    position = f"{'/'.join(map(','.join, rows))} {mover} 30"
    return fabletop.load("tak", size=len(rows), **options).start(position=position)


def played(moves, state=None, **options):
    state = state or fabletop.load("tak", **options).start()
    for move in moves.split():
        state = state.play(move)
    return state


def rank(state, number):
    return state.position.split()[0].split("/")[-number]


@pytest.mark.parametrize(
    ("options", "stones", "capstones"),
    [
        ({"size": 3}, 10, 0),
        ({"size": 4}, 15, 0),
        ({}, 21, 1),
        ({"size": 6}, 30, 1),
        ({"size": 7}, 40, 2),
        ({"size": 8}, 50, 2),
        ({"edition": "beta"}, 20, 1),
        ({"edition": "beta", "size": 7, "capstones": 1}, 40, 1),
        ({"stones": 12, "capstones": 0}, 12, 0),
    ],
)
def test_the_supply_depends_on_the_board(options, stones, capstones):
    board = played("", **options).facts.board
    assert (list(board.stones), list(board.capstones)) == ([stones] * 2, [capstones] * 2)


@pytest.mark.parametrize(
    "options", [{"size": 2}, {"size": 9}, {"komi": 0.3}, {"stones": 61}, {"opening": "x"}]
)
def test_an_impossible_option_is_refused_by_name(options):
    with pytest.raises(BadOption, match=next(iter(options))):
        fabletop.load("tak", **options)


def test_each_player_first_places_the_others_flat():
    assert played("a1 c3", size=3).position == "x2,1/x3/2,x2 1 2"
    assert played("a1 Sc3", size=3, opening="no-swap").position == "x2,2S/x3/1,x2 1 2"
    for first in ("2a1", "a1"):
        assert played(f"{first} c3", size=3, opening="double black stack").position == "x2,1/x3/22,x2 1 2"


def test_a_spread_drops_from_the_bottom_of_the_hand():
    state = tak("""
        .      . . .
        .      . . .
        .      . . .
        21221S . 2 .
    """)
    assert rank(state.play("4a1>121"), 1) == "2,1,222,1S"


def test_a_capstone_alone_on_the_last_step_flattens_a_wall():
    assert played("a1 e5 Cb2 Sb3 b2+*").position == "x4,1/x5/x,21C,x3/x5/2,x4 2 3"
    diagram = """
        .   . .
        .   . .
        21C . 1S
    """
    assert rank(tak(diagram, capstones=1).play("2a1>11"), 1) == "x,2,11C"
    with pytest.raises(IllegalMove, match="beta edition"):
        tak(diagram, capstones=1, edition="beta").play("2a1>11")
    assert rank(played("a1 e5 Cb2 Sb3 b2+", edition="beta"), 3) == "x,21C,x3"


def test_a_stack_may_hold_more_than_64_stones():
    tower = "1221" * 22 + "121"
    state = tak(f"{tower} 21 . . . . . .\n" + ". . . . . . . .\n" * 6 + ". . . . . . . 2")
    assert rank(state.play("2b8<"), 8) == f"{tower}21,x7"
    assert rank(played("2b8< h1+ 8a8>", state), 8) == f"{(tower + '21')[:-8]},{(tower + '21')[-8:]},x6"


def test_a_stack_keeps_its_order_as_it_grows_past_64_and_shrinks_again():
    tower = "122" * 20 + "1"
    state = tak(f"{tower} 21121211 . . . . . .\n" + ". . . . . . . .\n" * 6 + ". . . . . . . 2")
    assert rank(played("8b8< h1+ 8a8> h2-", state), 8) == f"{tower},21121211,x6"


@pytest.mark.parametrize(
    ("diagram", "wins"),
    [
        (". . . \n 1 1C . \n . . .", True),
        (". . . \n 1 1S . \n . . .", False),
        (". . . \n 1 12 . \n . . .", False),
        ("1 1 . \n . . . \n . . .", False),
        ("1 1 . \n . 21 . \n . . .", True),
    ],
)
def test_a_road_is_of_flats_and_capstones_joined_along_their_sides(diagram, wins):
    assert bool(tak(diagram, capstones=1).play("c2").outcome) == wins


def test_a_road_does_not_wrap_round_the_largest_board():
    rows = ". . . . . . . .\n" * 6 + "1 1 . . . . . .\n" + ". . . 1 1 1 1 1"
    assert not tak(rows).play("a3").outcome


def test_a_spread_completes_a_road():
    state = played("b2 e5 c3 d4 d3 c4 e3 b3 e4 b4 e2 e1 d1 d2 c2 c1 d1<")
    assert (state.outcome.winners, state.outcome.reason, state.record().result) == ((0,), "road", "R-0")
    with pytest.raises(IllegalMove, match="game is over"):
        state.play("a1")


def test_of_two_roads_the_movers_wins():
    assert played("a4 a3 b3 b4 c3 c4 d3 d4 d3+ e4 e3 f4 f3 Cb5 d4-", size=6).record().result == "R-0"


def test_uncovering_the_others_road_loses():
    assert tak(". . . \n 2 21 2 \n . . .").play("b2+").record().result == "0-R"


@pytest.mark.parametrize(("komi", "result"), [(0, "F-0"), (0.5, "F-0"), (1, "1/2-1/2"), (1.5, "0-F")])
def test_on_a_full_board_the_top_flats_decide(komi, result):
    diagram = """
        1    2  1
        2C   1S 2221
        1S   2  .
    """
    state = tak(diagram, komi=komi, capstones=1, mover=2).play("Sc1")
    assert (state.outcome.scores, state.record().result) == ((3, 2 + komi), result)


def test_the_game_ends_when_a_player_is_out_of_both_stones_and_capstones():
    state = tak("1111 . . \n . . . \n . 2 .", stones=5, capstones=1).play("c3")
    assert not state.outcome
    with pytest.raises(IllegalMove, match="no stones left"):
        played("a1 a2", state)
    assert played("Sa1 Ca2", state).record().result == "F-0"


def test_the_third_repetition_draws_even_in_an_imagined_state():
    state = played("a1 e5 e5- a1+ e4+ a2- e5- a1+ e4+")
    imagined = state.game.imagine(state.view(1))
    assert state.play("a2-").outcome.reason == imagined.play("a2-").outcome.reason == "repetition"


def test_a_hundred_plies_without_a_placement_draw():
    state, rng, plies = played("a1 h8 Cc3 Cf6", size=8, repetitions=5), Random(1), 0
    while not state.outcome:
        state, plies = (
            state.play(rng.choice([move for move in state.moves() if set(move) & set("+-<>")])),
            plies + 1,
        )
    assert (plies, state.outcome.reason, state.record().result) == (100, "move limit", "1/2-1/2")


CROWDED = """
    .  .   .      .  .
    .  .   2C     .  .
    .  2S  212121 .  2
    .  21C 1S     .  .
    2S .   .      .  .
"""


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("f1", "no f1 on a 5×5"),
        ("c3", "c3 is taken"),
        ("Ca5", "no capstone"),
        ("2a5", "one at a time"),
        ("a5-", "nothing on a5"),
        ("e3<", "e3 is Black's"),
        ("6c3>", "at most 5"),
        ("3b2<", "only 2 pieces"),
        ("c3+", "top of a capstone"),
        ("c3<", "only by a capstone alone"),
        ("2b2+", "only by a capstone alone"),
        ("3c3>111", "off the edge"),
        ("2b2<11", "off the edge"),
        ("3c3>11", "lifts 3 but drops 2"),
        ("2c3>02", "at least one stone on every square"),
        ("0c3>", "carries at least one"),
        ("pass", "not a Tak move"),
    ],
)
def test_a_refusal_says_why(move, why):
    with pytest.raises(IllegalMove, match=why) as refusal:
        tak(CROWDED).play(move)
    assert isinstance(refusal.value, UnreadableMove) == (move == "pass")


@pytest.mark.parametrize("moves", ["Sa1", "Ca1", "a1 a1>", "a1 Sb1"])
def test_a_first_turn_places_only_a_flat(moves):
    with pytest.raises(IllegalMove, match="your opponent's flats"):
        played(moves)


@pytest.mark.parametrize(
    ("spelling", "move"),
    [
        ("Fa5", "a5"),
        ("A5!", "a5"),
        ("sa5?!", "Sa5"),
        ("1c3>1", "c3>"),
        ("3c3>3'", "3c3>"),
        ("3C3→21”", "3c3>21"),
        ("b2+*''", "b2+"),
        ("1b2+1C", "b2+"),
        ("b2–", "b2-"),
    ],
)
def test_every_spelling_is_recorded_in_the_shortest(spelling, move):
    assert tak(CROWDED).play(spelling).step.move == move


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ("x5/x5/x5/x5/x5", "the player to move and the move number"),
        ("x4/x4/x4/x4 1 1", "Set the option size to 4"),
        ("x5/x5/x5/x4/x5 1 1", "Rank 2 has 4 squares"),
        ("x5/x5/x5/x5/x5 3 1", "1 or 2"),
        ("x5/x5/x5/x5/x5 1 0", "from 1"),
        ("x5/x5/x5/x5/x4,3 1 4", "neither a gap"),
        ("x5/x5/x5/x5/x4,1S2 1 4", "lies on a wall"),
        ("x5/x5/x5/x5/x3,1C,1C 1 4", "White has 2 capstones on the board, but owns 1"),
        (f"x5/x5/x5/x5/x4,{'2' * 22} 1 40", "Black has 22 stones"),
        ("x5/x5/x5/x5/x4,1 1 1", "empty before White's first move"),
        ("x5/x5/x5/x5/x4,1 2 1", "only 1 black flat"),
    ],
)
def test_an_impossible_position_is_refused_by_its_cause(position, why):
    with pytest.raises(BadPosition, match=why):
        fabletop.load("tak").start(position=position)


@pytest.mark.parametrize("text", ["x,x,x/x,12s,x/x1,x2 2 4", '[TPS "x3/x, 12S, x/x3  2 4"]'])
def test_a_position_is_read_loosely_and_written_tidily(text):
    assert fabletop.load("tak", size=3).start(position=text).position == "x3/x,12S,x/x3 2 4"


@pytest.mark.parametrize(
    ("size", "counts"),
    [(3, [9, 72, 1200, 17792, 271812]), (5, [25, 600, 43320, 2999784]), (8, [64, 4032, 764064])],
)
def test_perft_gives_the_published_counts(size, counts):
    game = fabletop.load("tak", size=size)
    assert [game.perft(game.start(), depth + 1) for depth in range(len(counts))] == counts


@pytest.mark.parametrize("edition", ["published", "beta"])
def test_counting_in_bulk_agrees_with_listing(edition):
    game, rng = fabletop.load("tak", edition=edition, capstones=3), Random(2)
    state = game.start()
    while not state.outcome:
        assert game.perft(state, 2) == sum(len(state.play(move).moves()) for move in state.moves())
        state = state.play(rng.choice(state.moves()))


def test_events_tell_the_story():
    state, told = played(""), []
    for move in ("a1", "e5", "Cb2", "Sb3", "b2+", "d1", "2b3>11"):
        state = state.play(move)
        told += [event.text for event in state.events(0)]
    assert told[0] == "White laid a black flat on a1."
    assert told[3:5] == ["Black stood a wall on b3.", "White moved 1 piece from b2 to b3, flattening a wall."]
    assert told[6] == "White spread 2 pieces from b3 over c3 and d3."
