from itertools import pairwise
from random import Random

import pytest

import fabletop
from fabletop.games.sharah import kernels, refusals
from fabletop.games.sharah.board import FIELD, GOAL, GREEN, GRID, NAMES, NOBODY, RED, RING
from fabletop.games.sharah.refusals import BOUND
from fabletop.kit.rays import OFF, code_of, parts_of
from fabletop.scene import draw
from tests.games.sharah.diagrams import moves_of, refusal, sharah, steps


def test_the_opening_array():
    ranks = "2thbbthtbbht2/2wwwwwwwwwww2/2sssssssssss2/15/15/15"
    red = "/".join(reversed(ranks.upper().split("/")))
    state = fabletop.load("Sha'rah").start()
    assert state.position == f"15/{ranks}/7F7/{red}/15 red - 0"
    assert state.facts.board["army"].tolist() == [33, 33]
    assert fabletop.load("sharah", row=3).start().facts.board["army"].tolist() == [9, 9]


def test_the_ring_alternates_round_the_field_and_a_half_turn_swaps_its_colours():
    assert (len(FIELD), len(RING)) == (13 * 13, 52)
    for edge in (range(1, 14), range(211, 224), range(15, 210, 15), range(29, 224, 15)):
        assert all({GOAL[one], GOAL[other]} == {RED, GREEN} for one, other in pairwise(edge))
    assert all(GOAL[224 - it] == 1 - GOAL[it] for it in RING)
    assert {GOAL[GRID.find(it)] for it in ("a1", "a15", "o1", "o15")} == {NOBODY}


def test_a_shield_steps_and_takes_all_round():
    assert moves_of(sharah("F . S\n. . s"), "j8") == steps("i9 j9 k9 i8 k8 i7 k7") | {"xj7"}


def test_a_wheel_slides_three_straight_from_black_and_diagonally_from_white():
    assert moves_of(sharah("F . . . W"), "l8") == steps("i8 j8 k8 m8 n8 l5 l6 l7 l9 l10 l11")
    assert moves_of(sharah("F . . W"), "k8") == steps("j9 i10 h11 l9 m10 n11 j7 i6 h5 l7 m6 n5")
    assert moves_of(sharah("F . . . W", wheel_reach=1), "l8") == steps("k8 m8 l7 l9")


def test_towers_and_blades_slide_until_blocked():
    state = sharah("""
        . s . .
        F T S .
        . . . B
    """)
    assert moves_of(state, "i8") == steps("i7 i6 i5 i4 i3 i2") | {"xi9", "@h8"}
    assert moves_of(state, "k7") == steps("l8 m9 n10 l6 m5 n4 j6 i5 h4 g3 f2")


def test_a_horse_leaps():
    assert moves_of(sharah("F S H S"), "j8") == steps("h9 h7 i10 i6 k10 k6 l9 l7")


def test_only_the_fisher_enters_the_ring():
    assert "Only the Fisher" in refusal(sharah("F"), "c2-c1")


def test_the_fisher_serves_whoever_last_claimed_him():
    state = sharah("S F s")
    assert "must claim" in refusal(state, "h8-h9")
    state = state.play("g8@h8")
    assert "6SFs6" in state.position
    assert "safe for 3 turns" in refusal(state, "i8@h8")
    assert "h8-h9" in state.play("i8-j8").moves(0)


def test_he_is_claimed_back_and_then_obeys_his_new_holder():
    state = sharah("S . . F s", rest="green red").play("i8@h8").play("e8-e7")
    assert moves_of(state, "h8") == steps("g8 g7 h7 i7")


@pytest.mark.parametrize("grace", [0, 1, 3, 5])
def test_he_is_safe_for_the_agreed_turns(grace):
    state = sharah("S F . s", grace=grace).play("g8@h8")
    for turn in range(grace):
        assert state.position.endswith(f"green red {grace - turn}")
        state = state.play(f"j{8 + turn}-j{9 + turn}").play(f"g{8 - turn}-g{7 - turn}")
    assert state.position.endswith("green red 0")
    assert ("i8@h8" in sharah("S F s", grace=grace).play("g8@h8").moves(1)) == (grace == 0)


def test_from_black_he_steps_and_takes_but_never_backwards():
    state = sharah("b\nF", rest="red red")
    assert moves_of(state, "h8") == steps("g8 i8 g9 i9") | {"xh9"}
    assert "never moves towards" in refusal(state, "h8-h7")
    assert "-h7" in moves_of(sharah("b\nF", rest="red red", retreat=True), "h8")


def test_from_white_he_slides_and_takes_nothing():
    diagram = "S b S\nS F ."
    state = sharah(diagram, "i8", "red red")
    assert moves_of(state, "i8") == steps("j8 k8 l8 m8 n8")
    assert "takes nothing" in refusal(state, "i8xi9")
    assert moves_of(sharah(diagram, "i8", "red red", fisher_reach=2), "i8") == steps("j8 k8")


