import pytest

import fabletop
from fabletop.scene import Desk, draw
from tests.games.ludus.diagrams import after, ludus, moves_of, on, refusal

ROUND_E7 = {"-d8", "-e8", "-f8", "-d7", "-f7", "-d6", "-e6", "-f6"}
ZENITH = ". . .\n. . .\n. . S"


def test_the_opening_array():
    assert fabletop.load("Ludos").start().position == (
        "11/kskshfhsksk/lllllllllll/11/11/11/11/11/LLLLLLLLLLL/KSKSHFHSKSK/11 5/5/5/5/5 white 0-0 -"
    )


@pytest.mark.parametrize("piece", "LK")
def test_legionaries_and_knights_step_as_kings_on_the_ground_only(piece):
    state = ludus(f". . .\n. {piece} .")
    assert moves_of(state, "e7") == ROUND_E7
    assert "cannot fly" in refusal(state, "e7-^e7")


@pytest.mark.parametrize("piece", "SHF")
def test_the_others_also_rise_and_land_and_step_in_the_sky(piece):
    assert moves_of(ludus(f". . .\n. {piece} ."), "e7") == ROUND_E7 | {"-^e7"}
    assert moves_of(ludus(sky=piece), "^d8") == {"-^e8", "-^d7", "-^e7", "-d8"}


def test_the_sky_lies_only_over_d4_to_h8():
    state = after(ludus("S"), "d8-c8 k11-k10")
    assert not any("^" in move for move in state.moves(0))
    assert refusal(state, "c8-^c8") == "There is no square ^c8."


def test_a_piece_captures_by_moving_onto_an_enemy():
    state = ludus("L k").play("d8xe8")
    assert (on(state, "d8"), on(state, "e8")) == (".", "L")


def test_rising_and_landing_capture():
    assert on(ludus("S", sky="h").play("d8x^d8"), "^d8") == "S"
    assert on(ludus("l", sky="S").play("^d8xd8"), "d8") == "S"


@pytest.mark.parametrize("piece", "KH")
def test_furycraft_takes_one_neighbour_without_moving(piece):
    state = ludus(f"""
        l . . l
        . {piece} l l
    """)
    assert {move for move in moves_of(state, "e7") if "*" in move} == {"*d8", "*f7"}
    state = state.play("e7*d8")
    assert [on(state, it) for it in ("e7", "d8", "f7")] == [piece, ".", "l"]


def test_a_knight_reaches_only_the_sky_straight_above():
    state = ludus("K", sky="s s")
    assert {move for move in moves_of(state, "d8") if "^" in move} == {"*^d8"}
    assert "a change of level counts as one" in refusal(state, "d8*^e8")


def test_the_first_lord_crafts_two_squares_over_anything_and_one_on_the_other_board():
    ground = """
        F L l l
        L L l .
        . . l .
    """
    sky = """
        . . s
        . s .
    """
    assert {it for it in moves_of(ludus(ground, sky), "d8") if "*" in it} == {"*f8", "*f7", "*f6", "*^e7"}


@pytest.mark.parametrize(
    ("piece", "options", "turns"),
    [("K", {}, 1), ("H", {}, 1), ("F", {}, 2), ("K", {"knight_rest": 0}, 0), ("H", {"high_lord_rest": 4}, 4)],
)
def test_the_crafter_alone_rests(piece, options, turns):
    state = after(ludus(f"{piece} l . . L\nl", **options), "d8*e8 k11-k10")
    for turn in range(turns):
        assert not moves_of(state, "d8")
        assert f"for {turns - turn} more turn" in refusal(state, "d8xd7")
        state = after(state, f"h{8 - turn}-h{7 - turn} k{10 - turn}-k{9 - turn}")
    assert {"xd7", "*d7"} <= moves_of(state, "d8")


def test_a_piece_that_takes_a_resting_piece_does_not_inherit_its_rest():
    state = after(ludus("K l\nk"), "d8*e8 d7xd8 a1-a2")
    assert moves_of(state, "d8")
    assert state.position.endswith(" -")


def test_reach_is_an_option():
    assert "*g8" in moves_of(ludus("K . . l", knight_reach=3), "d8")
    assert "*f8" not in moves_of(ludus("F . l", first_lord_reach=1), "d8")


def test_a_player_with_no_move_passes():
    state = after(ludus("F . l"), "d8*f8 k11-k10")
    assert state.moves(0) == ("pass",)
    assert moves_of(after(state, "pass k10-k9 pass k9-k8"), "d8")


