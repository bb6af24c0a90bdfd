"""The stone game's table: Kettle's cloth by the fire, and the pieces on it."""

from math import atan2, degrees
from typing import Any, cast

from fabletop.core import View, counted, who
from fabletop.games.farseer_stones import kernels
from fabletop.games.farseer_stones.kernels import QUARRY, STEP, WIDEST
from fabletop.games.farseer_stones.notation import COLOURS, LETTERS, SEATS, piece_name
from fabletop.games.farseer_stones.panels import ABOUT, ART, DYES, TALL, WIDE, in_hand, purse, quarry_card
from fabletop.games.farseer_stones.rules import FREEDOM, KICK_OWN, LEVEL, OWN_SHUT_IN, RANGE, SHUT_IN, Facts
from fabletop.games.farseer_stones.rules import FarseerStones as Rules
from fabletop.kit.bits import members
from fabletop.kit.board_table import Occupant, Squares, near_seat, victory
from fabletop.kit.rays import parts_of
from fabletop.scene import Badge, Button, Desk, Drawn, Point, Scene, Shape, Spot, Sprite, box, disc, line

SIDE = 770
FIELD = 592
THREAD = "#5b4027"
LAST_STONES = 8
"""With so few left, each quarry's range is shown unasked."""
SHOW, HIDE = "range", "no range"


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
        *purse(facts, at),
        *in_hand(view, at),
        quarry_card(view, near, at.near, at.card, notes[near], len(ranges[near])),
        quarry_card(view, 1 - near, at.far, at.card, notes[1 - near], len(ranges[1 - near])),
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
