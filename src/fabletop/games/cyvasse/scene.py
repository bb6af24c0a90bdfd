"""The battle as a seat sees it. The set-up is in scene_home.py."""

from dataclasses import replace

from fabletop.core import View, who
from fabletop.games.cyvasse import kernels, scene_home
from fabletop.games.cyvasse.board import (
    EAST,
    GRID,
    KINDS,
    KING,
    NAMES,
    NORTH,
    RANGED,
    TREBUCHET,
    WATER,
    distance,
)
from fabletop.games.cyvasse.field import Field, Piece, threats
from fabletop.games.cyvasse.lines import ray
from fabletop.games.cyvasse.lore import piece_lore
from fabletop.games.cyvasse.notation import PASS, Order
from fabletop.games.cyvasse.refusals import WAYS
from fabletop.games.cyvasse.rules import KING_TAKEN, LIFTING_SECONDS, Cyvasse, Table
from fabletop.games.cyvasse.stage import FADED, GOLD, RED, SQUARE, TONES, Stage
from fabletop.kit.board_table import near_seat, pass_button, victory
from fabletop.kit.compiled import NO_MOVE, Position
from fabletop.scene import (
    Badge,
    Desk,
    Drawn,
    Element,
    Label,
    Motion,
    Pose,
    Scene,
    Spot,
    Sprite,
    Zone,
    box,
    disc,
    line,
    open_choices,
)


def draw(view: View[Table], desk: Desk) -> Scene:
    game, battle = view.game, view.sight.battle
    if battle is None:
        return scene_home.draw(view, desk)
    assert isinstance(game, Cyvasse)
    stage, field = Stage(desk, near_seat(view, desk), game.options), Field.of(battle)
    source = GRID.find(desk.chosen[0]) if desk.chosen else None
    chosen = None if source is None else field.pieces[source]
    halts = [NAMES.index(it[-2:]) for it in open_choices(view, desk.chosen)] if len(desk.chosen) == 2 else []
    targets = threats(game.engine, battle, chosen) if chosen and not halts else []
    hunters = [] if view.outcome else _hunters(game, battle, field)
    elements: list[Element] = [
        *stage.frame(),
        *stage.ladder(chosen),
        *(stage.tile(field, square, slides=True) for square in GRID),
        *_last_move(stage, battle),
        *(_danger(stage, field) if hunters else ()),
        *(_range(stage, field, battle, chosen) if chosen else ()),
        *(() if source is None else [stage.spotlight(source)]),
        *_fallen(stage, field, 0),
        *_fallen(stage, field, 1),
        *_armies(stage, field),
        *_last_shot(stage, field, battle),
    ]
    if chosen:
        elements += [stage.piece(chosen, stage.point(it), opacity=0.55) for it in halts if it != source]
        elements += [Sprite("sights", *stage.point(it), SQUARE, SQUARE, effect="pop") for it in targets]
    elements.append(stage.board(GRID, lambda square: _spot(stage, field, square, square in halts)))
    if view.sight.lifting:
        elements += _lifting(stage, view.seat is None)
    standing = [sum(piece.side == side for piece in field.pieces.values()) for side in (0, 1)]
    return Scene(
        stage.width,
        stage.height,
        elements,
        _guidance(chosen, bool(halts), bool(targets)) if chosen else _prompt(view, field, hunters),
        buttons=pass_button(view),
        badges=[Badge(note=f"{standing[side]} standing", art="king", tone=TONES[side]) for side in (0, 1)],
        previews=True,
    )


def _prompt(view: View[Table], field: Field, hunters: list[Piece]) -> str:
    if view.sight.lifting:
        return "The screen is lifted."
    if not view.moves:
        return victory(view, {KING_TAKEN: "{loser}'s King has fallen"})
    if PASS in view.moves:
        return "None of your pieces can move or shoot, so you must pass."
    if hunters:
        return f"Your turn, and the enemy {hunters[0].title} is attacking your King: touch a piece to answer."
    truce = ", but spare the King this turn" if field.truce else ""
    return f"Your turn: touch a piece to move or attack with{truce}."


def _guidance(chosen: Piece, halting: bool, armed: bool) -> str:
    if halting:
        return f"Touch the square from which your {chosen.title} storms the fortress: it will halt there."
    attack = f", or a marked enemy to {'shoot' if chosen.kind in RANGED else 'attack'}"
    return f"Touch a square for your {chosen.title}{attack if armed else ''}."


def _hunters(game: Cyvasse, battle: Position, field: Field) -> list[Piece]:
    """The enemies that attack the mover's King."""
    king = field.square(Piece(field.mover, KING))
    enemies = [piece for piece in field.pieces.values() if piece.side != field.mover]
    return [piece for piece in enemies if king in threats(game.engine, battle, piece)]


def _spot(stage: Stage, field: Field, square: int, halting: bool) -> Spot:
    piece, note = field.pieces.get(square), ""
    if piece and piece.kind == TREBUCHET:
        note += f", facing {WAYS[field.facing[piece.side]]}"
    if piece and field.is_stuck(piece):
        note += ", stuck for a turn"
    choice = f"halt {NAMES[square]}" if halting else NAMES[square]
    return stage.spot(field, square, note, choice=choice, mark="none" if piece and not halting else "dot")


