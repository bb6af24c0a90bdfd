from random import Random

import pytest

import fabletop
from fabletop.games.cyvasse.board import COMPASS, EAST, GRID, NAMES, NORTH, TILE_SIGNS, distance, may_take
from fabletop.games.cyvasse.field import Field
from tests.games.cyvasse.diagrams import cyvasse, moves_of, on, refusal

PREY = {
    "R": "rsk",
    "S": "rsxk",
    "X": "rsxldk",
    "L": "rxlhk",
    "H": "rxlhek",
    "E": "rsxlheck",
    "C": "rsxlhectdk",
    "T": "rsxlhectdk",
    "D": "rsxlhectdk",
    "K": "rsxlhectdk",
}


@pytest.mark.parametrize("attacker", PREY)
def test_who_takes_whom(attacker):
    taken = [it for it in "rsxlhectdk" if {"xa2", "*a2"} & moves_of(cyvasse(f"{it}\n{attacker}"), "a1")]
    assert "".join(taken) == PREY[attacker]


@pytest.mark.parametrize("piece", "RSXECTK")
def test_most_pieces_step_once_in_eight_directions(piece):
    assert moves_of(cyvasse(f". {piece}\n."), "b2") == {f"-{it}" for it in "a1 b1 c1 a2 c2 a3 b3 c3".split()}  # noqa: SIM905


@pytest.mark.parametrize(("horse", "steps"), [("L", 3), ("H", 2)])
def test_horses_ride_farther_and_may_turn(horse, steps):
    assert moves_of(cyvasse(horse), "a1") == {f"-{NAMES[it]}" for it in GRID if 0 < distance(0, it) <= steps}


def test_friends_enemies_and_mountains_block_a_horse():
    state = cyvasse("""
        ^ s
        L R
    """)
    assert not moves_of(state, "a1")
    assert "no way through" in refusal(state, "a1-a3")


def test_a_light_horse_that_enters_a_forest_first_has_one_step_more():
    state = cyvasse("""
        ^ ^ ^ ^ ^
        L * . . .
    """)
    assert moves_of(state, "a1") == {"-b1", "-c1"}


def test_a_forest_can_be_entered_with_the_last_step():
    state = cyvasse("""
        ^ ^ ^  ^
        H . *r .
    """)
    assert moves_of(state, "a1") == {"-b1", "xc1"}


def test_water_ends_a_move_and_costs_that_piece_its_next_turn():
    state = cyvasse("""
        ^ ^ ^
        L ~ .
    """)
    assert moves_of(state, "a1") == {"-b1"}
    state = state.play("a1-b1").play("h8-h7")
    assert "must wait out this turn" in refusal(state, "b1-c1")
    assert "-c1" in moves_of(state.play("f8-e8").play("h7-h8"), "b1")


def test_taking_a_piece_in_water_sticks_the_taker():
    assert not moves_of(cyvasse("E ~r").play("a1xb1").play("h8-h7"), "b1")


def test_water_does_not_hold_a_dragon():
    assert "-h1" in moves_of(cyvasse("D ~").play("a1-b1").play("h8-h7"), "b1")


@pytest.mark.parametrize("piece", "XCT")
def test_nothing_shoots_from_water(piece):
    assert "cannot shoot from water" in refusal(cyvasse(f"r\n~{piece}"), "a1*a2")


def test_a_shot_takes_without_moving_and_flies_over_pieces():
    state = cyvasse("C R e r")
    assert {it for it in moves_of(state, "a1") if it[0] != "-"} == {"*c1"}
    after = state.play("a1*c1")
    assert (on(after, "a1"), on(after, "c1")) == ("C", ".")


def test_a_mountain_blocks_a_shot_but_not_one_at_the_dragon_upon_it():
    state = cyvasse("C ^d e")
    assert refusal(state, "a1*c1") == "A mountain blocks the shot."
    assert on(state.play("a1*b1"), "b1") == "^"


