"""The stone game's table: Kettle's cloth by the fire, her purse, and the stone just drawn."""

from math import atan2, degrees
from typing import Any, NamedTuple, cast

from fabletop.core import View, counted, who
from fabletop.games.farseer_stones import kernels
from fabletop.games.farseer_stones.kernels import BLACK, QUARRY, RED, STEP, WHITE, WIDEST
from fabletop.games.farseer_stones.notation import COLOURS, LETTERS, SEATS, piece_name
from fabletop.games.farseer_stones.rules import FREEDOM, KICK_OWN, LEVEL, OWN_SHUT_IN, RANGE, SHUT_IN, Facts
from fabletop.games.farseer_stones.rules import FarseerStones as Rules
from fabletop.kit.bits import members
from fabletop.kit.board_table import Occupant, Squares, near_seat, victory
from fabletop.kit.rays import parts_of
from fabletop.scene import (
    Badge,
    Button,
    Desk,
    Drawn,
    Group,
    Label,
    Point,
    Scene,
    Shape,
    Spot,
    Sprite,
    box,
    disc,
    line,
)

SIDE = 770
FIELD = 592
THREAD = "#5b4027"
GOLD = "#f0b45c"
DYES = ("#2f68ad", "#d2731f")
ART = {WHITE: "white-stone", RED: "red-stone", BLACK: "black-stone", QUARRY: "buck", QUARRY + 1: "fox"}
ABOUT = {
    WHITE: "The weakest stone: red and black can kick it.",
    RED: "Red kicks white, and only black can kick it.",
    BLACK: "The strongest stone: nothing can kick it.",
}
PURSE = "Each turn's stone is drawn from here at random. When it is empty, the wider range wins."
RANGES = "Ways out are the empty points round a quarry. Its range is the empty points that it is nearer to."
LAST_STONES = 8
"""With so few left, each quarry's range is shown unasked."""
SHOW, HIDE = "range", "no range"


class Places(NamedTuple):
    width: float
    height: float
    purse: Point
    tallies: tuple[Point, ...]
    hand: Point
    near: Point
    far: Point
    card: tuple[float, float]


WIDE = Places(
    1120, 770, purse=(88, 125), tallies=((88, 262), (88, 332), (88, 402)), hand=(88, 590),
    near=(1032, 570), far=(1032, 200), card=(166, 300),
)  # fmt: skip
TALL = Places(
    770, 1090, purse=(80, 1008), tallies=((225, 1012), (350, 1012), (475, 1012)), hand=(660, 1008),
    near=(195, 80), far=(575, 80), card=(366, 140),
)  # fmt: skip


def draw(view: View[Facts], desk: Desk) -> Scene:
    game, facts, near = cast(Rules, view.game), view.sight, near_seat(view, desk)
    at, board = WIDE if desk.shape == "wide" else TALL, facts.board
    cloth = Squares(game.grid, at.width / 2, at.height / 2, FIELD / game.options.size, turned=near == 1)
    left = int(board["purse"].sum()) + bool(board["hand"])
    counted_out = bool(view.outcome and view.outcome.reason in (RANGE, FREEDOM, LEVEL))
    ranged = counted_out or (
        not view.outcome and desk.draft != HIDE and (desk.draft == SHOW or left <= LAST_STONES)
    )
    ranges = [list(members(points)) for points in kernels.ranges(board)]
    ways = [kernels.freedom(board, seat) for seat in (0, 1)]
    notes = [counted(count, "way out", "ways out") if count else "shut in" for count in ways]

    elements = [
        *_cloth(cloth),
        *(_range(cloth, ranges[seat], seat) for seat in (0, 1) if ranged and ranges[seat]),
        *_trail(facts, cloth),
        *(it for seat in (0, 1) for it in _ring(cloth, int(board["quarries"][seat]), seat, ways[seat])),
        *_purse(facts, at),
        *_hand(view, at),
        _card(view, near, at.near, at.card, notes[near], len(ranges[near])),
        _card(view, 1 - near, at.far, at.card, notes[1 - near], len(ranges[1 - near])),
        *_pieces(facts, cloth, at.hand),
    ]
    buttons = [Button("Kick your own quarry", KICK_OWN)]
    if not view.outcome:
        buttons.append(Button("Show range", draft=HIDE if ranged else SHOW, pressed=ranged))
    return Scene(
        at.width,
        at.height,
        [*elements, cloth.board(lambda point: _spot(view, cloth, point))],
        _prompt(view, desk),
        buttons,
        badges=[Badge(notes[seat] if at is WIDE else "", art=ART[QUARRY + seat]) for seat in (0, 1)],
        previews=True,
    )