def _armies(stage: Stage, field: Field) -> list[Drawn]:
    things: list[Drawn] = []
    for square, piece in field.pieces.items():
        x, y = stage.point(square)
        things.append(stage.standing(piece, square))
        if field.is_stuck(piece):
            things.append(Sprite("wash", x, y + 25, SQUARE, SQUARE / 2, key=f"wash {piece.side}", delay=0.25))
    for square, (side, kind) in field.pieces.items():
        if kind == TREBUCHET:
            (x, y), way, turn = stage.point(square), field.facing[side], -1 if stage.near else 1
            at = x + 44 * turn * EAST[way], y - 44 * turn * NORTH[way]
            things.append(
                Sprite("facing", *at, 32, 32, angle=45 * way + 180 * stage.near, key=f"facing {side}")
            )
    return things


def _fallen(stage: Stage, field: Field, side: int) -> list[Element]:
    """A side's lost pieces, in the tray at its taker's end."""
    tray = stage.tray(far=side == stage.near)
    lost = [it for it in (Piece(side, kind) for kind in reversed(KINDS)) if field.square(it) is None]
    pieces = []
    for index, piece in enumerate(lost):
        across = (tray.x - 252 + 70 * index, tray.y + 3)
        down = (tray.x + 62 * (index % 2 - 0.5), tray.y - 122 + 72 * (index // 2))
        look = {"name": piece.title, "about": piece_lore(piece.kind, stage.options), "delay": 0.3}
        look["key"] = f"piece {piece.letter}"
        pieces.append(
            stage.piece(piece, across if stage.tall else down, scale=0.76 if stage.tall else 0.64, **look)
        )
    at = (tray.x - 362, tray.y, 27) if stage.tall else (tray.x, tray.y - 186, 21)
    return [tray, Label("Taken", *at, FADED, italic=True), Zone(f"Lost by {who(side)}", pieces)]


def _last_order(battle: Position) -> Order | None:
    return None if battle.last in (NO_MOVE, kernels.PASS) else Order.of(battle.last)


def _last_move(stage: Stage, battle: Position) -> list[Drawn]:
    order = _last_order(battle)
    if order is None:
        return []
    colour = GOLD if order.action == kernels.MARCH else RED
    squares = {order.source: GOLD, order.halt: GOLD, order.target: colour}
    return [stage.outline(square, it, f"{it}4d") for square, it in squares.items()]


def _last_shot(stage: Stage, field: Field, battle: Position) -> list[Drawn]:
    """The line of a shot and where it struck, or the blow that ruined a fortress."""
    order = _last_order(battle)
    if order is None or order.action == kernels.MARCH:
        return []
    (x0, y0), (x, y) = stage.point(order.source), stage.point(order.target)
    key, spared = f"{battle.seen[-1]:x}", field.pieces.get(order.target)
    if spared and spared.side != field.mover:
        return []
    place = (x + 28, y + 26, 48, 48) if spared else (x, y, 74, 74)
    blast = Sprite("blast", *place, key=f"blast {key}", effect="pop", delay=0.3)
    if order.action != kernels.SHOT:
        return [blast]
    start = 0.4 / distance(order.source, order.target)
    trail = line([(x0 + (x - x0) * start, y0 + (y - y0) * start), (x, y)], stroke="#ffe9b0", weight=4, dash=9)
    stone = disc(
        *place[:2], 9, fill="#3d3640", stroke="#ffe9b0", weight=2, key=f"stone {key}", origin=(x0, y0)
    )
    return [trail, blast, stone]


def _danger(stage: Stage, field: Field) -> list[Drawn]:
    king = field.square(Piece(field.mover, KING))
    return [] if king is None else [stage.outline(king, RED, "#ff2a1088", effect="pulse", key="danger")]


def _range(stage: Stage, field: Field, battle: Position, piece: Piece) -> list[Drawn]:
    """Where a ranged piece's shots can fall."""
    source = field.square(piece)
    if piece.kind not in RANGED or source is None or field.tiles[source] == WATER:
        return []
    squares = ray(source, field.facing[piece.side]) if piece.kind == TREBUCHET else GRID
    reach = stage.options.reach(piece.kind)
    return [
        box(
            *stage.point(it),
            SQUARE - 12,
            SQUARE - 12,
            4,
            stroke="#ffe3b8",
            weight=2,
            dash=7,
        )
        for it in squares
        if 0 < distance(source, it) <= reach and not kernels.is_screened(battle.board, source, it)
    ]


def _lifting(stage: Stage, both: bool) -> list[Drawn]:
    """The screen trembles, then rises out of sight."""
    screens = [stage.screen(), stage.screen(far=False)] if both else [stage.screen()]
    rises = ((0, 0, 1), (6, -0.6, 1), (16, 0.6, 1), (70, 0, 1), (170, 0, 1), (300, 0, 0.8), (440, 0, 0))
    lifted: list[Drawn] = []
    for screen in screens:
        poses = tuple(Pose(screen.x, screen.y - up, tilt, 1 + up / 4000, seen) for up, tilt, seen in rises)
        lifted.append(replace(screen, y=poses[-1].y, opacity=0, motion=Motion(poses, LIFTING_SECONDS - 0.6)))
    return lifted
