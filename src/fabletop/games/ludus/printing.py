"""Ludus on paper. The sky lies beside the ground, or over it on four props."""

from collections import Counter

from fabletop.games.ludus.board import (
    BACK_ROW,
    BENEATH,
    COLOURS,
    FIRST_LORD,
    FIRST_SKY,
    FLIES,
    GROUND,
    HIGH_LORD,
    KNIGHT,
    LEGIONARY,
    SKY,
    SKY_CORNER,
    TITLES,
    ZENITH,
)
from fabletop.games.ludus.rules import Ludus
from fabletop.games.ludus.stage import TONES, art_of
from fabletop.kit.board_table import Squares
from fabletop.kit.printables import Chart, Counters, Figures, Kit, Mat, Part, Picture, Piece
from fabletop.kit.stationery import CELL, board, figure, ghost, token, track
from fabletop.scene import Drawn, Sprite, box, disc

EARTH, AZURE = "#463a26", "#1f4f8a"
SQUARE = 21
BACK_RANK, FRONT_RANK = 1, 2


def kit(game: Ludus) -> Kit:
    options = game.options
    army = Counter(BACK_ROW) + Counter({LEGIONARY: GROUND.files})
    pieces = [
        Piece(f"{colour} {TITLES[kind]}", _figure(side, kind), army[kind])
        for side, colour in enumerate(COLOURS)
        for kind in sorted(army, reverse=True)
    ]
    crafts = {
        KNIGHT: (options.knight_reach, options.knight_rest),
        HIGH_LORD: (options.high_lord_reach, options.high_lord_rest),
        FIRST_LORD: (options.first_lord_reach, options.first_lord_rest),
    }
    # One piece crafts a turn, so no side has more turns of rest to serve than this.
    longest = max(rest for _, rest in crafts.values())
    markers = [Piece("hourglass", token("hourglass"), longest * (longest + 1))]
    aid = [
        (
            token(art_of(kind), TONES[0], 100),
            title,
            "yes" if FLIES[kind] else "no",
            *map(str, crafts.get(kind, ("–", "–"))),
        )
        for kind, title in TITLES.items()
    ]
    parts: list[Part] = [_ground(), _sky(options.points > 0)]
    if options.points:
        parts.append(track("Points", range(options.points + 1), 11, AZURE, "#e3eefa"))
        markers += [Piece(f"{colour} points", _marker(side)) for side, colour in enumerate(COLOURS)]
    parts += [
        Figures("The armies", pieces, SQUARE - 3),
        Counters("Markers", markers, 14),
        Chart("Furycraft", ("", "Piece", "Flies", "Reach, in squares", "Turns of rest"), aid),
    ]
    return Kit(
        parts,
        notes=[
            "Give a piece that crafts an hourglass for each turn of its rest. Take one away after "
            "each of its side's later turns."
        ],
    )


def _ground() -> Mat:
    squares, last = Squares(GROUND, 0, 0, CELL), GROUND.ranks - 1
    floor: list[Drawn] = [squares.chequer("#e7dfc9"), squares.patch(BENEATH, "#3f8fe030")]
    floor.append(box(0, 0, SKY.files * CELL, SKY.ranks * CELL, stroke=AZURE, weight=6))
    for side in range(len(COLOURS)):
        for file, officer in enumerate(BACK_ROW):
            for rank, kind in ((BACK_RANK, officer), (FRONT_RANK, LEGIONARY)):
                square = GROUND.at(file, last - rank if side else rank)
                floor.append(ghost(squares, square, art_of(kind), TONES[side], side == 1))
    return board("The ground", squares, SQUARE, floor, EARTH)


def _sky(scoring: bool) -> Mat:
    squares = Squares(SKY, 0, 0, CELL, corner=SKY_CORNER)
    floor: list[Drawn] = [squares.chequer("#cfe4f8")]
    if scoring:
        floor.append(Sprite("sun", *squares.centre(ZENITH - FIRST_SKY), 96, 96))
    return board("The sky", squares, SQUARE, floor, AZURE, "Lay it beside the ground, the same way up.")


def _figure(side: int, kind: int) -> Picture:
    tone = TONES[side]
    return figure([Sprite(art_of(kind), 0, 0, 100, 100, tone)], TITLES[kind], tone.trim)


def _marker(side: int) -> Picture:
    return Picture([disc(0, 0, 40, fill=TONES[side].body, stroke=TONES[side].trim, weight=9)])
