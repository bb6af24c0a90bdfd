"""Where everything lies on the paper, in millimetres from a drawing's top left corner."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from typing import Literal, NamedTuple, TypeAlias

from fabletop.core import BadOption, counted
from fabletop.kit.printables import Counters, Deck, Figures, Mat, Picture, Piece
from fabletop.press.paper import Paper

MARK_GAP, MARK_LENGTH = 0.6, 2.3
FOOT = 0.55
"""The length of each of a figure's two feet, as a share of its width."""
SHARES_A_PAGE = 0.62
"""A mat that is no higher than this share of the page may have other things beside it."""
_SLACK = 1e-6


class Placed(NamedTuple):
    """A picture of this size about (x, y), and then turned clockwise."""

    picture: Picture
    x: float
    y: float
    w: float
    h: float
    angle: int = 0


class Line(NamedTuple):
    kind: Literal["cut", "fold", "mark"]
    x: float
    y: float
    across: float
    down: float


class Drawing(NamedTuple):
    """Pictures are clipped to its size. Lines may stand outside it."""

    w: float
    h: float
    pictures: Sequence[Placed]
    lines: Sequence[Line] = ()


class Plate(NamedTuple):
    """A page with one drawing in the middle."""

    title: str
    note: str
    drawing: Drawing


@dataclass(frozen=True)
class Plates:
    pages: Sequence[Plate]


@dataclass(frozen=True)
class Strips:
    """Drawings that lie edge to edge down the page, and go on to the next."""

    rows: Sequence[Drawing]


Laid: TypeAlias = Plates | Strips


def every(pieces: Sequence[Piece]) -> list[Piece]:
    return [piece for piece in pieces for _ in range(piece.count)]


def mat(part: Mat, paper: Paper) -> Laid:
    """On as few pages as will hold it, in nearly equal parts, and on its side if that saves paper."""
    picture, (room_w, room_h) = part.picture, paper.room
    size = part.width, part.width * picture.h / picture.w
    if size[0] <= room_w and size[1] <= SHARES_A_PAGE * room_h:
        return Strips([Drawing(*size, [Placed(picture, size[0] / 2, size[1] / 2, *size)])])

    def split(w: float, h: float) -> tuple[int, int]:
        return ceil(w / room_w - _SLACK), ceil(h / room_h - _SLACK)

    upright, turned = split(*size), split(*size[::-1])
    angle = 90 if turned[0] * turned[1] < upright[0] * upright[1] else 0
    (across, down), (whole_w, whole_h) = (turned, size[::-1]) if angle else (upright, size)
    joins = [it * part.width / picture.w for it in part.joins]
    pages = []
    for row, (top, h) in enumerate(_spans(whole_h, down, room_h, joins)):
        for column, (left, w) in enumerate(_spans(whole_w, across, room_w, joins)):
            placed = Placed(picture, -left, -top, *size, angle)
            where = [f"row {row + 1} of {down}"] * (down > 1)
            where += [f"column {column + 1} of {across}"] * (across > 1)
            title = f"{part.title}: {', '.join(where)}" if where else part.title
            pages.append(Plate(title, part.note, Drawing(w, h, [placed], _cut_marks(w, h, 1, 1))))
    return Plates(pages)


def _spans(length: float, count: int, room: float, joins: Sequence[float]) -> list[tuple[float, float]]:
    """Where each sheet begins, from the middle, and its length. They meet at good joins if those fit."""
    even = [length * (n / count - 0.5) for n in range(count + 1)]
    edges = [even[0], *(min(joins or [it], key=lambda join: abs(join - it)) for it in even[1:-1]), even[-1]]
    if not all(0 < end - start <= room for start, end in pairwise(edges)):
        edges = even
    return [(start, end - start) for start, end in pairwise(edges)]


