from random import Random

import pytest

import fabletop
from fabletop import BadOption, IllegalMove
from tests.games.stones.diagrams import FINISHED, board, played, stones

KO = """
    . X O .
    X O . O
    . X O .
"""


def test_it_is_also_called_nori():
    assert fabletop.load("no'ri") == fabletop.load("stones")


@pytest.mark.parametrize("size", [9, 13, 19])
def test_black_begins_and_may_place_on_any_crossing_or_pass(size):
    state = fabletop.load("stones", size=size).start()
    assert state.game.seat_names[state.to_act[0]] == "Black"
    assert len(state.moves()) == size**2 + 1
    assert "pass" in state.moves() and "J1" in state.moves() and "I1" not in state.moves()


def test_the_two_players_place_one_stone_each_in_turn():
    assert played(stones("."), "A1 b2").position == stones(". O \n X .").position


def test_a_stone_is_never_moved_or_covered():
    with pytest.raises(IllegalMove, match="never moved"):
        played(stones("."), "A1 A1")


def test_a_chain_that_loses_its_last_liberty_is_captured():
    state = stones("""
        . X X .
        X O O .
        . X X .
    """).play("D2")
    assert board(state) == board(stones(". X X . \n X . . X \n . X X ."))
    assert state.facts.prisoners == (2, 0)
    assert state.events()[0].text == "Black played D2 and captured 2 stones."


def test_one_stone_may_capture_two_chains():
    state = stones("X . X . \n O . O X").play("B1")
    assert board(state) == board(stones("X . X . \n . X . X"))


def test_there_is_no_suicide():
    state = stones("""
        O O .
        X . O
    """)
    with pytest.raises(IllegalMove, match="no liberty"):
        state.play("B1")


def test_captures_come_before_suicide():
    assert stones(KO).play("C2").facts.prisoners == (1, 0)


def test_a_ko_cannot_be_retaken_until_the_board_has_changed():
    taken = stones(KO).play("C2")
    with pytest.raises(IllegalMove, match="earlier position"):
        taken.play("B2")
    assert played(taken, "J9 H9 B2").facts.prisoners == (1, 1)


def test_no_position_may_come_again_whoever_is_to_move():
    """Sending two and returning one: the board would be as it was, but with the other side to move."""
    start = stones("""
        X O O .
        . X . O
    """)
    with pytest.raises(IllegalMove, match="earlier position"):
        played(start, "C1 A1").play("B1")


def test_going_back_to_an_older_state_forgets_what_came_after_it():
    start = stones(KO)
    taken = start.play("C2")
    played(start, "J9 J8")
    assert "B2" not in taken.moves()
    assert played(taken, "J9 H9").play("B2").facts.prisoners == (1, 1)
    assert start.play("C2").view(0) == taken.view(0)


def test_a_long_game_is_the_same_when_each_move_is_worked_out_afresh():
    game, rng = fabletop.load("stones"), Random(1)
    state = game.start()
    for _ in range(600):
        move = rng.choice(state.moves()[:-1] or ("pass",))
        after = state.play(move)
        assert fabletop.load("stones").imagine(state.view(0)).play(move).facts == after.facts
        assert after.facts.keys[: -8 if move != "pass" else None] == state.facts.keys
        state = after if after.to_act else game.start()


def test_two_passes_in_a_row_end_the_game():
    assert played(stones("."), "pass A1 pass").outcome is None
    over = played(stones("."), "pass pass")
    assert (over.outcome.winners, over.outcome.scores, over.record().result) == ((1,), (0, 7), "W+7")
    with pytest.raises(IllegalMove, match="over"):
        over.play("A1")


def test_area_is_stones_and_territory_and_a_region_touching_both_counts_for_neither():
    state = stones(
        """
        X X . O O
        . X . O .
        """,
        komi=0.5,
    )
    assert played(state, "pass pass").outcome.scores == (4, 3.5)


def test_equal_scores_are_a_draw():
    over = played(stones("X . O", komi=0), "pass pass")
    assert over.outcome.is_draw and over.outcome.winners == ()
    assert over.record().result == "0"


def test_the_usual_komi_allows_a_draw():
    rows = ["....XO..."] * 8 + ["...XOO..."]
    assert played(stones("\n".join(rows)), "pass pass").outcome.scores == (44, 44)


