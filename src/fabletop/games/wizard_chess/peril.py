"""What a piece can see of its own danger: the exchange on one square, and nothing deeper."""

import chess

from fabletop.games.wizard_chess.table import victim_square

WORTH = {
    None: 0,
    chess.PAWN: 1,
    chess.KNIGHT: 3,
    chess.BISHOP: 3,
    chess.ROOK: 5,
    chess.QUEEN: 9,
    chess.KING: 99,
}


def booty(board: chess.Board, move: chess.Move) -> int:
    """What a move wins at once, in pawns."""
    square = victim_square(board, move)
    taken = 0 if square is None else WORTH[board.piece_type_at(square)]
    return taken + (WORTH[move.promotion] - 1 if move.promotion else 0)


def exchange(board: chess.Board, square: chess.Square) -> tuple[int, chess.Square | None]:
    """What the side to move gains by taking on a square with its least piece, and where that piece is."""
    if board.ep_square is None and not board.is_attacked_by(board.turn, square):
        return 0, None
    captures = list(board.generate_legal_captures(to_mask=chess.BB_SQUARES[square]))
    captures += [move for move in board.generate_legal_ep() if victim_square(board, move) == square]
    if not captures:
        return 0, None
    move = min(captures, key=lambda it: WORTH[board.piece_type_at(it.from_square)])
    gain, _ = outcome_of(board, move)
    return (gain, move.from_square) if gain > 0 else (0, None)


def outcome_of(board: chess.Board, move: chess.Move) -> tuple[int, chess.Square | None]:
    """What a move nets once the exchange on its square is over, and who would take the mover."""
    won = booty(board, move)
    board.push(move)
    lost, foe = exchange(board, move.to_square)
    board.pop()
    return won - lost, foe


def doom(board: chess.Board, move: chess.Move) -> chess.Square | None:
    """Where the enemy stands by whom this order plainly loses the piece, if it does."""
    net, foe = outcome_of(board, move)
    return foe if net < 0 else None


def menace(board: chess.Board, square: chess.Square) -> chess.Square | None:
    """Where the enemy stands who would win this piece, of the side to move, if it stayed."""
    if board.is_check() or not board.is_attacked_by(not board.turn, square):
        return None
    board.push(chess.Move.null())
    _, foe = exchange(board, square)
    board.pop()
    return foe