def deck(part: Deck, paper: Paper) -> Laid:
    """Every page has the same grid, in the middle, so one page of backs lies true behind any of them."""
    room_w, room_h = paper.room
    grids = [
        (int(room_w / w + _SLACK), int(room_h / h + _SLACK), w, h, angle)
        for (w, h), angle in ((part.size, 0), (part.size[::-1], 90))
    ]
    across, down, w, h, angle = max(grids, key=lambda grid: grid[0] * grid[1])
    full = _at_least_one(across * down, part.title, paper)

    def page(title: str, note: str, faces: Sequence[Picture], turn: int) -> Plate:
        placed = [
            Placed(face, (at % across + 0.5) * w, (at // across + 0.5) * h, *part.size, turn)
            for at, face in enumerate(faces)
        ]
        return Plate(title, note, Drawing(across * w, down * h, placed, _cut_marks(w, h, across, down)))

    faces = [card.face for card in every(part.pieces)]
    sheets = ceil(len(faces) / full)
    pages = [
        page(f"{part.title}: sheet {at + 1} of {sheets}", part.note, faces[at * full :][:full], angle)
        for at in range(sheets)
    ]
    if part.back:
        note = f"Optional. Print this page on the other side of the {counted(sheets, 'sheet')} before it."
        pages.append(page(f"{part.title}: backs", note, [part.back] * full, -angle))
    return Plates(pages)


def counters(part: Counters, paper: Paper) -> Laid:
    """One with two sides has them side by side, about a fold."""
    pieces = every(part.pieces)
    w, h = part.width, part.width * pieces[0].face.h / pieces[0].face.w

    def cut(piece: Piece) -> Drawing:
        face = Placed(piece.face, w / 2, h / 2, w, h)
        if piece.reverse is None:
            return Drawing(w, h, [face])
        return Drawing(
            2 * w, h, [face, Placed(piece.reverse, 1.5 * w, h / 2, w, h)], [Line("fold", w, 0, 0, h)]
        )

    return Strips(list(_abreast([cut(piece) for piece in pieces], part.title, paper)))


def figures(part: Figures, paper: Paper) -> Laid:
    """A foot, the face twice and head to head, and another foot: it folds into a tent."""
    pieces = every(part.pieces)
    w, h, foot = part.width, part.width * pieces[0].face.h / pieces[0].face.w, FOOT * part.width
    folds = [Line("fold", 0, foot + n * h, w, 0) for n in range(3)]

    def cut(piece: Piece) -> Drawing:
        far = Placed(piece.reverse or piece.face, w / 2, foot + h / 2, w, h, 180)
        return Drawing(w, 2 * (foot + h), [far, Placed(piece.face, w / 2, foot + 1.5 * h, w, h)], folds)

    return Strips(list(_abreast([cut(piece) for piece in pieces], part.title, paper)))


def _abreast(cuts: Sequence[Drawing], title: str, paper: Paper) -> Iterator[Drawing]:
    """Rows of things of one height, which share their cutting lines."""
    room_w, room_h = paper.room
    _at_least_one(all(cut.w <= room_w and cut.h <= room_h for cut in cuts), title, paper)
    row = Drawing(0, cuts[0].h, [], [])
    for cut in cuts:
        if row.w + cut.w > room_w + _SLACK:
            yield _outlined(row)
            row = row._replace(w=0, pictures=[], lines=[])
        pictures = [it._replace(x=it.x + row.w) for it in cut.pictures]
        lines = [it._replace(x=it.x + row.w) for it in (*cut.lines, Line("cut", cut.w, 0, 0, cut.h))]
        row = Drawing(row.w + cut.w, row.h, [*row.pictures, *pictures], [*row.lines, *lines])
    yield _outlined(row)


def _outlined(row: Drawing) -> Drawing:
    edges = [Line("cut", 0, 0, 0, row.h), Line("cut", 0, 0, row.w, 0), Line("cut", 0, row.h, row.w, 0)]
    return row._replace(lines=[*row.lines, *edges])


def _cut_marks(w: float, h: float, across: int, down: int) -> list[Line]:
    """In the margins, at both ends of each line of a grid."""
    before = -MARK_GAP - MARK_LENGTH
    tops, sides = (before, down * h + MARK_GAP), (before, across * w + MARK_GAP)
    upright = [Line("mark", n * w, y, 0, MARK_LENGTH) for n in range(across + 1) for y in tops]
    return upright + [Line("mark", x, n * h, MARK_LENGTH, 0) for n in range(down + 1) for x in sides]


def _at_least_one(fit: int, title: str, paper: Paper) -> int:
    if not fit:
        raise BadOption(f"{title}: one of these is larger than a page of {paper.title}.")
    return fit
