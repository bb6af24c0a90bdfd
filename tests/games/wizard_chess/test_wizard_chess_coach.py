import pytest

import fabletop
from fabletop.coach import advice


def view(moves):
    state = fabletop.load("wizard-chess", temper="obedient").start()
    for move in moves.split():
        state = state.play(move)
    return state.view(state.to_act[0])


@pytest.mark.parametrize(
    ("moves", "choices", "words"),
    [
        ("", "a1", "The rook is hemmed in"),
        ("", "e7", "takes orders only from Black"),
        ("", "g1 g3", "A knight leaps"),
        ("e4 e5 Nf3 d6 Bb5 Nc6 a3", "c6", "The knight is pinned"),
        ("e4 e5 Nf3 d6 Bb5", "h7", "this pawn cannot save him"),
        ("e4 e5 Nf3 d6 Bb5", "c7 c5", "that would not save him"),
    ],
)
def test_a_wrong_touch_is_told_why(moves, choices, words):
    assert words in advice.why_not(view(moves), choices.split())


@pytest.mark.parametrize("choices", ["e4", "e2 g1", "e2 e2"])
def test_an_empty_square_or_a_change_of_mind_breaks_no_rule(choices):
    assert advice.why_not(view(""), choices.split()) is None


@pytest.mark.parametrize(
    ("moves", "move", "words"),
    [
        ("e4 e5", "g1f3", "It threatens the pawn on e5 and brings a knight off the back rank."),
        ("e4 e5 Nf3", "d7d6", "It guards the pawn on e5."),
        ("e4 e5 Bc4 Nc6", "c4f7", "It takes the pawn and gives check, though the bishop can then be taken."),
        ("e4 Nf6 e5", "f6d5", "It leads the knight out of danger."),
        ("", "h2h3", None),
    ],
)
def test_a_hint_gives_the_facts(moves, move, words):
    assert advice.reason(view(moves), move) == words