def _cloth(cloth: Squares) -> list[Drawn]:
    rows = [[cloth.centre(point) for point in row] for row in cloth.rows()]
    strokes = [(it[0], it[-1]) for it in (*rows, *zip(*rows, strict=True))]
    knots = "".join(f"M{x - 7:.1f} {y:.1f}l7-7 7 7-7 7z" for row in rows for x, y in row)
    return [
        Sprite("cloth", cloth.x, cloth.y, SIDE, SIDE),
        line(*strokes, stroke="#5b402738", weight=5),
        line(*strokes, stroke=THREAD, weight=2.6, dash=7),
        Shape(knots, fill=THREAD),
        *cloth.coordinates(21, THREAD, gap=14, bold=True),
    ]


def _range(cloth: Squares, points: list[int], seat: int) -> Shape:
    """Rounds for the Buck, and lozenges for the Fox."""
    r = round(0.2 * cloth.cell)
    mark = f"l{r} {-r} {r} {r} {-r} {r}z" if seat else f"a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0z"
    d = "".join(f"M{x - r:.1f} {y:.1f}{mark}" for x, y in map(cloth.centre, points))
    return Shape(d, fill=f"{DYES[seat]}99", stroke=DYES[seat], weight=2)


def _ring(cloth: Squares, point: int, seat: int, ways: int) -> list[Drawn]:
    """The eight points that would shut a quarry in, as far as the cloth has them."""
    near = [cloth.grid.step(point, files, ranks) for files in (-1, 0, 1) for ranks in (-1, 0, 1)]
    xs, ys = zip(*(cloth.centre(it) for it in near if it is not None), strict=True)
    w, h = (max(it) - min(it) + 0.9 * cloth.cell for it in (xs, ys))
    ring = box((max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2, w, h, 0.45 * cloth.cell, key=f"ring {seat}")
    dye = DYES[seat] if ways > 1 else "#c01f1f"
    ring.fill, ring.stroke, ring.weight = f"{dye}{'24' if ways > 1 else '45'}", f"{dye}aa", 2.5
    return [ring]


def _trail(facts: Facts, cloth: Squares) -> list[Drawn]:
    """A ring round each piece that the last move touched, and tracks from the point that a quarry left."""
    stepped = bool(facts.trail) and parts_of(facts.position.last)[2] == STEP
    points = [cloth.centre(point) for point in facts.trail]
    look: dict[str, Any] = {"fill": "#fff3c4b0", "stroke": "#a8641a", "weight": 3}
    marks: list[Drawn] = [disc(*it, 0.56 * cloth.cell, **look) for it in points[stepped:]]
    if not stepped:
        return marks
    (x0, y0), (x, y) = points
    angle, size = degrees(atan2(x - x0, y0 - y)), 0.8 * cloth.cell
    tracks = f"{ART[int(facts.board['cells'][facts.trail[-1]])]}-tracks"
    return [*marks, Sprite(tracks, x0, y0, size, size, angle=round(angle))]


def _pieces(facts: Facts, cloth: Squares, hand: Point) -> list[Drawn]:
    cells, things = facts.board["cells"].tolist(), list[Drawn]()
    played = facts.trail[:1] if facts.trail and parts_of(facts.position.last)[2] != STEP else ()
    for point in cloth.from_the_back(point for point in cloth.grid if cells[point]):
        if cells[point] >= QUARRY:
            piece = cloth.piece(ART[cells[point]], point, 1.16, key=ART[cells[point]])
        else:
            piece = cloth.piece(ART[cells[point]], point, 0.98)
        if point in played:
            piece.origin = hand
        elif played and point in facts.trail:
            piece.delay = 0.2 * facts.trail.index(point)
        things.append(piece)
    return things


def _purse(facts: Facts, at: Places) -> list[Drawn]:
    things: list[Drawn] = [Sprite("purse", *at.purse, 160, 160, name="The purse", about=PURSE)]
    for (colour, name), place in zip(COLOURS.items(), at.tallies, strict=True):
        left = int(facts.board["purse"][colour])
        parts: list[Drawn] = [
            box(0, 0, 118, 62, 31, fill="#d9c59a30", stroke="#d9c59a40"),
            Sprite(ART[colour], -27, 0, 58, 58),
            Label(str(left), 27, 0, 32, bold=True),
        ]
        words = f"{counted(left, f'{name} stone')} in the purse"
        things.append(
            Group(
                parts, *place, 118, 62, key=name, name=words, about=ABOUT[colour], opacity=1 if left else 0.4
            )
        )
    return things


def _hand(view: View[Facts], at: Places) -> list[Drawn]:
    colour, (x, y) = int(view.sight.board["hand"]), at.hand
    if not colour:
        return []
    key, name = f"hand {view.sight.board['purse'].sum()}", f"In hand: {piece_name(colour)}"
    return [
        disc(x, y - 14, 62, fill="url(#firelit)", stroke=GOLD, weight=3),
        Sprite(
            ART[colour],
            x,
            y - 14,
            112,
            112,
            key=key,
            origin=at.purse,
            delay=0.4,
            name=name,
            about=ABOUT[colour],
        ),
        Label("in hand", x, y + 64, 24, GOLD, italic=True),
    ]


def _card(view: View[Facts], seat: int, at: Point, size: tuple[float, float], note: str, reach: int) -> Group:
    (w, h), lit = size, seat in view.to_act
    (art_x, art_y), (x, y) = ((0, -68), (0, 62)) if h > w else ((-112, 0), (62, 0))
    parts: list[Drawn] = [
        box(0, 0, w, h, 20, fill="#0a0f15cc", stroke=GOLD if lit else f"{DYES[seat]}88", weight=3),
        Sprite(ART[QUARRY + seat], art_x, art_y, 140, 140),
        Label(who(seat), x, y - 38, 28, w=150 if h > w else 220, bold=True),
        Label(note, x, y + 2, 27, GOLD, w=150),
        Label(f"range {reach}", x, y + 38, 24, "#c5cfdb"),
    ]
    return Group(
        parts, *at, w, h, key=f"card {seat}", name=f"The {SEATS[seat]}: {note}, range {reach}", about=RANGES
    )


def _spot(view: View[Facts], cloth: Squares, point: int) -> Spot:
    cell = int(view.sight.board["cells"][point])
    if not cell:
        return cloth.spot(point)
    about = ABOUT.get(cell) or f"{who(cell - QUARRY)}'s quarry, lost if all eight points around it are shut."
    return cloth.spot(point, Occupant(piece_name(cell), LETTERS[cell], about))


def _prompt(view: View[Facts], desk: Desk) -> str:
    board = view.sight.board
    if view.outcome:
        return _verdict(view)
    mover, stone = int(board["mover"]), COLOURS[int(board["hand"])]
    if not view.moves:
        return f"{who(mover)} is to play a {stone} stone." if view.to_act else ""
    if not desk.chosen:
        kick = " or a weaker piece" if any("x" in move for move in view.moves) else ""
        return (
            f"Play the {stone} stone on an empty point{kick}, or touch your {SEATS[mover]} to step instead."
        )
    point = WIDEST.find(desk.chosen[0])
    if point == board["quarries"][mover]:
        return f"Touch a marked point to step there, giving up the {stone} stone."
    kicked = QUARRY + mover if point is None else int(board["cells"][point])
    return f"Touch a marked point to kick {piece_name(kicked)} there."


def _verdict(view: View[Facts]) -> str:
    outcome = view.outcome
    if not outcome or not outcome.winners:
        return ""
    winner, scores = outcome.winners[0], sorted(outcome.scores or (0, 0))
    how = {
        SHUT_IN: f"the {SEATS[1 - winner]} has nowhere left to run",
        OWN_SHUT_IN: f"the {SEATS[1 - winner]} was shut in by its own side",
        RANGE: f"the purse is empty, and the {SEATS[winner]} ranges wider, {scores[1]:g} to {scores[0]:g}",
        FREEDOM: f"the ranges are equal, but the {SEATS[winner]} has more ways out",
    }
    return victory(view, how)
