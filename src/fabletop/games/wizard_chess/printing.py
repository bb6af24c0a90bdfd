"""Wizard Chess on paper. A die speaks for the pieces."""

import chess

from fabletop.games.wizard_chess.options import FULL_TRUST
from fabletop.games.wizard_chess.rules import WizardChess
from fabletop.games.wizard_chess.table import BORN
from fabletop.kit.board_table import Squares
from fabletop.kit.grid import Grid
from fabletop.kit.printables import Chart, Figures, Kit, Part, Picture, Piece
from fabletop.kit.stationery import CELL, board, figure
from fabletop.scene import Sprite, Tone

SLATE = "#2f3140"
STONES = (Tone("#f1e9d6", "#4d4130", "#1f7fd0"), Tone("#3a3d4a", "#08080d", "#ffb347"))
COLOURS = ("White", "Black")
FILES = "abcdefgh"


def kit(game: WizardChess) -> Kit:
    options, squares = game.options, Squares(Grid(8), 0, 0, CELL)
    names = [(f"{chess.piece_name(kind).title()} {FILES[at % 8]}", kind) for at, kind in enumerate(BORN)]
    men = [
        Piece(f"{colour} {name}", _figure(side, kind, name))
        for side, colour in enumerate(COLOURS)
        for name, kind in (*names, ("Queen", chess.QUEEN))
    ]
    parts: list[Part] = [
        board("The board", squares, 28, [squares.chequer("#c6c8d2")], SLATE),
        Figures(
            "The chessmen",
            men,
            21,
            "Each bears the file that it starts on. A spare queen waits for a promotion.",
        ),
    ]
    if options.temper == "obedient":
        return Kit(parts)
    rows = [(name, str(options.trust), "", "") for name, _ in names]
    parts.append(
        Chart(
            "Trust",
            ("Piece", "At first", "White's, as it changes", "Black's, as it changes"),
            rows,
            row_height=8.5,
        )
    )
    return Kit(
        parts,
        needs=["A ten-sided die, numbered 1 to 10", "A pencil"],
        notes=[
            "When an order plainly loses a piece, your opponent may speak for it. Roll the die: "
            f"it refuses if the roll and its trust come to {FULL_TRUST} or less.",
            "Keep the trust sheet with your set, for its next game.",
        ],
    )


def _figure(side: int, kind: chess.PieceType, name: str) -> Picture:
    art = Sprite(chess.piece_name(kind), 0, 0, 100, 100, STONES[side])
    return figure([art], name, STONES[side].body, "#ffffff" if side else STONES[side].edge)
