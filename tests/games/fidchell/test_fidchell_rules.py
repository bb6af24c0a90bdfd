import pytest

import fabletop
from fabletop import BadOption, IllegalMove
from fabletop.core import BadPosition, UnreadableMove
from fabletop.kit.grid import Grid
from fabletop.kit.rays import read_rows, write_rows
from fabletop.scene import Desk, draw

LETTERS = ".tTK"


def fidchell(diagram, centred_on, mover="a", **options):
    """A position from a piece of the board. If it lacks a king or an attacker, one stands far away."""
    game = fabletop.load("fidchell", **options)
    grid, rows = Grid(game.options.size), [line.split() for line in diagram.strip().splitlines()]
    cells, centre = [0] * grid.files**2, grid.find(centred_on)
    for down, row in enumerate(rows):
        for across, sign in enumerate(row):
            square = grid.step(centre, across - len(row) // 2, len(rows) // 2 - down)
            cells[square] = max(0, LETTERS.find(sign))
    for sign, name in (("K", "j10"), ("t", "b10")):
        if sign not in diagram:
            cells[grid.find(name)] = LETTERS.index(sign)
    return game.start(0, f"/{write_rows(cells, grid, LETTERS, top_first=False)}/ {mover}")


def squares(state, sign):
    grid = Grid(state.game.options.size)
    cells = read_rows(state.position.split()[0], grid, LETTERS, top_first=False)
    return {grid.name(square) for square in grid if LETTERS[cells[square]] == sign}


def targets(state, source):
    return {move.split("-")[1] for move in state.moves() if move.startswith(f"{source}-")}


def names(text):
    return set(text.split())


def test_the_start():
    state = fabletop.load("fidchell").start(0)
    assert squares(state, "K") == {"f6"}
    assert squares(state, "T") == names("d6 e6 g6 h6 f4 f5 f7 f8 e5 g5 e7 g7")
    assert squares(state, "t") == names(
        "d1 e1 f1 g1 h1 f2 d11 e11 f11 g11 h11 f10 a4 a5 a6 a7 a8 b6 k4 k5 k6 k7 k8 j6"
    )
    assert state.to_act == (0,)


@pytest.mark.parametrize("variant", ["fidchell", "tawlbwrdd"])
def test_the_irish_board_starts_as_a_cross(variant):
    state = fabletop.load("fidchell", size=7, variant=variant).start(0)
    assert squares(state, "K") == {"d4"}
    assert squares(state, "T") == names("c4 e4 d3 d5")
    assert squares(state, "t") == names("a4 b4 f4 g4 d1 d2 d6 d7")
    assert targets(state, "d7") == names("b7 c7 e7 f7" + " a7 g7" * (variant == "tawlbwrdd"))


def test_a_piece_moves_as_a_rook():
    state = fidchell("""
        . . T . .
        . . . . .
        . . t . t
        . . . . .
        . . . . .
    """, centred_on="c3")  # fmt: skip
    assert targets(state, "c3") == names("a3 b3 d3 c4 c2 c1")


@pytest.mark.parametrize(("sign", "mover"), [("t", "a"), ("T", "d")])
def test_a_man_neither_enters_nor_crosses_a_throne(sign, mover):
    assert {it for it in targets(fidchell(sign, "e6", mover), "e6") if "6" in it} == names("a6 b6 c6 d6")
    assert not targets(fidchell(sign, "c1", mover), "c1") & names("a1 k1")


def test_the_king_enters_and_crosses_the_throne_and_leaves_it_a_throne():
    state = fidchell("t . . . K + .", centred_on="d6", mover="d")
    assert targets(state, "e6") >= names("f6 g6 k6")
    state = state.play("e6-f6").play("a6-b6").play("f6-f9")
    assert "e6" in targets(state, "b6")
    assert not targets(state, "b6") & names("f6 g6")


def test_closing_a_line_captures():
    assert not squares(fidchell("t T . . t", centred_on="d3").play("f3-d3"), "T")
    assert squares(fidchell("T t . . T", centred_on="d3", mover="d").play("f3-d3"), "t") == set()


def test_two_in_a_row_a_diagonal_and_the_edge_capture_nothing():
    assert squares(fidchell("t T T . t", centred_on="d3").play("f3-e3"), "T") == names("c3 d3")
    assert squares(fidchell("T . t", centred_on="b3").play("c3-b3"), "T") == {"a3"}
    state = fidchell("""
        t . .
        . T .
        . t .
    """, centred_on="c3")  # fmt: skip
    assert squares(state.play("c2-d2"), "T") == {"c3"}


def test_a_man_may_step_between_two_enemies():
    state = fidchell("""
        . T .
        t . t
        . . t
    """, centred_on="c3", mover="d")  # fmt: skip
    assert squares(state.play("c4-c3").play("d2-e2"), "T") == {"c3"}


def test_one_move_captures_in_every_direction():
    state = fidchell("""
        . . t . .
        . . T . .
        t T . T t
        . . . . .
        . . t . .
    """, centred_on="d3").play("d1-d3")  # fmt: skip
    assert not squares(state, "T")
    assert "the guard on d4, the guard on e3 and the guard on c3" in state.events(0)[0].text


@pytest.mark.parametrize(("man", "prey", "mover"), [("t", "T", "a"), ("T", "t", "d")])
@pytest.mark.parametrize(
    ("diagram", "centre", "move"),
    [
        ("+ o . x .", "h6", "i6-h6"),
        (". x . o +", "d6", "c6-d6"),
        (".\nx\n.\no\n+", "f8", "f9-f8"),
        ("+\no\n.\nx\n.", "f4", "f3-f4"),
        ("+ o . x .", "c1", "d1-c1"),
        ("+\no\n.\nx\n.", "k9", "k8-k9"),
    ],
)
def test_an_empty_throne_helps_either_side_on_every_side(man, prey, mover, diagram, centre, move):
    state = fidchell(diagram.replace("x", man).replace("o", prey), centre, mover)
    assert squares(state, prey)
    assert not squares(state.play(move), prey)


def test_the_king_on_his_throne_does_not_help_the_attackers():
    assert squares(fidchell("K T . t .", centred_on="h6").play("i6-h6"), "T") == {"g6"}


def test_the_king_captures_as_hammer_and_as_anvil():
    assert not squares(fidchell("T t . . K", centred_on="d3", mover="d").play("f3-d3"), "t")
    assert not squares(fidchell("K t . . T", centred_on="d3", mover="d").play("f3-d3"), "t")


def test_four_attackers_take_the_king():
    state = fidchell("""
        . . t . .
        . t K . t
        . . t . .
    """, centred_on="c3").play("e3-d3")  # fmt: skip
    assert (state.outcome.winners, state.outcome.reason) == ((0,), "king captured")
    with pytest.raises(IllegalMove, match="The game is over"):
        state.play("d3-e3")


def test_the_empty_throne_helps_to_take_the_king():
    state = fidchell("""
        . . t . .
        . t K . t
        . . + . .
    """, centred_on="f7")  # fmt: skip
    assert state.play("h7-g7").outcome.reason == "king captured"


@pytest.mark.parametrize(
    ("diagram", "centre", "move"),
    [(". . . . .\n. . t . .\n. t K . t", "e2", "g1-f1"), (". . . . .\n. t . . .\n+ K . . t", "c2", "e1-c1")],
)
def test_the_edge_and_a_corner_help_to_take_the_king(diagram, centre, move):
    assert fidchell(diagram, centre).play(move).outcome.reason == "king captured"


def test_the_small_boards_far_edge_helps_too():
    state = fidchell(". t K . t\n. . t . .\n. . . . .", centred_on="d6", size=7)
    assert state.play("f7-e7").outcome.reason == "king captured"


@pytest.mark.parametrize("fourth", [".", "T"])
def test_three_attackers_in_the_open_do_not(fourth):
    state = fidchell(f"""
        . . t . .
        . t K . t
        . . {fourth} . .
    """, centred_on="c4")  # fmt: skip
    assert state.play("e4-d4").outcome is None


def test_the_king_who_steps_into_a_ring_is_not_taken_by_a_move_elsewhere():
    state = fidchell("""
        . . t . t
        . t . t .
        . . K . .
    """, centred_on="f7", mover="d")  # fmt: skip
    assert state.play("f6-f7").play("h8-i8").outcome is None


@pytest.mark.parametrize("move", ["a4-a1", "a4-a11"])
def test_the_king_wins_in_a_corner_and_not_on_an_edge(move):
    state = fidchell("K", centred_on="c4", mover="d").play("c4-a4")
    assert state.outcome is None
    outcome = state.play("b10-c10").play(move).outcome
    assert (outcome.winners, outcome.reason) == ((1,), "king escaped")


@pytest.mark.parametrize("move", ["c4-a4", "c4-k4", "c4-c1", "c4-c11"])
def test_in_tawlbwrdd_any_edge_wins(move):
    assert fidchell("K", "c4", "d", variant="tawlbwrdd").play(move).outcome.reason == "king escaped"


def test_in_tawlbwrdd_a_corner_is_a_plain_square():
    state = fidchell(". T . t .", centred_on="c1", variant="tawlbwrdd")
    assert squares(state.play("d1-c1"), "T") == {"b1"}


def test_a_side_with_no_move_loses():
    state = fidchell("""
        . . . . . . .
        . . t t . . .
        . t K T . . t
    """, centred_on="e2").play("h1-f1")  # fmt: skip
    assert (state.outcome.winners, state.outcome.reason) == ((0,), "no move left")
    assert fidchell("T t . . T", centred_on="d3", mover="d").play("f3-d3").outcome.winners == (1,)


def test_a_third_repetition_draws():
    state = fabletop.load("fidchell").start(0)
    for move in ("d1-d2", "f4-f3", "d2-d1", "f3-f4") * 2:
        state = state.play(move)
    assert state.outcome.is_draw
    assert state.outcome.reason == "repetition"


@pytest.mark.parametrize("text", ["f3-d3", "F3 D3", "f3–d3", "f3-d3xc3", "f3-d3xd4/c3", "f3-d3xc3xd4+"])
def test_captures_are_optional_in_a_move(text):
    state = fidchell(". . t . .\n. . T . .\nt T . . t", centred_on="d4")
    assert state.play(text).step.move == "f3-d3"


def test_the_k_file_is_not_mistaken_for_the_kings_mark():
    state = fidchell("K", centred_on="k4", mover="d")
    assert {state.play(text).step.move for text in ("k4-k1", "Kk4-k1--", "K4-K1")} == {"k4-k1"}


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("c3-c4", "No piece stands on c3"),
        ("f4-f3", "The guard on f4 is not yours"),
        ("d1-e2", "its own rank or file"),
        ("d1-d1", "another square"),
        ("d1-d7", "The guard on d6 is in the way"),
        ("d1-a1", "Only the king may enter or cross the throne on a1"),
        ("d1-d12", "no square d12"),
        ("m1-d1", "no square m1"),
        ("d1-d3xd4", "captures nothing on d4"),
    ],
)
def test_a_refusal_says_why(move, why):
    with pytest.raises(IllegalMove, match=why):
        fabletop.load("fidchell").start(0).play(move)


