"""The pieces' words. The same position always brings the same ones."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import chess


class Remark(NamedTuple):
    square: chess.Square
    """Where the speaker stands, or fell."""
    speaker: str
    occasion: str
    words: str
    wish: str | None = None
    """The move that it asks for, if any."""


@cache
def lines() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads(Path(__file__).with_name("voices.toml").read_text(encoding="utf-8"))


def whim(*reasons: object) -> int:
    """A number that looks like chance, and is not."""
    return crc32(repr(reasons).encode())


def remark(
    board: chess.Board,
    square: chess.Square,
    occasion: str,
    move: chess.Move | None = None,
    other: chess.PieceType | None = None,
    kind: chess.PieceType | None = None,
) -> Remark:
    """`other` is the friend or foe that it speaks of, and `kind` the speaker's own if it has fallen."""
    speaker = chess.piece_name(kind or board.piece_type_at(square) or chess.PAWN)
    choices = lines().get(occasion, lines()[speaker])[occasion]
    line = choices[whim(board.occupied, square, move and move.to_square) % len(choices)]
    name = chess.PIECE_NAMES[other or 0] or ""
    # A piece's name takes a capital where it opens a sentence, and a square's does not.
    line = line.replace(". {foe}", f". {name.capitalize()}")
    opening = name.capitalize() if line.startswith(("{foe}", "{friend}")) else name
    to = chess.square_name(move.to_square) if move else ""
    return Remark(
        square,
        speaker,
        occasion,
        line.format(to=to, foe=opening, friend=opening),
        move.uci() if move else None,
    )
