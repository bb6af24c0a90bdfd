from random import Random

import chess
import pytest

import fabletop
from fabletop.core import BadOption, IllegalMove
from fabletop.games.wizard_chess.peril import doom

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
KNIGHT_GUARDS_H5 = "rnbqkb1r/pppppppp/5n2/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2"
PROMOTING = "3r3k/4P3/8/8/8/8/8/K7 w - - 0 1"


def after(moves="", position=None, **options):
    state = fabletop.load("wizard-chess", **{"temper": "obedient"} | options).start(1, position)
    for move in moves.split():
        state = state.play(move)
    return state


def refused(move="Qh5", position=KNIGHT_GUARDS_H5, **options):
    """The state after an order that was refused."""
    start = after("", position, **{"temper": "wilful"} | options)
    return next(state for seed in range(99) if (state := start.reseeded(seed).play(move)).facts.refused)


def trust(state, square):
    return state.facts.trust[state.facts.piece_on(chess.parse_square(square))]


@pytest.mark.parametrize(("position", "counts"), [(None, [20, 400, 8902]), (KIWIPETE, [48, 2039])])
def test_perft_is_plain_chess_whatever_the_temper(position, counts):
    game = fabletop.load("wizard-chess")
    assert [game.perft(game.start(0, position), depth + 1) for depth in range(len(counts))] == counts


def test_obedient_pieces_play_exactly_chess_by_any_notation():
    rng = Random(1)
    for _ in range(3):
        state, board = after(), chess.Board()
        while state.to_act:
            assert set(state.moves()) == {move.uci() for move in board.legal_moves}
            move = chess.Move.from_uci(rng.choice(state.moves()))
            state = state.play(rng.choice((board.san, board.lan))(move))
            board.push(move)
            assert state.position == board.fen()
            assert set(state.facts.squares) - {None} == set(board.piece_map())
        assert "chance" not in state.record().to_data()


@pytest.mark.parametrize(
    ("moves", "position", "winners", "reason"),
    [
        ("f3 e5 g4 Qh4#", None, (1,), "checkmate"),
        ("Qf7", "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", (), "stalemate"),
        ("Kxb2", "7k/8/8/8/8/8/1r6/K7 w - - 0 1", (), "insufficient material"),
        ("Nf3 Nf6 Ng1 Ng8 " * 2, None, (), "repetition"),
        ("Rb1", "7k/8/6K1/8/8/8/8/R7 w - - 99 80", (), "move limit"),
        ("Ra8", "7k/8/6K1/8/8/8/8/R7 w - - 99 80", (0,), "checkmate"),
    ],
)
def test_the_endings(moves, position, winners, reason):
    outcome = after(moves, position).outcome
    assert (outcome.winners, outcome.reason) == (winners, reason)


@pytest.mark.parametrize(
    ("position", "move", "loses"),
    [
        (KNIGHT_GUARDS_H5, "d1h5", True),
        (KNIGHT_GUARDS_H5, "d1f3", False),
        ("k2r4/1q6/8/8/8/8/8/3R3K w - - 0 1", "h1g1", False),
        ("k2r4/2b5/8/8/8/8/8/3R3K w - - 0 1", "d1d8", False),  # a fair trade
        ("k2n4/2b5/8/8/8/8/8/3R3K w - - 0 1", "d1d8", True),  # a rook for a knight
        ("k7/n7/8/8/8/8/8/R3KB2 w - - 0 1", "f1b5", False),  # the taker is pinned
        ("k7/8/8/8/3p4/8/4P3/7K w - - 0 1", "e2e4", True),  # in passing
    ],
)
def test_what_plainly_loses_a_piece(position, move, loses):
    assert (doom(chess.Board(position), chess.Move.from_uci(move)) is not None) == loses


def test_a_piece_refuses_less_often_as_trust_grows():
    starts = [after("", KNIGHT_GUARDS_H5, temper="wilful", trust=it) for it in (0, 5, 9)]
    counts = [sum(it.reseeded(seed).play("d1h5").to_act == (0,) for seed in range(200)) for it in starts]
    assert counts == [pytest.approx(180, abs=15), pytest.approx(80, abs=20), 0]


def test_a_safe_order_is_never_refused():
    assert not after("Qf3", KNIGHT_GUARDS_H5, temper="unruly", trust=0).revealed


def test_a_refusal_is_a_recorded_move_and_the_same_seat_acts_again(tmp_path):
    state = refused()
    assert (state.position, state.to_act, state.record().moves) == (KNIGHT_GUARDS_H5, (0,), ("d1h5",))
    assert state.events(1)[0].text.startswith("White's queen on d1 refused: “")
    state.record().save(tmp_path / "game.json")
    assert fabletop.read(tmp_path / "game.json")[0].final.facts == state.facts


@pytest.mark.parametrize("order", ["d1h5", "queen to h5", "Insist"])
def test_insisting_moves_the_piece_and_loses_its_trust(order):
    state = refused().play(order)
    assert (state.to_act, trust(state, "h5"), trust(state, "e1")) == ((1,), 1, 3)