def test_nonsense_is_unreadable():
    with pytest.raises(UnreadableMove, match="two squares"):
        fabletop.load("fidchell").start(0).play("castle")


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ("/7/7/7/3K3/7/1t5/7/", "the side to move"),
        ("/7/7/7/3K3/7/1t5/7/ w", "'a' or 'd', not 'w'"),
        ("/7/7/3K3/7/1t5/7/ a", "7 ranks"),
        ("/7/7/7/3K4/7/1t5/7/ a", "Rank 4 of the board has 8 squares"),
        ("/7/7/7/3Q3/7/1t5/7/ a", "'Q' on rank 4"),
        ("/7/7/7/3KK2/7/1t5/7/ a", "2 kings"),
        ("/7/TTTTT2/7/3K3/7/1t5/7/ a", "5 guards"),
        ("/7/ttttttt/7/3K3/7/1tt4/7/ a", "9 attackers"),
        ("/7/7/7/2Kt3/7/7/7/ a", "throne at d4"),
        ("/T6/7/7/3K3/7/1t5/7/ a", "throne at a1"),
        ("/7/7/7/7/7/1t5/7/ a", "no king"),
        ("/7/7/7/7/7/1t5/7/ d", "no king"),
        ("/K6/7/7/7/7/1t5/7/ d", "has reached a corner"),
        ("/7/7/7/3K3/7/7/7/ d", "no attackers"),
    ],
)
def test_an_impossible_position_is_refused(position, why):
    with pytest.raises(BadPosition, match=why):
        fabletop.load("fidchell", size=7).start(0, position)


@pytest.mark.parametrize("options", [{"size": 12}, {"variant": "chess"}])
def test_an_impossible_option_is_refused(options):
    with pytest.raises(BadOption, match=next(iter(options))):
        fabletop.load("fidchell", **options)


def test_both_sides_are_told_of_an_open_road():
    state = fidchell("K . t", centred_on="e1")
    assert "stop the king reaching a1." in draw(state.view(0), Desk()).prompt
    assert "to a1 and win" in draw(state.play("f1-g1").view(1), Desk()).prompt
    assert "hem in" in draw(fabletop.load("fidchell").start(0).view(0), Desk()).prompt
