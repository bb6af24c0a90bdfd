import pytest

import fabletop
from tests.games.stones.diagrams import FINISHED, played, stones

LEVELS = ("easy", "medium", "strong")


def choice(level, state, effort=20):
    return fabletop.bot(level, seed=1, effort=effort).choose(state.view(state.to_act[0]))


def match(levels, seed, effort=5, **options):
    state = fabletop.load("stones", **options).start(0)
    bots = [fabletop.bot(level, seed + seat, effort=effort) for seat, level in enumerate(levels)]
    while state.to_act:
        state = state.play(bots[state.to_act[0]].choose(state.view(state.to_act[0])))
    return state


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({}, "area"),
        ({"dead_stones": "agree"}, "area"),
        ({"scoring": "captures"}, "captures"),
    ],
)
def test_strong_beats_random_with_either_colour(options, reason):
    finals = [match(("strong", "random")[:: 1 - 2 * seat], seat, **options) for seat in (0, 1)]
    assert [final.outcome.winners for final in finals] == [(0,), (1,)]
    assert reason in {final.outcome.reason for final in finals}


def test_a_game_for_captures_can_be_won_at_the_move_limit():
    finals = (match(("easy", "random"), seed, scoring="captures", moves_per_point=1) for seed in range(30))
    assert any(final.outcome.reason == "move limit" and final.outcome.winners for final in finals)


def test_two_bots_finish_promptly_and_agree_on_the_dead():
    moves = match(("medium", "medium"), 1, effort=10, dead_stones="agree").record().moves
    assert len(moves) < 110
    assert moves[-1] == moves[-2] and moves[-1].startswith("dead") and moves.count(moves[-1]) == 2


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_passes_rather_than_fill_an_eye_even_when_behind(level):
    rows = ["XXXXOOOOO", ".X.XO.O.O", *["XXXXOOOOO"] * 7]
    assert choice(level, stones("\n".join(rows))) == "pass"


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_passes_when_the_game_is_decided(level):
    assert choice(level, stones(FINISHED, "w", dead_stones="agree")) == "pass"


def test_a_bot_captures_the_dead_first_if_they_would_count_as_alive():
    state = stones(FINISHED, "w", komi=0)
    assert choice("strong", state) in ("H6", "H4", "J5", "J6", "J4", "G7", "H7", "J7", "G3", "H3", "J3")


def test_strong_kills_at_the_vital_point():
    state = stones(
        """
        . . . . . X O . .
        . . . . . X O . .
        . . . . . X O . .
        . . . . . X O . .
        . . . . . X O . .
        X X X X X X O . .
        X X X X X X O . .
        O O O O X X O . .
        . . . O X X O . .
    """,
        komi=15,
    )
    assert choice("strong", state, effort=100) == "B1"


def test_a_bot_accepts_fair_marks_and_not_unfair_ones():
    marking = played(stones(FINISHED, dead_stones="agree"), "pass pass")
    assert choice("easy", marking.play("dead B5 H5")) == "dead B5 H5"
    assert choice("easy", marking.play("dead B5")) == "dead B5 H5"
    assert choice("easy", marking.play("dead B5 H5 E5")) == "dead B5 H5"
    assert choice("easy", marking.play("dead H5")) == "dead H5"