@pytest.mark.parametrize("move", ["d8xe8", "d8*e8"])
def test_taking_the_first_lord_wins(move):
    outcome = ludus("K f").play(move).outcome
    assert (outcome.winners, outcome.reason) == ((0,), "First Lord taken")


def test_each_turn_begun_on_the_skys_centre_scores_and_twenty_win():
    state = after(ludus(sky=ZENITH, rest="black 18-0"), "k11-k10 a1-a2")
    assert not state.outcome
    outcome = state.play("k10-k9").outcome
    assert (outcome.winners, outcome.reason, outcome.scores) == ((0,), "sky held", (20, 0))


def test_no_point_is_scored_by_a_piece_or_a_side_that_has_just_fallen():
    assert " 19-0 " in ludus(". . .\n. . .\n. . k", ZENITH, "black 19-0").play("f6*^f6").position
    assert ludus("F l", ZENITH, "black 19-0").play("e8xd8").outcome.winners == (1,)


def test_the_points_can_be_turned_off():
    assert " 0-0 " in ludus(sky=ZENITH, rest="black", points=0).play("k11-k10").position


@pytest.mark.parametrize(
    ("armies", "options", "winners"),
    [("K . . l l", {}, (0,)), ("S . . l l", {}, ()), ("K . . l l", {"knight_worth": 1}, (1,))],
)
def test_at_the_move_limit_more_material_wins(armies, options, winners):
    marches = (f"a{n}-a{n + 1} k{12 - n}-k{11 - n}" for n in range(1, 11))
    outcome = after(ludus(armies, quiet_plies=20, **options), " ".join(marches)).outcome
    assert (outcome.winners, outcome.reason) == (winners, "move limit")


def test_a_third_repetition_draws():
    outcome = after(ludus("L"), "a1-a2 k11-k10 a2-a1 k10-k11 " * 2).outcome
    assert (outcome.winners, outcome.reason) == ((), "repetition")


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("h8-h7", "no piece on h8"),
        ("d8*d7", "no furycraft"),
        ("d8-d6", "one square"),
        ("e8-^f8", "straight up or down"),
        ("d8-e8", "Your own High Lord"),
        ("e8*f8", "nothing to take"),
        ("pass", "only when you have no move"),
        ("up", "two squares"),
    ],
)
def test_a_refusal_says_why(move, words):
    assert words in refusal(ludus("L H\nl"), move)


@pytest.mark.parametrize("text", ["d8-e8", "D8 × E8", "d8e8", "d8–e8"])
def test_other_spellings_of_a_capture(text):
    assert ludus("K l").play(text).step.move == "d8xe8"


@pytest.mark.parametrize(
    ("ground", "sky", "rest", "words"),
    [
        ("", "K", "white", "Knight cannot fly"),
        ("H H H", "", "white", "starts with 2"),
        ("", "", "red", "white or black"),
        ("", "", "white 21-0", "game to 20"),
        ("", "", "white many", "such as 3-0"),
        ("L", "", "white 0-0 d8:1", "has furycraft"),
        ("K", "", "white 0-0 d8:2", "at most 1 turn"),
        ("K K", "", "white 0-0 d8:1,e8:1", "same turn"),
        ("F", "", "white 0-0 d8:1,d8:2", "twice"),
    ],
)
def test_an_impossible_position_is_refused(ground, sky, rest, words):
    with pytest.raises(fabletop.BadOption, match=words):
        ludus(ground, sky, rest)


def test_rests_survive_position_text():
    state = after(ludus("F . l\n. . .\nK l"), "d8*f8 k11-k10 d6*e6")
    assert state.position.endswith("d6:1,d8:1")
    assert state.game.start(position=state.position).facts.data == state.facts.data


def test_a_capture_that_can_be_made_either_way_asks_which():
    view = ludus("F l l").view(0)
    assert [view.path(it) for it in ("d8*e8", "d8xe8", "d8*f8")] == [
        ("d8", "e8", "furycraft"),
        ("d8", "e8", "advance"),
        ("d8", "f8"),
    ]
    assert {"furycraft", "advance"} <= {it.choice for it in draw(view, Desk(chosen=("d8", "e8"))).things()}


def test_the_table_tells_of_links_rests_and_danger():
    names = {it.name for it in draw(ludus("K l", sky="s").play("d8*e8").view(1)).things()}
    assert "d8, white Knight, resting 1 turn, under black Steadholder" in names
    assert "under attack" in draw(ludus("F . f").view(0)).prompt
    assert "under attack" not in draw(ludus("F . f", rest="white 0-0 f8:1").view(0)).prompt
    assert "under attack" not in draw(ludus("l", sky="F").view(0)).prompt
