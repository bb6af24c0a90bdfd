import re
from itertools import combinations

import chess
import pytest

import fabletop
from fabletop.checker.playthrough import random_game
from fabletop.games.wizard_chess.chatter import counsel
from fabletop.games.wizard_chess.peril import doom, menace
from fabletop.games.wizard_chess.voices import lines
from fabletop.scene import Desk, Group, draw

GAME = fabletop.load("wizard-chess", trust=0)


def heard(position):
    state = GAME.start(0, position)
    return counsel(state.facts, state.moves())


def spoken(view, **desk):
    return [it.name for it in draw(view, Desk(**desk)).things() if " says: " in (it.name or "")]


def test_a_threatened_piece_names_its_enemy_and_a_way_out():
    first = heard("k7/8/8/8/3p4/2N5/7P/7K w - - 0 1")[0]
    assert (first.speaker, first.occasion, first.wish[:2]) == ("knight", "threatened", "c3")
    assert "pawn" in first.words
    assert first.wish[2:] in first.words


def test_a_king_in_check_cries_out_and_a_hungry_piece_asks_for_its_prey():
    assert heard("k3r3/8/8/8/8/8/7P/4K3 w - - 0 1")[0].occasion == "checked"
    assert heard("k7/8/8/3n4/8/8/7P/3R3K w - - 0 1")[0].wish == "d1d5"


def test_all_that_is_said_is_true_of_the_position_and_no_two_pieces_agree():
    occasions = set()
    for state in (state for seed in range(4) for state in random_game(GAME, seed)[:-1][:130]):
        board, remarks = state.facts.board, counsel(state.facts, state.moves())
        assert len({it.square for it in remarks}) == len(remarks)
        for said in remarks:
            occasions.add(said.occasion)
            assert board.piece_at(said.square) == chess.Piece(
                chess.PIECE_NAMES.index(said.speaker), board.turn
            )
            assert not re.search(r"[{}]|  | [.,?!]|^ |^\W", said.words), said
            assert len(said.words) <= 75
            if said.wish:
                move, selfless = chess.Move.from_uci(said.wish), said.occasion == "volunteer"
                assert said.wish in state.moves()
                assert (move.from_square != said.square) == (doom(board, move) is not None) == selfless
            if said.occasion in ("threatened", "trapped"):
                assert menace(board, said.square) is not None
            if said.occasion == "pinned":
                assert board.is_pinned(board.turn, said.square)
    assert occasions >= {
        "refuse",
        "threatened",
        "trapped",
        "hungry",
        "ambitious",
        "volunteer",
        "dissent",
        "hemmed",
    }


def test_each_kind_has_words_of_its_own_for_every_occasion():
    assert all(
        lines()[kind].keys() == lines()["pawn"].keys() for kind in ("knight", "bishop", "rook", "queen")
    )
    every = [line for voice in lines().values() for occasion in voice.values() for line in occasion]
    assert len(set(every)) == len(every)


@pytest.mark.parametrize("shape", ["wide", "tall"])
def test_bubbles_stay_on_the_table_and_apart_and_let_touches_through(shape):
    for state in random_game(GAME, 2)[:60:4]:
        scene = draw(state.view(state.to_act[0]), Desk(shape))
        bubbles = [it for it in scene.things() if isinstance(it, Group) and "bubble" in (it.key or "")]
        boxes = [(it.x, it.y, it.parts[1].w / 2, it.parts[1].h / 2) for it in bubbles]
        assert boxes
        assert not any(it.name for it in bubbles)
        assert all(w <= x <= scene.width - w and h <= y <= scene.height - h for x, y, w, h in boxes)
        for a, b in combinations(boxes, 2):
            assert abs(a[0] - b[0]) >= a[2] + b[2] or abs(a[1] - b[1]) >= a[3] + b[3]


def test_the_pieces_are_quiet_when_hushed_or_obedient_or_while_one_is_in_hand():
    view = GAME.start(0).view(0)
    assert len(spoken(view)) == 2
    assert spoken(view, draft="hush") == spoken(view, chosen=("e2",)) == []
    assert spoken(fabletop.load("wizard-chess", temper="obedient").start(0).view(0)) == []


def test_a_refusal_is_shown_at_the_piece_with_a_way_to_insist():
    state = GAME.start(0).play("e4").play("Nf6").play("Qh5")
    assert spoken(state.view(0), draft="hush") == spoken(state.view(1))
    assert spoken(state.view(0))[0].startswith("The queen on d1 says: ")
    assert [it.move for it in draw(state.view(0)).buttons if it.label == "Insist"] == ["d1h5"]