def test_a_holder_must_end_an_attack():
    state = sharah(
        """
        . t T
        . . .
        S . .
        . F .
        """,
        rest="red red",
    )
    assert set(state.moves(0)) == {"i11xh11", "g9-h9", "g9-h10", "h8-g8", "h8-i8", "h8-i9"}
    assert refusal(state, "h8-h9") == BOUND


def test_he_must_end_it_even_while_the_fisher_is_safe_from_a_claim():
    state = sharah(". . t\n. . .\nS F .").play("g8@h8").play("i10-h10")
    assert state.position.endswith("red red 2")
    assert refusal(state, "g8-g7") == BOUND


def test_a_holder_who_cannot_end_it_plays_freely():
    state = sharah("t t t\n. . .\n. F .\n. . .\n. . S", rest="red red")
    assert {"h8-h9", "i6-i5"} <= set(state.moves(0))


def test_carrying_him_to_your_colour_on_the_far_side_wins():
    state = sharah("F", "b9", "red red")
    assert {move for move in moves_of(state, "b9") if "a" in move} == {"-a9"}
    outcome = state.play("b9-a9").outcome
    assert (outcome.winners, outcome.reason) == ((0,), "Fisher carried to the goal")


@pytest.mark.parametrize(
    ("fisher", "move", "options", "words"),
    [
        ("b5", "b5-a5", {}, "only on your opponent's side"),
        ("n8", "n8-o8", {}, "only on your opponent's side"),
        ("b9", "b9-a9", {"goal": "end"}, "only on your opponent's side"),
        ("b9", "b9-a10", {}, "only when he is forced"),
        ("e9", "e9-a9", {}, "single step"),
        ("n14", "n14-o15", {}, "corners are dead"),
    ],
)
def test_he_enters_the_ring_nowhere_else(fisher, move, options, words):
    assert words in refusal(sharah("F", fisher, "red red", **options), move)


def test_forcing_him_onto_your_colour_wins():
    diagram = """
        . F
        . .
        . .
        T T
    """
    state = sharah(diagram, "n10", "green green")
    assert set(state.moves(1)) == {"n10-o10"}
    assert "must move the Fisher" in draw(state.view(1)).prompt
    outcome = state.play("n10-o10").outcome
    assert (outcome.winners, outcome.reason) == ((0,), "Fisher forced into the ring")


def test_annihilation_wins_even_against_his_holder():
    outcome = sharah("F . S s", rest="red green").play("j8xk8").outcome
    assert (outcome.winners, outcome.reason) == ((0,), "annihilation")


def test_a_third_repetition_draws():
    state = sharah("F")
    for move in ("c2-c3", "c14-c13", "c3-c2", "c13-c14") * 2:
        state = state.play(move)
    assert (state.outcome.winners, state.outcome.reason) == ((), "repetition")


@pytest.mark.parametrize(
    ("diagram", "fisher", "rest", "words"),
    [
        ("F F", "h8", "red", "one Fisher, not 2"),
        ("S F", "b8", "red red", "Only the Fisher enters"),
        ("F", "a1", "red red", "corner a1"),
        ("H H H H F", "h8", "red", "4 Horses, but starts with 3"),
        ("F", "h9", "red", "Until he is claimed"),
        ("F", "a5", "green red", "would end nothing"),
        ("F", "h8", "blue", "red or green"),
        ("F", "h8", "red blue", "holder is"),
        ("F", "h8", "green red 4", "0 to 3 turns"),
        ("F", "h8", "red red 3", "only just claimed"),
    ],
)
def test_an_impossible_position_is_refused(diagram, fisher, rest, words):
    with pytest.raises(fabletop.BadOption, match=words):
        sharah(diagram, fisher, rest)


def test_the_kernels_agree_with_the_refusals_which_are_worked_out_separately():
    rng, game, bound = Random(1), fabletop.load("sharah", row=5), 0
    state = game.start()
    for ply in range(400):
        state = game.start() if state.outcome else state
        board, seat = state.facts.board, state.to_act[0]
        legal = set(game.engine.codes(state.facts))
        attacked = board["holder"] == seat and kernels.is_attacked(board, board["fisher"], 1 - seat, OFF, OFF)
        bound += bool(attacked)
        if ply % 8 == 0 and not attacked:
            for source in (int(board["fisher"]), parts_of(rng.choice(sorted(legal)))[0]):
                for target in set(range(len(NAMES))) - {source}:
                    kind = 2 if target == board["fisher"] else int(board["cells"][target] > 0)
                    code = code_of(source, target, kind)
                    assert (refusals.refusal(board, code) == BOUND) == (code in legal), game.spell(code)
        claims = [move for move in state.moves(seat) if "@" in move]
        state = state.play(rng.choice(claims or state.moves(seat)))
    assert bound
