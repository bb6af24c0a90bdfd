"""Wizard Chess as numbers. An action is a move in UCI, and giving a refused order again insists on it."""

from collections.abc import Iterator
from itertools import product
from operator import attrgetter
from typing import NamedTuple

import chess

from fabletop.games.wizard_chess.rules import WizardChess
from fabletop.games.wizard_chess.table import SET, Deed, Table
from fabletop.kit.learning import (
    Bag,
    Cells,
    Each,
    Encoding,
    Index,
    OneOf,
    Packed,
    Row,
    Shown,
    Square,
    derived,
)

LETTERS = "PNBRQKpnbrqk"
MOST_MOVES = 218


class Man(NamedTuple):
    square: chess.Square
    number: int
    trust: int


class Picture(NamedTuple):
    """The table with its FEN read, and with what the rules make of the earlier positions."""

    letters: list[str | None]
    men: list[Man]
    mover: int
    castling: str
    en_passant: str | None
    quiet_plies: int
    repetitions: int
    move_number: int
    played: int
    refused: tuple[str, ...]
    last: Deed | None
    trusts: tuple[int, ...]
    fallen: str
    drawn: str | None


def picture(table: Table) -> Picture:
    board, (_, _, castling, passed, clock, move_number) = table.board, table.fen.split()
    letters = [piece.symbol() if piece else None for piece in map(board.piece_at, chess.SQUARES)]
    men = [
        Man(square, number, table.trust[number])
        for number, square in enumerate(table.squares)
        if square is not None
    ]
    laws = castling.strip("-"), passed.strip("-") or None, int(clock), table.seen.count(table.seen[-1]) - 1
    return Picture(
        letters, men, table.seat, *laws, int(move_number), table.played,
        table.refused, table.last, table.trust, table.fallen, table.drawn,
    )  # fmt: skip


def encoding(game: WizardChess) -> Encoding:
    moves, square = list(_moves()), Square(chess.SQUARE_NAMES)
    ends = Shown(lambda move: (move[:2] or None, move[2:4] or None), (square, square))
    latest = Shown(lambda moves: moves[-1] if moves else "", ends)
    fields = {
        "sight": Shown(picture),
        "letters": Cells(OneOf(LETTERS)),
        "men": Cells(place=attrgetter("square")),
        "castling": Bag("KQkq"),
        "en_passant": square,
        "refused": Each(latest, Packed(Row(MOST_MOVES, Index(moves)))),
        "last": Each(Shown(attrgetter("move"), ends), Packed()),
        "move": Index(moves),
        "trusts": Packed(Row(2 * SET)),
        "fallen": Packed(Row(2 * SET, Index(LETTERS))),
        "drawn": OneOf(["repetition", "move limit"]),
    }
    return derived(game, moves, fields, board=(8, 8))


def _moves() -> Iterator[str]:
    """Every move of a queen or a knight, each with the promotions that a pawn could make by it."""
    for source, target in product(chess.SQUARES, repeat=2):
        if chess.ray(source, target) or chess.BB_KNIGHT_ATTACKS[source] & chess.BB_SQUARES[target]:
            yield (move := chess.Move(source, target).uci())
            if move[1::2] in ("78", "21") and chess.square_distance(source, target) == 1:
                yield from (move + letter for letter in "qrbn")