def test_giving_way_earns_trust_and_so_does_a_rescue():
    assert trust(refused().play("a3"), "d1") == 4
    assert trust(after("e5", KNIGHT_GUARDS_H5, temper="wilful"), "e5") == 4


def test_an_unruly_refusal_bars_the_move_for_that_turn_only():
    state = refused(temper="unruly")
    assert "d1h5" not in state.moves()
    for order in ("d1h5", "insist"):
        with pytest.raises(IllegalMove, match="not overruled"):
            state.play(order)
    assert "d1h5" in state.play("a3").play("a6").moves()


def test_the_only_legal_move_is_never_refused():
    start = after("", "k7/8/8/8/8/3b4/4Q1PP/1r5K w - - 0 1", temper="unruly", trust=0)
    assert start.moves() == ("e2d1", "e2e1", "e2f1")
    for seed in range(30):
        state = start.reseeded(seed)
        while state.to_act == (0,):
            last = len(state.moves()) == 1
            state = state.play(state.moves()[0])
            assert not (last and state.revealed)


def test_trust_enters_as_an_option_and_a_proper_game_adds_to_it():
    state = after("", temper="wilful", black_trust="0123456789012345")
    assert [trust(state, square) for square in ("a8", "h8", "b7", "b2")] == [0, 7, 9, 3]
    assert state.game.keepsake(state.facts._replace(played=19), 1) == "0123456789012345"
    assert state.game.keepsake(state.facts._replace(played=20), 1) == "1234567899123456"
    with pytest.raises(BadOption, match="16 digits"):
        after(white_trust="99")


@pytest.mark.parametrize(
    ("position", "order", "move"),
    [
        (None, "knight to f3", "g1f3"),
        (None, "Night to F 3.", "g1f3"),
        (None, "pawn to e four", "e2e4"),
        (None, "move my knight from b1 to c3, please", "b1c3"),
        (None, "e2 to e4", "e2e4"),
        (None, "pawn to a 4", "a2a4"),
        (None, "nf3", "g1f3"),
        (None, "B4", "b2b4"),
        (None, "E2-E4", "e2e4"),
        (None, "♘f3!", "g1f3"),
        (KIWIPETE, "queen takes knight", "f3f6"),
        (KIWIPETE, "bishop on e2 takes bishop", "e2a6"),
        (KIWIPETE, "pawn takes pawn on h3", "g2h3"),
        (KIWIPETE, "castle to d1", "a1d1"),
        (KIWIPETE, "castle kingside", "e1g1"),
        (KIWIPETE, "0-0-0", "e1c1"),
        (KIWIPETE, "bxa6", "e2a6"),
        (PROMOTING, "pawn to e8, queen", "e7e8q"),
        (PROMOTING, "pawn takes d8 and promotes to a knight", "e7d8n"),
        (PROMOTING, "exd8=R+", "e7d8r"),
    ],
)
def test_an_order_may_be_typed_or_spoken(position, order, move):
    assert after("", position).play(order).step.move == move


@pytest.mark.parametrize(
    ("position", "order", "why"),
    [
        (None, "wingardium", "cannot make out"),
        (None, "--", "cannot make out"),
        (None, "knight to f4", "A knight leaps"),
        (None, "Bb2", "own pieces is standing on b2"),
        (None, "e7e5", "White has no piece placed"),
        (None, "O-O", "must be empty"),
        (None, "queen takes pawn", "No queen of White's can take a pawn"),
        (None, "insist", "nothing to insist on"),
        (KIWIPETE, "castle", "either way"),
        (KIWIPETE, "knight takes pawn", "could mean"),
        (PROMOTING, "e8", "could mean"),
        (PROMOTING, "O-O", "has moved"),
        ("4k3/8/8/8/8/8/8/4K2R w - - 0 1", "O-O", "has moved"),
        ("4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", "through it"),
        ("4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "Kf1", "walk into check"),
        ("k3r3/8/8/8/8/8/4N3/4K3 w - - 0 1", "Nc3", "leave the king in check"),
        ("k7/8/8/8/8/2n5/1P6/4K3 w - - 0 1", "Bxc3", "no bishop left"),
    ],
)
def test_an_impossible_order_is_told_why(position, order, why):
    with pytest.raises(IllegalMove, match=why):
        after("", position).play(order)


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ("rubbish", "not FEN"),
        ("8/8/8/8/8/8/8/K7 w - - 0 1", "Black has no king"),
        ("k6P/8/8/8/8/8/8/K7 w - - 0 1", "back rank"),
        ("k6R/8/8/8/8/8/8/K7 w - - 0 1", "not to move is in check"),
        ("k7/8/8/8/8/8/8/KR6 w K - 0 1", "castling right"),
    ],
)
def test_an_impossible_position_is_refused_by_name(position, why):
    with pytest.raises(BadOption, match=why):
        after("", position)
