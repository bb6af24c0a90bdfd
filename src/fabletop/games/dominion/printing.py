"""Dominion on paper. The three tiers lie side by side, and a piece that is turned is turned over."""

from collections import Counter

from fabletop.games.dominion.field import SIDES, START, TIER_NAMES, TITLES, side_of
from fabletop.games.dominion.kernels import AREA, CENTRE, GRID
from fabletop.games.dominion.rules import Dominion
from fabletop.games.dominion.stage import TONES, art_of
from fabletop.kit.board_table import Squares
from fabletop.kit.printables import Chart, Counters, Kit, Mat, Picture, Piece
from fabletop.kit.stationery import CELL, board, ghost, token, track
from fabletop.scene import Drawn, Label, Shape, Sprite, box, disc

TIERS = (("#5c4036", "#f3e9e2"), ("#333d63", "#e6eaf5"), ("#54406f", "#eee7f5"))
"""Each tier's ink and tint."""
GROUNDS = ("#fdf0cf", "#d9f1e6")


def kit(game: Dominion) -> Kit:
    options = game.options
    army = [
        Piece(f"{SIDES[side_of(piece)]} {TITLES[piece]}", _face(piece), count, _face(_turned(piece)))
        for piece, count in sorted(Counter(it for it in START if it in TITLES).items())
    ]
    extras = [
        Piece(f"{side} extra move", _extra(seat), options.extra_moves) for seat, side in enumerate(SIDES)
    ]
    turns = range(1, options.last_turn + 1)
    orders = [(str(move + 1), "", "", "", "") for move in range(options.opening_moves)]
    return Kit(
        [
            *map(_tier, range(len(TIER_NAMES))),
            Counters("The armies", army, 23, "Amber on one side, and Jade on the other."),
            Counters(
                "Extra moves",
                [*extras, Piece("Turn marker", token("gem", TONES[0], 70))],
                12,
                "The gem marks the turn.",
            ),
            track(
                "The turns",
                turns,
                15,
                TIERS[2][0],
                TIERS[2][1],
                f"The endgame begins on turn {options.endgame_from}.",
            ),
            Chart(
                "Blind orders",
                ("Move", "From", "To", "From (next game)", "To"),
                orders,
                "One for each player.",
                7,
                2,
            ),
        ],
        needs=["Two pencils", "If you wish, books or tumblers to raise the tiers on"],
        notes=[
            "Write your opening in secret, then show both lists and play them out.",
            "When a piece is turned, turn its counter over. Hand in a token for each extra move.",
        ],
    )


def _tier(tier: int) -> Mat:
    (ink, tint), squares = TIERS[tier], Squares(GRID, 0, 0, CELL)
    start = {it: START[tier * AREA + it] for it in GRID}
    floor: list[Drawn] = [
        squares.chequer(tint),
        squares.patch(CENTRE, "#e9c46f55"),
        disc(0, 0, 0.86 * CELL, stroke="#b08a3c", weight=2),
        box(0, 0, 2 * CELL, 2 * CELL, stroke="#b08a3c", weight=5),
        *(
            ghost(squares, at, art_of(it), TONES[side_of(it)], side_of(it) == 1)
            for at, it in start.items()
            if it in TITLES
        ),
        *(
            Label(
                TIER_NAMES[tier], 0, way * 1.5 * CELL, 56, ink, opacity=0.25, italic=True, angle=90 - 90 * way
            )
            for way in (1, -1)
        ),
    ]
    return board(f"The {TIER_NAMES[tier]} tier", squares, 28, floor, ink)


def _turned(piece: int) -> int:
    return next(it for it in TITLES if TITLES[it] == TITLES[piece] and it != piece)


def _face(piece: int) -> Picture:
    side = side_of(piece)
    return Picture(
        [box(0, 0, 100, 100, fill=GROUNDS[side]), Sprite(art_of(piece), 0, 0, 92, 92, TONES[side])]
    )


def _extra(seat: int) -> Picture:
    plus = Shape("M-20 0h40M0-20v40", stroke=TONES[seat].edge, weight=9)
    return Picture([disc(0, 0, 42, fill=TONES[seat].body, stroke=TONES[seat].edge, weight=3), plus])
