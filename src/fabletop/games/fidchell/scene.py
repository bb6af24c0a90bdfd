"""A slate board bound in knotwork, with a slab for each side's captives."""

from typing import NamedTuple, cast

from fabletop.core import View, counted, listed, who
from fabletop.games.fidchell import kernels
from fabletop.games.fidchell.kernels import ATTACKER, ATTACKERS, GUARD, KING
from fabletop.games.fidchell.notation import LETTERS, TITLES
from fabletop.games.fidchell.options import FidchellOptions
from fabletop.games.fidchell.rules import REASONS, Fidchell, fallen
from fabletop.kit.board_table import GOLD, RED, Occupant, Squares, near_seat, victory
from fabletop.kit.compiled import NO_MOVE, Position
from fabletop.kit.rays import parts_of, read_rows
from fabletop.scene import Badge, Desk, Drawn, Element, Label, Scene, Spot, Sprite, Tone, Zone, box, line

TONES = {
    ATTACKER: Tone("#d65f33", "#2a0d06", "#f2b27a"),
    GUARD: Tone("#eee8d5", "#22303a", "#3f9f8a"),
    KING: Tone("#f3c64f", "#3a2405", "#1f7d5c"),
}
CHALK = "#c9d6d6"
BRONZE = "#b8934f"
SLIDES = "slides any distance along a rank or file"
BAND = 40
"""The width of the knotwork."""
ENDINGS = {
    REASONS[kernels.CAPTURED]: "the ring is closed, and the king is taken",
    REASONS[kernels.ESCAPED]: "the king has broken out, and is free",
    REASONS[kernels.STUCK]: "the other side has no move left",
}


class Layout(NamedTuple):
    tall: bool
    width: float
    height: float
    side: float
    """Of the squares together."""
    rim: float
    """The bare slate round them, which carries the coordinates."""
    text: float


WIDE = Layout(False, 1130, 780, 649, 23, 16)
TALL = Layout(True, 780, 1160, 776, 26, 20)


def draw(view: View[Position], desk: Desk) -> Scene:
    game, position = cast(Fidchell, view.game), view.sight
    options, layout = game.options, TALL if desk.shape == "tall" else WIDE
    squares = Squares(options.grid, layout.width / 2, layout.height / 2, layout.side / options.size)
    cells: list[int] = position.board["cells"].tolist()
    roads = [] if view.outcome else game.roads(position)
    near = near_seat(view, desk)
    standing = squares.from_the_back(it for it in options.grid if cells[it] in TITLES)
    elements: list[Element] = [
        *_frame(squares, layout),
        *_floor(squares, options),
        *_coordinates(squares, layout, options),
        *_marks(squares, position, roads),
        *_slab(view, layout, cells, near, far=False),
        *_slab(view, layout, cells, 1 - near, far=True),
        *(_piece(squares, square, cells[square]) for square in standing),
        squares.board(lambda square: _spot(squares, square, cells[square], options)),
    ]
    badges = [
        Badge(note=counted(cells.count(ATTACKER), "attacker"), art="attacker", tone=TONES[ATTACKER]),
        Badge(note=counted(cells.count(GUARD), "guard"), art="king", tone=TONES[KING]),
    ]
    return Scene(layout.width, layout.height, elements, _prompt(view, options, roads), badges=badges)


def _prompt(view: View[Position], options: FidchellOptions, roads: list[int]) -> str:
    if not view.moves:
        return victory(view, ENDINGS)
    ends = listed(map(options.grid.name, roads), "or")
    if view.seat == ATTACKERS:
        aim = f"stop the king reaching {ends}" if roads else "hem in the king"
    else:
        aim = f"take the king to {ends} and win" if roads else f"bring the king to {options.goal}"
    return f"Your turn: touch a piece and then a square, to {aim}."


def _frame(squares: Squares, layout: Layout) -> list[Drawn]:
    """On a phone the squares take the whole width, so there is knotwork only above and below."""
    x, y, slate = squares.x, squares.y, layout.side + 2 * layout.rim
    out, whole, across = (slate + BAND) / 2, slate + 2 * BAND, min(slate, layout.width)
    things: list[Drawn] = [
        box(x, y, min(whole, layout.width), whole, 8, fill="#11181d", stroke=BRONZE, weight=3),
        Sprite("slate", x, y, across, slate),
        box(x, y, across, slate, stroke=BRONZE, weight=2),
    ]
    length, reach = (across - 2 * BAND, (across - BAND) / 2) if layout.tall else (slate, out)
    for sign in (-1, 1):
        things.append(Sprite("plait", x, y + sign * out, length, BAND))
        if not layout.tall:
            things.append(Sprite("plait", x + sign * out, y, length, BAND, angle=90))
        things += [Sprite("boss", x + end * reach, y + sign * out, BAND, BAND) for end in (-1, 1)]
    return things


def _coordinates(squares: Squares, layout: Layout, options: FidchellOptions) -> list[Label]:
    if not layout.tall:
        return squares.coordinates(layout.text, CHALK, layout.rim / 2)
    firsts = (row[0] for row in squares.rows() if row[0] not in options.thrones)
    numbers = [squares.number_within(it, layout.text, f"{CHALK}b0") for it in firsts]
    return [*squares.letters(layout.text, CHALK, layout.rim / 2 - 2), *numbers]