def test_a_shot_between_two_squares_is_blocked_only_by_both():
    assert "*c2" in moves_of(cyvasse(". . e\nC ^"), "a1")
    assert "*c2" in moves_of(cyvasse(". ^ e\nC ."), "a1")
    assert "*c2" not in moves_of(cyvasse(". ^ e\nC ^"), "a1")


def test_a_trebuchet_shoots_three_squares_forward_and_then_the_way_it_last_moved():
    state = cyvasse("""
        x
        e
        s
        .
        T . r . l h
    """)
    assert {it for it in moves_of(state, "a1") if it[0] == "*"} == {"*a3", "*a4"}
    turned = state.play("a1-b1").play("h8-h7")
    assert {it for it in moves_of(turned, "b1") if it[0] == "*"} == {"*c1", "*e1"}
    assert "*a1" in moves_of(cyvasse("t\nR", "onyx"), "a2")


def test_a_dragon_flies_over_everything_but_the_other_dragon():
    state = cyvasse("D R ^ e ~ d . r")
    assert {it for it in moves_of(state, "a1") if it[-1] == "1"} == {"-c1", "xd1", "-e1", "xf1"}
    assert refusal(state, "a1xh1") == "The other Dragon blocks the way."


def test_a_dragon_may_land_in_a_forest_but_not_attack_into_one():
    state = cyvasse("D * *r")
    assert "-b1" in moves_of(state, "a1")
    assert "in a forest" in refusal(state, "a1xc1")


def test_only_shots_and_the_other_dragon_reach_a_roosting_dragon():
    state = cyvasse("""
        K X
        . ^d D
    """)
    assert {move for move in state.moves() if move.endswith("b1")} == {"b2*b1", "c1xb1"}


def test_the_first_attack_ruins_a_fortress_and_the_second_takes():
    state = cyvasse("E #r").play("a1xb1")
    assert (on(state, "a1"), on(state, "b1")) == ("E", "%r")
    assert on(state.play("h8-h7").play("a1xb1"), "b1") == "%E"


def test_a_shot_ruins_a_fortress():
    assert on(cyvasse("C . #k").play("a1*c1"), "c1") == "%k"


def test_only_a_piece_that_could_take_the_occupant_may_attack_a_fortress():
    assert "too strong" in refusal(cyvasse("R #e"), "a1xb1")


def test_any_piece_may_enter_an_empty_fortress_and_is_sheltered():
    assert on(cyvasse("R # e").play("a1-b1").play("c1xb1"), "b1") == "%R"


def test_a_horse_chooses_where_it_halts_before_a_fortress():
    state = cyvasse("""
        . ~
        H . #k
        . .
    """)
    assert {it for it in moves_of(state, "a2") if "x" in it} == {"-b1xc2", "-b2xc2"}
    assert on(state.play("a2-b1xc2"), "b1") == "H"
    assert "write a2-b1xc2 or a2-b2xc2" in refusal(state, "a2xc2")


def test_a_dragon_falls_back_to_the_last_empty_square_of_its_line():
    assert on(cyvasse("D . ^ r #k").play("a1-c1xe1"), "c1") == "^D"
    assert on(cyvasse("D r #k").play("a1xc1"), "a1") == "D"


def test_no_king_is_attacked_on_the_first_turn_only():
    state = cyvasse("d . K\nD . k", "ivory n,s - 1")
    assert refusal(state, "a1xc1") == "No King may be attacked on the game's first turn."
    outcome = state.play("a1-b1").play("a2xc2").outcome
    assert (outcome.winners, outcome.reason) == ((1,), "King taken")


def test_a_player_passes_only_with_no_move():
    state = cyvasse("K ~")
    assert "only when" in refusal(state, "pass")
    stuck = state.play("a1-b1").play("h8-h7")
    assert stuck.moves() == ("pass",)
    assert "b1-a1" in stuck.play("pass").play("h7-h8").moves()


def test_the_third_repetition_draws():
    state = cyvasse("R")
    for move in ["a1-a2", "h8-h7", "a2-a1", "h7-h8"] * 2:
        state = state.play(move)
    assert (state.outcome.is_draw, state.outcome.reason) == (True, "repetition")


