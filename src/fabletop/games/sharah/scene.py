"""The table of Sha'rah."""

from typing import cast

from fabletop.core import View
from fabletop.games.sharah import panels, stage
from fabletop.games.sharah.board import (
    BLACK,
    COLOURS,
    FISHER,
    GOAL,
    GREEN,
    HORSE,
    KIND,
    LETTERS,
    NAMES,
    NOBODY,
    RED,
    RING,
    SHADE,
    SHIELD,
    SIDE,
    TITLES,
    WHEEL,
)
from fabletop.games.sharah.kernels import CLAIM
from fabletop.games.sharah.lore import about_fisher, about_piece
from fabletop.games.sharah.rules import ANNIHILATION, CARRIED, FORCED, Sharah
from fabletop.games.sharah.stage import FRAME, TONES, art_of
from fabletop.kit import board_table
from fabletop.kit.board_table import GOLD, Occupant, Squares, near_seat, pass_button, victory
from fabletop.kit.compiled import NO_MOVE, Position
from fabletop.kit.from_to import PASS, TAKE
from fabletop.kit.kernels import Board
from fabletop.kit.rays import parts_of
from fabletop.scene import Badge, Desk, Drawn, Element, Scene, Sprite, disc, line

Moves = list[tuple[int, int, int]]
ENDINGS = {
    CARRIED: "the Fisher is carried to his goal",
    FORCED: "{loser} was forced to move the Fisher into the ring",
    ANNIHILATION: "not one enemy is left standing",
}


def draw(view: View[Position], desk: Desk) -> Scene:
    board, tall, near = view.sight.board, desk.shape == "tall", near_seat(view, desk)
    top = panels.HEAD + panels.GUTTER if tall else 0
    game, squares = cast(Sharah, view.game), stage.laid_out(top + FRAME / 2, near, tall)
    moves = [*map(parts_of, game.engine.codes(view.sight))] if view.moves else []
    source = NAMES.index(desk.chosen[0]) if desk.chosen else None
    offered = [it for it in moves if source in (None, it[0])]
    holding = board["holder"] == board["mover"] and not view.outcome
    attackers = game.claimants(view.sight, 1 - board["mover"]) if holding else []
    attacked = bool(attackers)
    elements: list[Element] = [
        *stage.furniture(squares, int(board["goal_rank"])),
        panels.niche(board, tall, near),
        *panels.key(board, tall, near),
        *_last_move(squares, view.sight),
        *_threats(squares, board, attackers),
        *_hints(squares, offered, source is not None, attacked),
        *_armies(squares, board),
        *_fisher(squares, board, bool(view.outcome)),
        _spots(squares, board),
    ]
    badges = [
        Badge(
            str(board["army"][side]),
            "Fisher" * int(board["holder"] == side),
            art_of(side, HORSE),
            TONES[side],
        )
        for side in (RED, GREEN)
    ]
    size = (
        (FRAME, top + FRAME + panels.LETTERING + panels.FOOT)
        if tall
        else (FRAME + panels.GUTTER + panels.COLUMN, FRAME)
    )
    prompt = _prompt(view, moves, attacked) if source is None else _guidance(board, source, offered)
    return Scene(*size, elements, prompt, pass_button(view), badges=badges, previews=True)


def _threats(squares: Squares, board: Board, attackers: list[int]) -> list[Drawn]:
    rays = [[squares.centre(it), squares.centre(board["fisher"])] for it in attackers]
    marks: list[Drawn] = [squares.outline(it, board_table.RED, weight=3, effect="pulse") for it in attackers]
    return [line(*rays, stroke="#ff4a2e", weight=5, dash=9), *marks] if attackers else []


