"""Cyvasse on paper: a bare board, each player's tiles and army, and the screen."""

from fabletop.games.cyvasse import home
from fabletop.games.cyvasse.board import (
    DRAGON,
    ELEPHANT,
    GRID,
    KIND_NAMES,
    KINDS,
    KING,
    LIGHT_HORSE,
    RUIN,
    SIDES,
    TILE_NAMES,
    TILE_SIGNS,
    slug,
)
from fabletop.games.cyvasse.lore import TILE_LORE, piece_lore
from fabletop.games.cyvasse.rules import Cyvasse
from fabletop.games.cyvasse.stage import TONES
from fabletop.kit.board_table import Squares
from fabletop.kit.printables import Chart, Counters, Figures, Kit, Mat, Picture, Piece
from fabletop.kit.stationery import CELL, board, figure, frame, token
from fabletop.scene import Drawn, Label, Sprite, Tone, line

LACQUER = "#6b2018"
BANDS = (("#ecdcb4", "#3a2a14"), ("#2a2630", "#ffffff"))
SQUARE = 28


def kit(game: Cyvasse) -> Kit:
    squares = Squares(GRID, 0, 0, CELL)
    middle = line([(-squares.width / 2, 0), (squares.width / 2, 0)], stroke=LACQUER, weight=6)
    stock = home.stock(game.options)
    stock[home.GRASS] = len(home.CELLS) - sum(stock.values())
    tiles = [_tile(sign, len(SIDES) * count) for sign, count in stock.items()]
    army = [
        Piece(
            f"{side} {KIND_NAMES[kind]}",
            figure([_art(kind, TONES[seat])], f"{kind} {KIND_NAMES[kind]}", *BANDS[seat]),
        )
        for seat, side in enumerate(SIDES)
        for kind in reversed(KINDS)
    ]
    ranks = [(token(slug(kind), TONES[0], 100), piece_lore(kind, game.options)) for kind in reversed(KINDS)]
    ground = [(token(name, size=100), lore) for name, lore in zip(TILE_NAMES, TILE_LORE, strict=True)]
    return Kit(
        [
            board("The board", squares, SQUARE, [squares.chequer("#faf1df"), middle], LACQUER),
            _screen(),
            Counters(
                "Tiles", tiles, SQUARE - 1, "Each player takes half. A fortress has its ruin on the back."
            ),
            Figures("The armies", army, SQUARE - 7),
            Chart("The ranks", ("", "What it does"), ranks),
            Chart("The ground", ("", "What it does"), ground),
        ],
        needs=["A coin, to decide who starts", "Two grains of rice"],
        notes=[
            "Put a grain of rice beside a Trebuchet, on the side that it faces.",
            "Lay a piece on its side when it enters water, and stand it up once it has sat out a turn.",
        ],
    )


def _art(kind: int, tone: Tone, x: float = 0, y: float = 0, size: float = 100) -> Sprite:
    return Sprite(slug(kind), x, y, size, size, tone)


def _tile(sign: str, count: int) -> Piece:
    name, ruin = TILE_NAMES[TILE_SIGNS.index(sign)], token(TILE_NAMES[RUIN], size=100)
    return Piece(name, token(name, size=100), count, ruin if sign == home.FORTRESS else None)


def _screen() -> Mat:
    """Its units are millimetres. Folded into four leaves, it stands by itself."""
    w, h = 246, 150
    things: list[Drawn] = [*frame(w, h, 1, LACQUER)]
    for leaf, kind in enumerate((ELEPHANT, DRAGON, KING, LIGHT_HORSE)):
        x = w * (leaf - 1.5) / 4
        things += [
            _art(kind, TONES[leaf % 2], x, -8, 52),
            Label(KIND_NAMES[kind], x, 28, 6, LACQUER, italic=True),
        ]
    folds = [((x, -h / 2), (x, h / 2)) for x in (-w / 4, 0, w / 4)]
    things.append(line(*folds, stroke="#8c8c8c", weight=0.2, dash=1.2))
    return Mat(
        "The screen", Picture(things, w, h), w, "Fold it like a fan on the dashed lines, and it stands."
    )
