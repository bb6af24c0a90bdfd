"""Fidchell on paper."""

from fabletop.games.fidchell.kernels import ATTACKER, GUARD, KING
from fabletop.games.fidchell.notation import LETTERS, TITLES
from fabletop.games.fidchell.rules import Fidchell
from fabletop.games.fidchell.scene import TONES
from fabletop.kit.board_table import Squares
from fabletop.kit.printables import Counters, Figures, Kit, Piece
from fabletop.kit.rays import read_rows
from fabletop.kit.stationery import CELL, board, figure, ghost, token
from fabletop.scene import Drawn, Sprite

SLATE = "#2c3d47"
CAMPS = {ATTACKER: "#f8dccd", GUARD: "#d8ece5"}


def kit(game: Fidchell) -> Kit:
    options, squares = game.options, Squares(game.options.grid, 0, 0, CELL)
    start = read_rows(options.start.split()[0], options.grid, LETTERS, top_first=False)
    posts = {kind: [it for it in options.grid if start[it] == kind] for kind in TITLES}
    floor: list[Drawn] = [squares.chequer("#f1f4f5")]
    for kind, tint in CAMPS.items():
        floor += [squares.patch(posts[kind], tint)]
        floor += [ghost(squares, it, TITLES[kind], TONES[kind]) for it in posts[kind]]
    floor += [squares.patch(options.thrones, "#3d505b")]
    floor += [Sprite("throne", *squares.centre(it), CELL, CELL) for it in options.thrones]
    men = [Piece(TITLES[kind], token(TITLES[kind], TONES[kind], 96), len(posts[kind])) for kind in CAMPS]
    king = figure([Sprite(TITLES[KING], 0, 0, 100, 100, TONES[KING])], "King", TONES[KING].trim)
    cell = 24 if options.size == 7 else 21
    return Kit(
        [
            board("The board", squares, cell, floor, SLATE, "The king starts on the centre throne."),
            Counters("Attackers and guards", men, cell - 2),
            Figures("The king", [Piece(TITLES[KING], king, len(posts[KING]))], cell - 3),
        ]
    )