def test_a_long_quiet_draws():
    state = cyvasse("r\n.\n.\n.\n.\nR", quiet_plies=20)
    ivory = "a1 b1 c1 d1 e1 f1 g1 h1 h2 g2 f2".split()  # noqa: SIM905
    onyx = "a6 b6 c6 d6 e6 f6 g6 h6 h5 g5 f5".split()  # noqa: SIM905
    for step in range(10):
        state = state.play(f"{ivory[step]}-{ivory[step + 1]}").play(f"{onyx[step]}-{onyx[step + 1]}")
    assert (state.outcome.is_draw, state.outcome.reason) == (True, "move limit")


@pytest.mark.parametrize(
    ("diagram", "move", "options"),
    [
        ("L", "a1-e1", {"light_horse_steps": 4}),
        ("H", "a1-d1", {"heavy_horse_steps": 3}),
        ("X . r", "a1*c1", {"crossbow_range": 2}),
        ("C . . r", "a1*d1", {"catapult_range": 3}),
        ("r\n.\n.\n.\nT", "a1*a5", {"trebuchet_range": 4}),
        ("R x", "a1xb1", {"ranks_above": 2}),
    ],
)
def test_options_change_the_reach(diagram, move, options):
    assert move not in cyvasse(diagram).moves()
    assert move in cyvasse(diagram, **options).moves()


@pytest.mark.parametrize(
    ("diagram", "move", "words"),
    [
        ("R", "charge", "is not a move"),
        ("R", "b1-b2", "no piece on b1"),
        ("R", "a1-a1", "another square"),
        ("R", "a1-a3", "no more than 1 square"),
        ("R", "a1xa2", "no enemy on a2: write a1-a2"),
        ("R S", "a1-b1", "Your own Spearman"),
        ("R ^", "a1-b1", "Only a Dragon"),
        ("L s", "a1xb1", "No horse can take the Spearman"),
        ("X r", "a1xb1", "only by shooting: write a1*b1"),
        ("X . r", "a1*c1", "no farther than 1 square"),
        ("T r", "a1*b1", "which is north"),
        ("D", "a1-b3", "straight line"),
        ("R", "home anything", "screen has been lifted"),
    ],
)
def test_a_refusal_says_why(diagram, move, words):
    assert words in refusal(cyvasse(diagram), move)


@pytest.mark.parametrize("typed", ["A1-B1", "a1b1", "a1 b1", "a1 – b1"])
def test_a_move_may_be_typed_loosely(typed):
    assert cyvasse("R").play(typed).step.move == "a1-b1"


def walks(field, piece, path, left):
    """Every path of single steps, found without bitboards."""
    for way in range(len(COMPASS)) if left > 0 else ():
        to = GRID.step(path[-1], EAST[way], NORTH[way])
        if to is not None and (tile := TILE_SIGNS[field.tiles[to]]) != "^":
            yield [*path, to]
            if to not in field.pieces and tile != "~":
                yield from walks(field, piece, [*path, to], left - 1 - (tile == "*"))


def test_horses_agree_with_a_walk_of_every_path():
    game, rng, checked = fabletop.load("cyvasse", truce=0), Random(1), 0
    for seed in range(12):
        state = game.start(seed)
        while state.to_act:
            field = state.facts.battle and Field.of(state.facts.battle)
            for source, piece in field.pieces.items() if field else ():
                if piece.side != field.mover or piece.letter not in "LHlh" or field.is_stuck(piece):
                    continue
                expected = set()
                for *_, last, to in walks(field, piece, [source], game.options.reach(piece.kind)):
                    other = field.pieces.get(to)
                    if other is None:
                        expected.add(f"-{NAMES[to]}")
                    elif other.side != piece.side and may_take(piece.kind, other.kind, 1):
                        halts = TILE_SIGNS[field.tiles[to]] == "#" and last != source
                        expected.add(f"-{NAMES[last]}" * halts + f"x{NAMES[to]}")
                assert moves_of(state, NAMES[source]) == expected
                checked += 1
            state = state.play(rng.choice(state.moves(state.to_act[0])), state.to_act[0])
    assert checked > 200