@pytest.mark.parametrize(
    ("size", "handicap", "stars"),
    [
        (9, 2, "C3 G7"),
        (13, 5, "D4 K10 D10 K4 G7"),
        (19, 3, "D4 Q16 D16"),
        (19, 6, "D4 Q16 D16 Q4 D10 Q10"),
        (19, 7, "D4 Q16 D16 Q4 D10 Q10 K10"),
        (19, 9, "D4 Q16 D16 Q4 D10 Q10 K4 K16 K10"),
    ],
)
def test_a_handicap_goes_on_the_star_points_and_white_moves_next(size, handicap, stars):
    state = fabletop.load("stones", size=size, handicap=handicap).start()
    assert state.to_act == (1,)
    assert set(state.game.points.names) - set(state.moves()) == set(stars.split())


def test_in_a_game_for_captures_the_most_prisoners_win_without_komi():
    over = played(stones(KO, scoring="captures"), "C2 pass pass")
    assert (over.outcome.winners, over.outcome.scores, over.outcome.reason) == ((0,), (1, 0), "captures")


def test_a_game_for_captures_ends_after_three_moves_a_point():
    state, rng = fabletop.load("stones", scoring="captures").start(), Random(3)
    while state.to_act:
        state = state.play(rng.choice(state.moves()[:-1] or ("pass",)))
    assert (len(state.record().moves), state.outcome.reason) == (243, "move limit")


def test_without_agreement_every_stone_on_the_board_is_alive():
    assert played(stones(FINISHED), "pass pass").outcome.scores == (26, 32 + 7)


def marking(**options):
    return played(stones(FINISHED, dead_stones="agree", **options), "pass pass")


def test_the_dead_are_suggested_and_come_off_when_both_agree():
    state = marking()
    assert state.moves() == ("dead B5 H5", "dispute")
    assert played(state, "dead_h5_b5").moves(1) == ("dead B5 H5", "dispute")
    assert played(state, "dead_B5_H5 dead_H5_B5").outcome.scores == (38, 43 + 7)


def test_marking_one_stone_marks_its_chain():
    assert marking().play("dead E8").step.move == "dead B1"
    assert marking().play("dead D6").facts.ending.dead > {30, 39, 48}


def test_the_agreed_dead_are_prisoners_in_a_game_for_captures():
    assert played(marking(scoring="captures"), "dead_B5 dead_B5").outcome.scores == (1, 0)


@pytest.mark.parametrize("quarrel", ["dispute", "dead_B5 dispute", "dead_B5 dead_none"])
def test_disagreement_resumes_play_with_whoever_passed_first(quarrel):
    state = played(marking(), quarrel)
    assert state.to_act == (0,) and "C5" in state.moves()
    assert state.play("pass").outcome is None and "C5" in state.play("pass").moves()


def test_play_resumes_only_once_and_then_only_stones_that_both_marked_come_off():
    again = played(marking(), "dispute pass pass")
    assert played(again, "dead_B5_H5 dead_B5").outcome.scores == (39, 31 + 7)
    assert played(again, "dispute").outcome.scores == (26, 32 + 7)


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (lambda: stones("."), "I3", "without I"),
        (lambda: stones("."), "A10", "no point A10"),
        (lambda: stones("."), "castle", "not a point"),
        (lambda: stones("."), "dead A1", "must be captured"),
        (lambda: stones(".", dead_stones="agree"), "dispute", "after two passes"),
        (marking, "C5", "Play has stopped"),
        (marking, "dead C5", "no stone on C5"),
    ],
)
def test_a_refusal_says_why(state, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        state().play(move)


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ("/".join(["." * 9] * 9), "'b' or 'w'"),
        ("/".join(["." * 13] * 13) + " b", "13 rows"),
        ("/".join(["." * 9] * 8 + ["." * 8]) + " b", "Row 1 has 8 points"),
        ("/".join(["..Z......"] + ["." * 9] * 8) + " b", "Row 9 has 'Z'"),
        ("/".join(["." * 9] * 7 + ["X........", "OX......."]) + " w", "White's chain at A1 has no liberty"),
    ],
)
def test_an_impossible_position_is_refused(position, reason):
    with pytest.raises(BadOption, match=reason):
        fabletop.load("stones").start(position=position)


@pytest.mark.parametrize("option", [{"size": 10}, {"komi": 6.3}, {"handicap": 10}, {"scoring": "territory"}])
def test_an_impossible_option_is_refused(option):
    with pytest.raises(BadOption, match=next(iter(option))):
        fabletop.load("stones", **option)


def test_a_game_goes_the_same_way_when_others_are_played_between_its_moves():
    game, rng = fabletop.load("stones"), Random(0)
    line = [game.start()]
    while line[-1].to_act and len(line) < 200:
        line.append(line[-1].play(rng.choice(line[-1].moves()[:-1] or line[-1].moves())))
    assert len(line[-1].facts.older) >= 2
    for state in reversed(line[1:]):
        assert state.previous.play(state.step.move).facts == state.facts