def _floor(squares: Squares, options: FidchellOptions) -> list[Drawn]:
    grid, cell, (centre, *corners) = options.grid, squares.cell, options.thrones
    start = read_rows(options.start.split()[0], grid, LETTERS, top_first=False)
    camps = [it for it in grid if start[it] in (ATTACKER, GUARD)]
    edge = [it for it in grid if {0, options.size - 1} & set(grid.place(it))]
    things: list[Drawn] = [
        squares.chequer("#ffffff0b"),
        squares.patch(camps, "#0a101538", 0.1 * cell, stroke="#c9d6d624"),
        *([] if corners else [squares.patch(edge, "#e3b56030")]),
        squares.lattice("#0c1318", weight=3),
        squares.lattice("#a9bdc266", weight=1),
        Sprite("throne", *squares.centre(centre), cell, cell),
    ]
    for corner in corners:
        x, y = squares.centre(corner)
        angle = (0, 90, 270, 180)[(x > squares.x) + 2 * (y > squares.y)]
        things.append(Sprite("corner", x, y, cell, cell, angle=angle))
    return things


def _marks(squares: Squares, position: Position, roads: list[int]) -> list[Drawn]:
    king, marks = int(position.board["king"]), list[Drawn]()
    if position.last != NO_MOVE:
        marks += squares.last_move(*parts_of(position.last)[:2], "#7fe0c4")
    for goal in roads:
        marks.append(line([squares.centre(king), squares.centre(goal)], stroke=GOLD, weight=4, dash=10))
        marks.append(squares.outline(goal, effect="pulse"))
    if position.board["ending"] == kernels.ESCAPED:
        marks.append(squares.outline(king, effect="glow"))
    if position.board["ending"] == kernels.CAPTURED:
        marks.append(squares.outline(king, RED))
        marks.append(squares.piece("crown", king, slides=False, effect="pop", delay=0.3))
    return [*marks, *squares.captures(it for it in fallen(position) if it != king)]


def _piece(squares: Squares, square: int, piece: int) -> Sprite:
    size, lift = (1.24, 0.14) if piece == KING else (1.06, 0.05)
    return squares.piece(TITLES[piece], square, size, lift, tone=TONES[piece])


def _spot(squares: Squares, square: int, cell: int, options: FidchellOptions) -> Spot:
    if cell in TITLES:
        note = "on a throne" if cell == KING and square in options.thrones else ""
        return squares.spot(square, Occupant(TITLES[cell], LETTERS[cell], _lore(cell, options)), note)
    if cell == kernels.THRONE:
        about = "Only the king enters or crosses a throne. While empty, it helps either side to capture."
        goal = "The king wins by reaching this corner. " * (square != options.thrones[0])
        return squares.spot(square, note="a throne", glyph="+", about=goal + about)
    if not options.corners and {0, options.size - 1} & set(options.grid.place(square)):
        return squares.spot(square, about="The king wins by reaching any square of the edge.")
    return squares.spot(square)


def _lore(piece: int, options: FidchellOptions) -> str:
    if piece == KING:
        return f"The king {SLIDES}, and wins on reaching {options.goal}. He falls when shut in all round."
    return f"The {TITLES[piece]} {SLIDES}. He falls when the enemy closes in on two opposite sides of him."


def _slab(view: View[Position], layout: Layout, cells: list[int], side: int, far: bool) -> list[Element]:
    """A side's standing stone: who they are, what they want, and whom they have taken."""
    options = cast(Fidchell, view.game).options
    emblem, prey = (ATTACKER, GUARD) if side == ATTACKERS else (KING, ATTACKER)
    aim = "Capture the king" if side == ATTACKERS else f"Reach {options.goal}"
    lost, sign = options.start.count(LETTERS[prey]) - cells.count(prey), -1 if far else 1
    edge = {"stroke": GOLD if side in view.to_act else "#56656d", "weight": 3}
    if layout.tall:
        x, y = layout.width / 2, layout.height / 2 + sign * 520
        places = [(x - 62 + 37 * (it % 12), y + (50 * (it // 12) - 25) * (lost > 12)) for it in range(lost)]
        things: list[Element] = [
            Sprite("lintel", x, y, 770, 116),
            box(x, y, 770, 116, 14, **edge),
            Sprite(TITLES[emblem], x - 330, y, 96, 96, TONES[emblem]),
            Label(who(side), x - 276, y - 18, 32, w=185, align="start", bold=True),
            Label(aim, x - 276, y + 22, 23, CHALK, w=185, align="start", italic=True),
        ]
    else:
        x, y = layout.width / 2 - sign * 480, layout.height / 2
        places = [(x + 7 + 41 * (it % 3 - 1), y - 55 + 46 * (it // 3)) for it in range(lost)]
        things = [
            Sprite("pillar", x, y, 164, 660),
            Sprite(TITLES[emblem], x, y - 222, 120, 120, TONES[emblem]),
            Label(who(side), x, y - 140, 24, w=136, bold=True),
            Label(aim, x, y - 113, 16, CHALK, w=136, italic=True),
            line([(x - 56, y - 94), (x + 56, y - 94)], **edge),
        ]
    title, about = TITLES[prey], f"A captured {TITLES[prey]}, out of the game for good."
    captives = [
        Sprite(title, *place, 52, 52, TONES[prey], slides=True, delay=0.3, name=title, about=about)
        for place in places
    ]
    return [*things, Zone(f"Captured by {who(side)}", captives)]