def _prompt(view: View[Position], moves: Moves, attacked: bool) -> str:
    mover, entered = view.sight.board["mover"], {GOAL[target] for _, target, _ in moves}
    if not moves:
        return victory(view, ENDINGS)
    if "pass" in view.moves:
        return "None of your pieces can move, so you must pass."
    if mover in entered:
        return "Your turn, and a goal is one step away: touch the Fisher."
    if 1 - mover in entered:
        return "Nothing else ends the attack: you must move the Fisher onto your opponent's colour."
    if attacked:
        return "Your turn, and your Fisher is attacked: touch a marked piece to answer."
    if any(deed == CLAIM for _, _, deed in moves):
        return "Your turn: touch a piece to move, or a marked one to claim the Fisher."
    if view.sight.board["holder"] == mover:
        return (
            f"Your turn: touch a piece, or the Fisher, who must reach a bright {COLOURS[mover].lower()} goal."
        )
    return "Your turn: touch a piece to move, and aim to attack the Fisher."


def _guidance(board: Board, source: int, offered: Moves) -> str:
    if source == board["fisher"]:
        return "Touch a square for the Fisher."
    claim = ", or the Fisher to claim him" if any(deed == CLAIM for _, _, deed in offered) else ""
    return f"Touch a square for your {TITLES[KIND[board['cells'][source]]]}{claim}."


def _hints(squares: Squares, offered: Moves, begun: bool, attacked: bool) -> list[Drawn]:
    """Before a touch, the pieces that can claim the Fisher or answer for him; after it, the prey."""
    if begun:
        return [squares.outline(to, board_table.RED) for _, to, deed in offered if deed == TAKE]
    ready = {source for source, _, deed in offered if source and (attacked or deed == CLAIM)}
    return [squares.outline(it, "#59c2ff", weight=3) for it in sorted(ready)]


def _last_move(squares: Squares, position: Position) -> list[Drawn]:
    if position.last in (NO_MOVE, PASS):
        return []
    source, target, deed = parts_of(position.last)
    ends = [squares.centre(source), squares.centre(target)]
    if deed == CLAIM:
        colour = TONES[position.board["holder"]].body
        return [
            squares.outline(source),
            line(ends, stroke=GOLD, weight=10),
            line(ends, stroke=colour, weight=6),
        ]
    trail = line(ends, stroke="#ffb53d99", weight=5)
    return [trail, *squares.last_move(source, target, board_table.RED if deed == TAKE else GOLD)]


def _armies(squares: Squares, board: Board) -> list[Drawn]:
    """A Wheel turns with the colour of its square, so that its points show its ways."""
    return [
        squares.piece(
            art_of(SIDE[cell], KIND[cell]),
            square,
            1.12 if KIND[cell] == SHIELD else 1,
            tone=TONES[SIDE[cell]],
            angle=45 if KIND[cell] == WHEEL and SHADE[square] != BLACK else 0,
        )
        for square, cell in enumerate(board["cells"].tolist())
        if 0 < cell < FISHER
    ]


def _fisher(squares: Squares, board: Board, over: bool) -> list[Drawn]:
    square, tone = board["fisher"], TONES[board["holder"]]
    (x, y), cell = squares.centre(square), squares.cell
    side = (2 if over and square in RING else 1.55) * cell
    x = min(max(x, 0.4 * side), FRAME - 0.4 * side)
    things: list[Drawn] = [Sprite("held", x, y, side, side, tone, key="held", effect="pop")]
    if board["safe"]:
        things.append(disc(x, y, 0.64 * cell, stroke="#fff3c9", weight=3.5, dash=7, effect="spin"))
    return [*things, Sprite("fisher", x, y - 0.2 * cell, 1.36 * cell, 1.36 * cell, tone, key="fisher")]


def _spots(squares: Squares, board: Board) -> Element:
    cells, bare = board["cells"].tolist(), stage.bare_spots(squares, int(board["goal_rank"]))
    occupants = {cell: _occupant(board, cell) for cell in set(cells) if cell}
    return squares.board(
        lambda it: squares.spot(it, occupants[cells[it]], bare[it][0]) if cells[it] else bare[it][1]
    )


def _occupant(board: Board, cell: int) -> Occupant:
    if cell == FISHER:
        owner = "unclaimed" if board["holder"] == NOBODY else f"held by {COLOURS[board['holder']]}"
        return Occupant(f"the Fisher, {owner}", LETTERS[cell], about_fisher(board))
    name = f"{COLOURS[SIDE[cell]].lower()} {TITLES[KIND[cell]]}"
    return Occupant(name, LETTERS[cell], about_piece(board, KIND[cell]))
