"""The three tiers as a seat sees them: veiled, then as the orders are played out, then in battle."""

from dataclasses import replace
from itertools import chain
from math import atan2, degrees, dist
from typing import cast

from fabletop.core import View, counted, listed, who
from fabletop.games.dominion.field import LETTERS, NAMES, SIDES, TIER_NAMES, TITLES, Field, side_of, turned
from fabletop.games.dominion.kernels import (
    AREA,
    ARMY_BROKEN,
    CAPTURE,
    CENTRE,
    CENTRE_HELD,
    CLOSED,
    SQUARES,
    TIERS,
)
from fabletop.games.dominion.options import DominionOptions
from fabletop.games.dominion.panels import EMBLEMS, panels
from fabletop.games.dominion.rules import REASONS, SPEND, Dominion, Table
from fabletop.games.dominion.stage import INKS, TONES, Stage
from fabletop.kit.board_table import RED, Occupant, near_seat, victory
from fabletop.kit.compiled import NO_MOVE, Position
from fabletop.kit.rays import EMPTY, parts_of
from fabletop.scene import (
    Badge,
    Board,
    Button,
    Desk,
    Drawn,
    Element,
    Group,
    Label,
    Motion,
    Pose,
    Scene,
    Shape,
    Spot,
    Sprite,
    box,
    disc,
    line,
)

VIOLET = "#f0b4ff"
ENDINGS = {
    REASONS[CENTRE_HELD]: "{loser} could not break the hold on the centres",
    REASONS[ARMY_BROKEN]: "{loser}'s army is broken",
    REASONS[CLOSED]: "the last turn is played, and {loser} has fewer pieces",
}


def draw(view: View[Table], desk: Desk) -> Scene:
    game, (plans, sealed, battle) = cast(Dominion, view.game), view.sight
    options, stage = game.options, Stage(desk.shape == "tall", near_seat(view, desk))
    opening = Field(extras=(options.extra_moves,) * 2).marched(chain(*filter(None, plans)))
    field = Field.of(battle) if battle else opening
    source = NAMES.index(desk.chosen[-1]) if desk.chosen and desk.chosen[-1] != SPEND else None
    turncoats = turned(battle) if battle else []
    elements: list[Element] = [
        *stage.furniture(),
        *panels(view, stage, field, options),
        *(_holds(stage, field, options) if battle else ()),
        *(_last_move(stage, battle) if battle else ()),
        *(_arrow(stage, code, side) for side, plan in enumerate(plans) for code in plan or ()),
        *(() if source is None else _column(stage, source)),
        *(_turnings(game, stage, battle, source) if battle and desk.chosen[:1] != (SPEND,) else ()),
        *_armies(stage, field, turncoats),
        *(() if battle else _numbers(stage, view.sight)),
        *(_veil(stage, side, tier) for side in (0, 1) for tier in range(TIERS) if plans[side] is None),
        *(_board(stage, field, options, view.sight, tier) for tier in reversed(range(TIERS))),
    ]
    spend = Button(
        f"Use an extra move ({field.extras[field.mover]} left)", SPEND, art="gem", tone=TONES[field.mover]
    )
    return Scene(
        stage.width,
        stage.height,
        elements,
        _prompt(view, desk, field, options),
        buttons=[spend] if any(move.endswith("+") for move in view.moves) else [],
        badges=[_badge(view.sight, field, side) for side in (0, 1)],
        previews=True,
        private=view.seat is not None and not all(sealed),
    )


def _prompt(view: View[Table], desk: Desk, field: Field, options: DominionOptions) -> str:
    plans, sealed, battle = view.sight
    if not battle and all(sealed):
        done = len(plans[0] or ())
        return (
            f"The armies advance: order {done} of {options.opening_moves}." if done else "The veil is lifted."
        )
    if not view.moves or view.seat is None:
        waiting = listed(map(who, view.to_act))
        return (
            victory(view, ENDINGS)
            if battle or view.outcome
            else f"Waiting for {waiting} to give secret orders."
        )
    if desk.chosen == (SPEND,):
        return "Touch a piece to move: you will spend an extra move, and move again."
    if desk.chosen:
        title = TITLES[field.cells[NAMES.index(desk.chosen[-1])]]
        return f"Touch a marked square, on any tier, for your {title}."
    if not battle:
        number = len(plans[view.seat] or ()) + 1
        return (
            f"Your secret order {number} of {options.opening_moves}: touch a piece to move within your half."
        )
    held = field.tiers_held(1 - view.seat, options)
    if len(held) >= options.centre_tiers:
        tiers = listed((TIER_NAMES[it] for it in held), "or")
        return f"Your turn: break the enemy's hold on the {tiers} centre, or lose."
    aim = "but capture and turn nothing yet" if field.in_truce(options) else f"and aim for {options.goal}"
    return f"{'Move again' if field.midturn else 'Your turn'}: touch a piece, {aim}."


def _badge(sight: Table, field: Field, side: int) -> Badge:
    opening = "sealed" if sight.sealed[side] else "planning"
    note = counted(field.pieces(side), "piece") if sight.battle else opening
    return Badge(note=note, art=EMBLEMS[side], tone=TONES[side])


def _armies(stage: Stage, field: Field, turncoats: list[int]) -> list[Drawn]:
    standing = stage.from_the_back(it for it in range(SQUARES) if field.cells[it])
    return [
        _somersault(stage.piece(field.cells[square], square))
        if square in turncoats
        else stage.piece(field.cells[square], square, slides=True)
        for square in standing
    ]


