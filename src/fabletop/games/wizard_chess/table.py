"""The facts of a game: a chess position, who each piece is, and how far it trusts its player."""

from functools import lru_cache
from typing import NamedTuple

import chess

from fabletop.core import BadPosition, listed, quoted

SET = 16
"""White's pieces are numbered from 0 and Black's from 16: the back rank from a to h, and then the pawns."""
BORN = (*(chess.PIECE_SYMBOLS.index(letter) for letter in "rnbqkbnr"), *[chess.PAWN] * 8)

_FAULTS = {
    chess.STATUS_NO_WHITE_KING: "White has no king",
    chess.STATUS_NO_BLACK_KING: "Black has no king",
    chess.STATUS_TOO_MANY_KINGS: "there are too many kings",
    chess.STATUS_TOO_MANY_WHITE_PAWNS: "White has more than eight pawns",
    chess.STATUS_TOO_MANY_BLACK_PAWNS: "Black has more than eight pawns",
    chess.STATUS_PAWNS_ON_BACKRANK: "a pawn stands on a back rank",
    chess.STATUS_TOO_MANY_WHITE_PIECES: "White has more than sixteen pieces",
    chess.STATUS_TOO_MANY_BLACK_PIECES: "Black has more than sixteen pieces",
    chess.STATUS_BAD_CASTLING_RIGHTS: "a castling right has no king or rook at home",
    chess.STATUS_INVALID_EP_SQUARE: "no pawn has just passed the en passant square",
    chess.STATUS_OPPOSITE_CHECK: "the side that is not to move is in check",
    chess.STATUS_TOO_MANY_CHECKERS: "more than two pieces give check",
    chess.STATUS_IMPOSSIBLE_CHECK: "no move could have given that check",
}


class Deed(NamedTuple):
    """The last move that was made on the board."""

    move: str
    mover: chess.PieceType
    victim: chess.PieceType | None = None
    victim_square: chess.Square | None = None
    forced: bool = False
    """Its player insisted on it."""


class Table(NamedTuple):
    fen: str
    squares: tuple[chess.Square | None, ...]
    """Where each of the 32 pieces stands, if it does."""
    trust: tuple[int, ...]
    seen: tuple[str, ...]
    """Each position since the last capture or pawn's move, this one included."""
    refused: tuple[str, ...] = ()
    """The orders refused in this turn, the latest last."""
    last: Deed | None = None
    fallen: str = ""
    """The letters of the pieces that have been taken."""
    played: int = 0
    drawn: str | None = None
    """Why our own limits have ended the game, if they have."""

    @property
    def board(self) -> chess.Board:
        """A board of the caller's own, to push moves on."""
        return _parsed(self.fen).copy()

    @property
    def seat(self) -> int:
        return int(" b " in self.fen)

    def piece_on(self, square: chess.Square) -> int:
        return self.squares.index(square)


@lru_cache(maxsize=512)
def _parsed(fen: str) -> chess.Board:
    return chess.Board(fen)


def essence(fen: str) -> str:
    """What must be the same for a position to count as repeated."""
    return fen.rsplit(" ", 2)[0]


def laid_out(fen: str, trust: tuple[int, ...]) -> Table:
    """The table that FEN describes. Raises `BadPosition`."""
    try:
        board = chess.Board(fen)
    except ValueError as error:
        cause = str(error).partition(":")[0][:80]
        raise BadPosition(f"{quoted(fen)} is not FEN ({cause}).") from None
    if not board.is_valid():
        faults = [words for flag, words in _FAULTS.items() if board.status() & flag]
        raise BadPosition(f"That position cannot arise: {listed(faults)}.")
    squares = (*_mustered(board, chess.WHITE), *_mustered(board, chess.BLACK))
    return Table(board.fen(), squares, trust, (essence(board.fen()),))


def _mustered(board: chess.Board, colour: chess.Color) -> list[chess.Square | None]:
    """Each piece is taken for the one of its kind born nearest, and a spare one for a promoted pawn."""
    squares: list[chess.Square | None] = [None] * SET
    claims = sorted(
        (
            board.piece_type_at(square) != born,
            born != chess.PAWN,
            abs(square % 8 - number % 8),
            square,
            number,
        )
        for square in chess.SquareSet(board.occupied_co[colour])
        for number, born in enumerate(BORN)
    )
    for *_, square, number in claims:
        if squares[number] is None and square not in squares:
            squares[number] = square
    return squares


def followed(squares: tuple[int | None, ...], board: chess.Board, move: chess.Move) -> tuple[int | None, ...]:
    """Where each piece stands after a move that is about to be made."""
    goes: dict[int | None, int | None] = {victim_square(board, move): None, move.from_square: move.to_square}
    if board.is_castling(move):
        rank = move.to_square - move.to_square % 8
        goes |= {rank + 7: rank + 5} if board.is_kingside_castling(move) else {rank: rank + 3}
    return tuple(goes.get(square, square) for square in squares)


def victim_square(board: chess.Board, move: chess.Move) -> chess.Square | None:
    if board.is_en_passant(move):
        return chess.square(chess.square_file(move.to_square), chess.square_rank(move.from_square))
    return move.to_square if board.is_capture(move) else None
