"""Sha'rah on paper."""

from fabletop.games.sharah.board import (
    BLACK,
    CENTRE,
    COLOURS,
    CORNERS,
    FIELD,
    GOAL,
    GRID,
    KINDS,
    LETTERS,
    NOBODY,
    RANK,
    RING,
    SHADE,
    TITLES,
    WHITE,
    cell_of,
)
from fabletop.games.sharah.lore import fisher_way, way_of
from fabletop.games.sharah.rules import Sharah
from fabletop.games.sharah.stage import TONES, art_of
from fabletop.kit.board_table import Squares
from fabletop.kit.printables import Chart, Counters, Figures, Kit, Mat, Picture, Piece
from fabletop.kit.rays import read_rows
from fabletop.kit.stationery import board, figure, ghost, token
from fabletop.scene import Drawn, Shape, Sprite, box, disc

INK = "#38313f"
GOALS, TINTS = ("#c8242b", "#1f8a50"), ("#f9dcdc", "#d8f0e0")
SIGNS = ("M0-13 11 0 0 13-11 0z", "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0z")
SQUARE = 22


def kit(game: Sharah) -> Kit:
    state = game.start()
    rules, cells = state.view(0).sight.board, read_rows(str(state.position).split()[0], GRID, LETTERS)
    armies = [
        Piece(f"{colour} {TITLES[kind]}", _counter(side, kind), list(cells).count(cell_of(side, kind)))
        for side, colour in enumerate(COLOURS)
        for kind in KINDS
    ]
    fisher = Sprite("fisher", 0, 0, 100, 100, TONES[NOBODY])
    red, green = (
        Picture([disc(0, 0, 44, fill=it), Sprite("fisher", 0, 0, 76, 76, TONES[NOBODY])]) for it in GOALS
    )
    aid = [
        (token(art_of(0, kind), TONES[0], 100), TITLES[kind], f"It {way_of(rules, kind)}.") for kind in KINDS
    ]
    aid += [
        (Picture([fisher]), "The Fisher", f"He {fisher_way(rules, WHITE)}. He {fisher_way(rules, BLACK)}.")
    ]
    return Kit(
        [
            _board(list(cells), int(rules["goal_rank"])),
            Counters("The armies", armies, SQUARE - 2),
            Figures("The Fisher", [Piece("Fisher", figure([fisher], "Fisher", INK))], SQUARE - 3),
            Counters(
                "The claim",
                [Piece("claim", red, reverse=green)],
                26,
                "Turn it to the colour that holds the Fisher.",
            ),
            Chart("How they move", ("", "Piece", "Moves"), aid),
        ],
        needs=["Three coins, to count the turns for which a claim is safe"],
        notes=[
            "The grey squares are the black ones. A paper Wheel need not be turned.",
            "On the ring, a solid square is one that the Fisher may be carried to.",
        ],
    )


def _board(cells: list[int], goal_rank: int) -> Mat:
    squares = Squares(GRID, 0, 0, 50)
    floor: list[Drawn] = [
        squares.patch((it for it in FIELD if SHADE[it] == BLACK), "#cdc8d2"),
        squares.patch(CORNERS, INK),
    ]
    for side in range(len(COLOURS)):
        for square in (it for it in RING if GOAL[it] == side):
            lit = RANK[side, square] >= goal_rank
            floor.append(squares.patch([square], GOALS[side] if lit else TINTS[side]))
            floor.append(
                Shape(
                    SIGNS[side],
                    *squares.centre(square),
                    fill="#ffffff" if lit else "none",
                    stroke=GOALS[side],
                    weight=1.5,
                )
            )
        for kind in KINDS:
            posts = (it for it in GRID if cells[it] == cell_of(side, kind))
            floor += [ghost(squares, it, art_of(side, kind), TONES[side], side == 1) for it in posts]
    floor += [box(0, 0, 650, 650, stroke=INK, weight=2), ghost(squares, CENTRE, "fisher", TONES[NOBODY])]
    return board("The board", squares, SQUARE, floor, INK)


def _counter(side: int, kind: int) -> Picture:
    return Picture(
        [box(0, 0, 100, 100, fill=TINTS[side]), Sprite(art_of(side, kind), 0, 0, 94, 94, TONES[side])]
    )
