"""What stands beside the board of Sha'rah: the Fisher in his niche, and a key to the pieces."""

from dataclasses import replace

from fabletop.core import counted, who
from fabletop.games.sharah.board import (
    BLACK,
    BLADE,
    FIELD,
    GOAL,
    GREEN,
    HORSE,
    KINDS,
    NOBODY,
    RED,
    SHADE,
    SHIELD,
    TITLES,
    TOWER,
    WHEEL,
    cell_of,
)
from fabletop.games.sharah.lore import about_fisher, about_piece, way_of
from fabletop.games.sharah.stage import FRAME, INK, IVORY, PALE, TONES, art_of
from fabletop.kit.kernels import Board
from fabletop.kit.rays import EIGHT_WAYS
from fabletop.scene import Drawn, Group, Label, Shape, Sprite, box, line, paragraph

GUTTER = 6
COLUMN, NICHE_HEIGHT = 360, 392
"""Beside the board, on a wide table."""
HEAD, FOOT = 196, 150
"""Above and below the board, on a tall one."""
LETTERING = 26
"""The room for the files' letters, between the board and the foot."""
NAME_COLOURS = ("#ff7a70", "#6fe3a1", PALE)


def niche(board: Board, tall: bool, near: int) -> Group:
    """Who holds the Fisher, and what he can do from where he stands."""
    holder, shade = int(board["holder"]), int(SHADE[board["fisher"]])
    title = "Nobody holds the Fisher" if holder == NOBODY else f"{who(holder)} holds the Fisher"
    if board["fisher"] in FIELD:
        mood = "On black: strong but slow" if shade == BLACK else "On white: swift but weak"
        words = (
            "He steps one square, and may take." if shade == BLACK else "He slides far, and takes nothing."
        )
    else:
        mood, words = "His journey is over", f"He stands on {who(GOAL[board['fisher']])}'s colour."
    note = f"Safe from claims for {counted(board['safe'], 'turn')}." if board["safe"] else ""
    note = "Attack him, then claim him." if holder == NOBODY else note
    (w, h), (x, y, size) = (
        ((FRAME, HEAD), (-316, 0, 182)) if tall else ((COLUMN, NICHE_HEIGHT), (-66, -28, 232))
    )
    if not tall and board["fisher"] not in FIELD:
        x = 0
    parts: list[Drawn] = [
        _ground(w, h),
        Sprite("niche", x, y, size / 1.3, size, TONES[holder]),
        Sprite("fisher", x + 0.02 * size, y + 0.06 * size, 0.82 * size, 0.82 * size, TONES[holder]),
    ]
    if board["fisher"] in FIELD:
        parts.append(_compass(board, near, *((318, 0, 27) if tall else (102, -16, 25))))
    if tall:
        parts += [
            Label(title, 4, -60, 34, NAME_COLOURS[holder], w=460, bold=True),
            Label(mood, 4, -14, 29, w=460),
            Label(words, 4, 24, 26, w=460, italic=True),
            Label(note, 4, 62, 25, PALE, w=460),
        ]
    else:
        parts += [
            Label(title, 0, -169, 26, NAME_COLOURS[holder], w=w - 24, bold=True),
            Label(mood, 0, 113, 24, w=w - 24),
            Label(words, 0, 143, 20, w=w - 24, italic=True),
            Label(note, 0, 171, 19, PALE, w=w - 24),
        ]
    name = " ".join(filter(None, (f"{title}. {mood}.", note)))
    left = 0 if tall else FRAME + GUTTER
    return Group(parts, left + w / 2, h / 2, w, h, name=name, about=about_fisher(board))


def key(board: Board, tall: bool, near: int) -> list[Drawn]:
    """Each piece's name and move. On a wide table, also how many each side has left."""
    w, h = (FRAME, FOOT) if tall else (COLUMN, FRAME - NICHE_HEIGHT - GUTTER)
    x, y = (
        (w / 2, HEAD + GUTTER + FRAME + LETTERING + h / 2)
        if tall
        else (FRAME + GUTTER + w / 2, FRAME - h / 2)
    )
    things: list[Drawn] = [replace(_ground(w, h), x=x, y=y)]
    for step, kind in enumerate(KINDS, -2):
        across = w / len(KINDS)
        entry = (
            Group(_brief(board, kind, near), x + step * across, y, across, h)
            if tall
            else Group(_entry(board, kind), x, y + 78 * step, w, 78)
        )
        things.append(replace(entry, name=f"Key: {TITLES[kind]}", about=about_piece(board, kind)))
    return things


def _brief(board: Board, kind: int, near: int) -> list[Drawn]:
    far = board["reach"][WHEEL].max()
    briefs = {SHIELD: "one step", WHEEL: f"up to {far}", TOWER: "straight", BLADE: "diagonal", HORSE: "leaps"}
    return [
        Sprite(art_of(near, kind), 0, -32, 68, 68, TONES[near]),
        Label(TITLES[kind], 0, 22, 26),
        Label(briefs[kind], 0, 51, 23, PALE, italic=True),
    ]


def _entry(board: Board, kind: int) -> list[Drawn]:
    cells = board["cells"].tolist()
    parts: list[Drawn] = [
        Label(TITLES[kind], -56, -21, 21, align="start"),
        paragraph(way_of(board, kind), -56, 11, 232, 16, fill=PALE, align="start", italic=True),
    ]
    for side, x in ((RED, -146), (GREEN, -94)):
        parts.append(Sprite(art_of(side, kind), x, -10, 48, 48, TONES[side]))
        parts.append(Label(str(cells.count(cell_of(side, kind))), x, 25, 17, NAME_COLOURS[side]))
    return parts


def _ground(w: float, h: float) -> Shape:
    return box(0, 0, w - 2, h - 2, 10, fill="url(#lacquer)", stroke="#8f7440", weight=2)


def _compass(board: Board, near: int, x: float, y: float, cell: float) -> Group:
    """Five squares by five about the Fisher, with the ways that he may go."""
    strong, side = SHADE[board["fisher"]] == BLACK, 5 * cell
    like = "".join(
        f"M{(file - 2.5) * cell:g} {(rank - 2.5) * cell:g}h{cell}v{cell}h{-cell}z"
        for file in range(5)
        for rank in range(file % 2, 5, 2)
    )
    far, barb = (1.25 if strong else 2.25) * cell, 0.24 * cell
    arrows = []
    for files, ranks, _ in EIGHT_WAYS:
        if ranks * (-1 if board["holder"] == 1 - near else 1) >= 0 or board["retreat"]:
            tip = files * far, -ranks * far
            barbs = [
                (tip[0] - barb * (files + turn * ranks), tip[1] + barb * (ranks - turn * files))
                for turn in (1, -1)
            ]
            arrows += [[(0.0, 0.0), tip], [barbs[0], tip, barbs[1]]]
    parts = [
        box(0, 0, side, side, fill=IVORY if strong else INK, stroke=PALE, weight=2),
        Shape(like, fill=INK if strong else IVORY),
        line(*arrows, stroke="#141018", weight=7),
        line(*arrows, stroke="#ff8a5c" if strong else "#ffd873", weight=3.5),
    ]
    return Group([*parts, Sprite("held", 0, 0, 1.2 * cell, 1.2 * cell, TONES[board["holder"]])], x, y)