def _somersault(piece: Sprite) -> Sprite:
    """A turned piece leaps, and comes down in its new colours."""
    leap = ((0, 0, 0.6), (22, 120, 1), (26, 240, 1.2), (0, 360, 1))
    poses = tuple(Pose(piece.x, piece.y - up, angle, scale) for up, angle, scale in leap)
    return replace(piece, motion=Motion(poses, 0.6, delay=0.25))


def _holds(stage: Stage, field: Field, options: DominionOptions) -> list[Drawn]:
    """A held centre is lit in its holder's colour, and throbs if it would win."""
    lights: list[Drawn] = []
    for side, ink in enumerate(INKS):
        held = field.tiers_held(side, options)
        for tier in (stage.boards[it] for it in held):
            light = box(
                tier.x,
                tier.y,
                2 * stage.cell + 6,
                2 * stage.depth + 6,
                6,
                fill=f"{ink}55",
                stroke=ink,
                weight=5,
            )
            lights.append(replace(light, effect="pulse") if len(held) >= options.centre_tiers else light)
    return lights


def _last_move(stage: Stage, battle: Position) -> list[Drawn]:
    if battle.last == NO_MOVE:
        return []
    source, target, kind = parts_of(battle.last)
    ink = INKS[side_of(battle.board["cells"][target])]
    return [
        stage.outline(source, ink, dash=6),
        stage.outline(target, RED if kind == CAPTURE else ink),
        *(_whirl(stage, square) for square in turned(battle)),
    ]


def _whirl(stage: Stage, square: int) -> Sprite:
    return Sprite("whirl", *stage.centre(square), stage.cell, stage.depth, effect="pop")


def _turnings(game: Dominion, stage: Stage, battle: Position, source: int | None) -> list[Drawn]:
    """The enemies that the chosen piece could turn, and whence: a vertical line is easy to miss."""
    marks: list[Drawn] = []
    for code in game.engine.codes(battle):
        start, target, _ = parts_of(code)
        for square in turned(game.engine.play(battle, code)) if start == source else ():
            link = line([stage.centre(target), stage.centre(square)], stroke=VIOLET, weight=3, dash=6)
            marks += [link, stage.outline(target, VIOLET), _whirl(stage, square)]
    return marks


def _column(stage: Stage, source: int) -> list[Drawn]:
    """The squares above and below the chosen piece, on a thread of light."""
    column = range(source % AREA, SQUARES, AREA)
    thread = line([stage.centre(it) for it in column], stroke="#ffffffb0", weight=2.5, dash=7)
    return [thread, *(stage.outline(it, "#ffffff", weight=1.5) for it in column)]


def _arrow(stage: Stage, code: int, side: int) -> Shape:
    (x0, y0), (x, y) = map(stage.centre, parts_of(code)[:2])
    tip = round(dist((x0, y0), (x, y)) - 0.3 * stage.depth)
    d = f"M0 -2L{tip - 13} -5v-6L{tip} 0l-13 11v-6L0 2z"
    angle = round(degrees(atan2(y - y0, x - x0)), 1)
    return Shape(d, x0, y0, fill=INKS[side], stroke=TONES[side].edge, angle=angle, opacity=0.8)


def _numbers(stage: Stage, sight: Table) -> list[Drawn]:
    """Each order's number, on the square where it ends."""
    tags: list[Drawn] = []
    for side, plan in enumerate(sight.plans):
        ends = {parts_of(code)[1]: number for number, code in enumerate(plan or (), 1)}
        for square, number in ends.items():
            (x, y), tone = stage.centre(square), TONES[side]
            parts: list[Drawn] = [
                disc(0, 0, 0.62 * stage.text, fill=INKS[side], stroke=tone.edge),
                Label(str(number), 0, 0, stage.text, tone.edge, bold=True),
            ]
            at = x + 0.34 * stage.cell, y + 0.27 * stage.depth
            tags.append(Group(parts, *at, key=f"order {side} {number}", effect="pop"))
    return tags


def _veil(stage: Stage, side: int, index: int) -> Sprite:
    tier, way = stage.boards[index], 1 if side == stage.near else -1
    x, y = tier.x, tier.y + way * tier.height / 4
    size = tier.width + 6, tier.height / 2 + 4
    return Sprite(
        "veil", x, y, *size, angle=90 + 90 * way, key=f"veil {side} {index}", exit=(x, y + way * 90)
    )


def _board(stage: Stage, field: Field, options: DominionOptions, sight: Table, index: int) -> Board:
    tier = stage.boards[index]

    def spot(square: int) -> Spot:
        piece, occupant = field.cells[index * AREA + square], None
        if piece != EMPTY:
            seen = "" if sight.plans[side_of(piece)] is not None else ", as it began"
            name = f"{SIDES[side_of(piece)]} {TITLES[piece]}{seen}"
            occupant = Occupant(name, LETTERS[piece], _lore(piece, options))
        if square in CENTRE and not occupant:
            about = f"A centre square. Begin a turn with {options.goal} to win."
            return tier.spot(square, note="centre", about=about)
        return tier.spot(square, occupant, "centre" * (square in CENTRE))

    board = tier.board(spot)
    return replace(board, ranks=[f"{tier.prefix}{rank}" for rank in board.ranks])


def _lore(piece: int, options: DominionOptions) -> str:
    runs = f"A Beast runs up to {counted(options.beast_reach, 'square')} in any of eight directions"
    moves = runs if TITLES[piece] == "Beast" else "A Soldier takes one step along a rank or file"
    return f"{moves}, and captures by landing. It may instead go one tier up or down, to an empty square."
