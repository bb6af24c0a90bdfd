"""Who speaks up, and about what. Each piece sees the position truly, and advises in its own interest."""

from collections.abc import Iterator, Sequence
from itertools import islice

import chess

from fabletop.games.wizard_chess.peril import WORTH, doom, menace, outcome_of
from fabletop.games.wizard_chess.table import Deed, Table
from fabletop.games.wizard_chess.voices import Remark, remark, whim


def refusal(board: chess.Board, move: chess.Move) -> Remark:
    foe = doom(board, move)
    assert foe is not None
    return remark(board, move.from_square, "refuse", move, board.piece_type_at(foe))._replace(wish=None)


def reaction(board: chess.Board, deed: Deed) -> Remark | None:
    """What is said of the move that has just been made."""
    move = chess.Move.from_uci(deed.move)
    if deed.forced:
        return remark(board, move.to_square, "forced", move, kind=deed.mover)._replace(wish=None)
    if move.promotion:
        return remark(board, move.to_square, "promoted")
    if deed.mover == chess.KING and abs(move.to_square - move.from_square) == 2:
        return remark(board, move.to_square, "castled")
    return remark(board, move.to_square, "triumph", other=deed.victim) if deed.victim else None


def last_words(board: chess.Board, deed: Deed) -> Remark:
    assert deed.victim_square is not None
    return remark(board, deed.victim_square, "dying", other=deed.mover, kind=deed.victim)


def farewells(board: chess.Board, winners: Sequence[int]) -> list[Remark]:
    kings = [board.king(chess.WHITE), board.king(chess.BLACK)]
    return [
        remark(board, king, "victorious" if seat in winners else "mated" if winners else "drawn")
        for seat, king in enumerate(kings)
        if king is not None
    ][: 2 if winners else 1]


def counsel(table: Table, orders: Sequence[str]) -> list[Remark]:
    """What two pieces of the side to move have to say, the more urgent first. They never agree."""
    board, moves = table.board, [chess.Move.from_uci(order) for order in orders]
    nets = {move: outcome_of(board, move)[0] for move in moves if move.promotion in (None, chess.QUEEN)}
    # Greed comes first, and then the middle of the board, where one is seen.
    wishes = sorted(
        (move for move, net in nets.items() if net >= 0),
        key=lambda move: (-nets[move], _from_the_middle(move.to_square) + whim(table.fen, move.uci()) % 4),
    )
    follies = sorted(
        (move for move, net in nets.items() if net < 0), key=lambda it: whim(table.fen, it.uci())
    )
    idle = [*_volunteering(board, follies[:1]), *islice(_grumbles(board, moves), 1)]
    urgent = [
        *(refusal(board, chess.Move.from_uci(order)) for order in table.refused[-1:]),
        *_alarms(board, wishes),
        *(_wish(board, move) for move in wishes if nets[move] > 0),
    ]
    said = (urgent or [_wish(board, move) for move in wishes] or idle)[:1]
    if not said:
        return []
    first = said[0]
    speaker = chess.PIECE_NAMES.index(first.speaker)
    rivals = [move for move in wishes if board.piece_type_at(move.from_square) != speaker]
    answers = [
        remark(board, move.from_square, "dissent", move, speaker) if first.wish else _wish(board, move)
        for move in rivals[:1]
    ]
    asides = sorted((*answers, *idle), key=lambda it: whim(table.fen, it.square))
    return [first, *[it for it in (*urgent, *asides) if it.square != first.square][:1]]


def _from_the_middle(square: chess.Square) -> int:
    return (abs(2 * chess.square_file(square) - 7) + abs(2 * chess.square_rank(square) - 7)) // 2


def _wish(board: chess.Board, move: chess.Move) -> Remark:
    prey = board.piece_type_at(move.to_square)
    return remark(board, move.from_square, "hungry" if prey else "ambitious", move, prey)


def _own(board: chess.Board) -> list[chess.Square]:
    """The pieces of the side to move, the grandest first."""
    return sorted(
        chess.SquareSet(board.occupied_co[board.turn]), key=lambda it: -WORTH[board.piece_type_at(it)]
    )


def _alarms(board: chess.Board, wishes: Sequence[chess.Move]) -> Iterator[Remark]:
    king, *others = _own(board)
    for checker in list(board.checkers())[:1]:
        yield remark(board, king, "checked", other=board.piece_type_at(checker))
    for square in others:
        if (foe := menace(board, square)) is not None:
            escape = next((move for move in wishes if move.from_square == square), None)
            if escape and board.is_capture(escape):
                yield _wish(board, escape)
            else:
                yield remark(
                    board, square, "threatened" if escape else "trapped", escape, board.piece_type_at(foe)
                )


def _volunteering(board: chess.Board, follies: Sequence[chess.Move]) -> Iterator[Remark]:
    """An order that would lose a piece, warmly recommended by some other piece."""
    for move in follies:
        friend = board.piece_type_at(move.from_square)
        others = [square for square in _own(board) if board.piece_type_at(square) != friend]
        yield remark(board, others[whim(board.occupied) % len(others)], "volunteer", move, friend)


def _grumbles(board: chess.Board, moves: Sequence[chess.Move]) -> Iterator[Remark]:
    """From the pieces that cannot move: for the king's sake, or for a friend in the way."""
    stuck = [] if board.is_check() else [it for it in _own(board) if all(m.from_square != it for m in moves)]
    king = _own(board)[0]
    for square in sorted(
        stuck, key=lambda it: (not board.is_pinned(board.turn, it), whim(board.occupied, it))
    ):
        kind, ahead = board.piece_type_at(square), square + (8 if board.turn else -8)
        if board.is_pinned(board.turn, square):
            foes = board.pin(board.turn, square) & board.attackers(not board.turn, square)
            foe = max(foes, key=lambda it: chess.square_distance(it, king))
            yield remark(board, square, "pinned", other=board.piece_type_at(foe))
        else:
            near = [ahead] if kind == chess.PAWN else board.attacks(square)
            friends = [board.piece_type_at(it) for it in near if board.color_at(it) == board.turn]
            if friends:
                yield remark(board, square, "hemmed", other=friends[-1 if board.turn else 0])
