"""What a position is worth, in hundredths of a pawn."""

from functools import cache

import chess

VALUES = (0, 100, 320, 330, 500, 920, 0)
ENDGAME = 1350
"""A king may come out once the enemy's pieces, pawns apart, are worth no more than this."""


def _from_the_middle(square: chess.Square) -> int:
    """From 0 on the four central squares to 6 in a corner."""
    return (abs(2 * (square % 8) - 7) + abs(2 * (square // 8) - 7)) // 2 - 1


def _placed(kind: chess.PieceType, square: chess.Square, late: bool) -> int:
    """For a white piece."""
    rank, file, central = square // 8, square % 8, 3 - _from_the_middle(square)
    if kind == chess.PAWN:
        centre = (0, 0, 3, 10, 10, 0, 0, 0)[file] * min(rank - 1, 2)
        return 4 * rank * rank if late else centre + (0, 0, 0, 2, 6, 20, 60, 0)[rank]
    if kind == chess.KING:
        return 10 * central if late else (20, 35, 25, -10, 0, -5, 40, 20)[file] - 30 * min(rank, 3)
    if kind == chess.ROOK:
        return 20 * (rank == 6) + (0, 0, 4, 8, 8, 4, 0, 0)[file]
    if kind == chess.QUEEN:
        return central * (3 if late else 1)
    return central * (9 if kind == chess.KNIGHT else 4) - 14 * (rank == 0)


@cache
def _table(colour: chess.Color, late: bool) -> list[list[int]]:
    squares = chess.SQUARES if colour else chess.SQUARES_180
    return [[VALUES[kind] + _placed(kind, square, late) for square in squares] for kind in range(7)]


def force(board: chess.Board, colour: chess.Color) -> int:
    return sum(VALUES[kind] * board.pieces_mask(kind, colour).bit_count() for kind in chess.PIECE_TYPES[1:])


class Scales:
    """Weighs the positions that follow from one, for the side to move in each."""

    def __init__(self, board: chess.Board) -> None:
        forces = [force(board, chess.BLACK), force(board, chess.WHITE)]
        self._tables = [
            _table(colour, forces[not colour] <= ENDGAME) for colour in (chess.BLACK, chess.WHITE)
        ]
        weak = min(forces)
        self._hunter = (
            forces[1] > forces[0] if weak <= VALUES[chess.ROOK] <= max(forces) - weak + 100 else None
        )

    def weigh(self, board: chess.Board) -> int:
        return sum(
            self._tables[piece.color][piece.piece_type][square] * (1 if piece.color == board.turn else -1)
            for square, piece in board.piece_map().items()
        )

    def gain(self, board: chess.Board, move: chess.Move) -> int:
        """How much a move adds to `weigh`, for its maker."""
        own, theirs = self._tables[board.turn], self._tables[not board.turn]
        kind, target = board.piece_type_at(move.from_square) or 0, move.to_square
        gain = own[move.promotion or kind][target] - own[kind][move.from_square]
        if victim := board.piece_type_at(target):
            return gain + theirs[victim][target]
        if kind == chess.PAWN and target == board.ep_square:
            return gain + theirs[chess.PAWN][target ^ 8]
        if kind == chess.KING and abs(target - move.from_square) == 2:
            corner = target + 1 if target > move.from_square else target - 2
            return gain + own[chess.ROOK][(target + move.from_square) // 2] - own[chess.ROOK][corner]
        return gain

    def net(self, board: chess.Board) -> int:
        """Against a nearly bare king: drive it to a corner, shut it in, and bring up the other king."""
        if self._hunter is None:
            return 0
        hunter, prey = board.king(self._hunter) or 0, board.king(not self._hunter) or 0
        room = 64
        for fence in chess.scan_forward((board.rooks | board.queens) & board.occupied_co[self._hunter]):
            room = min(room, _room(prey % 8, fence % 8) * _room(prey // 8, fence // 8))
        closing = 8 * _from_the_middle(prey) - 10 * chess.square_manhattan_distance(hunter, prey) - 3 * room
        return closing + 200 if board.turn == self._hunter else -closing - 200


def _room(prey: int, fence: int) -> int:
    """The files, or ranks, on the king's side of a rook's."""
    return 8 if prey == fence else fence if prey < fence else 7 - fence
