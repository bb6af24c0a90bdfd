"""Why a battle move is not legal. The kernels decide; this only finds the words."""

from collections.abc import Sequence

from fabletop.core import Move, counted, listed, quoted
from fabletop.games.cyvasse import kernels
from fabletop.games.cyvasse.board import (
    CAVALRY,
    DRAGON,
    FOREST,
    KING,
    MOUNTAIN,
    NAMES,
    NOWHERE,
    RANGED,
    SPEARMAN,
    TREBUCHET,
    WATER,
    distance,
    may_take,
)
from fabletop.games.cyvasse.field import Field, Piece
from fabletop.games.cyvasse.lines import HEADING, flight
from fabletop.games.cyvasse.notation import PASS, Order
from fabletop.games.cyvasse.options import CyvasseOptions

WAYS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


def refusal(field: Field, options: CyvasseOptions, move: Move, legal: Sequence[Move]) -> str:
    if move.lower() == PASS:
        return "You may pass only when none of your pieces can move or shoot."
    order = Order.read(move)
    if order is None:
        return f"{quoted(move)} is not a move. Write c3-c4 to move, c3xc4 to take, or c3*c5 to shoot."
    piece, other = field.pieces.get(order.source), field.pieces.get(order.target)
    if piece is None or piece.side != field.mover:
        return f"You have no piece on {NAMES[order.source]}."
    if field.is_stuck(piece):
        return f"Your {piece.title} has just entered water, and must wait out this turn."
    if order.source == order.target:
        return f"Your {piece.title} must end its move on another square."
    meant = [
        it for it in map(Order.read, legal) if it and (it.source, it.target) == (order.source, order.target)
    ]
    if meant:
        return f"{_manner(meant[0], piece)}: write {listed(map(str, meant), 'or')}."
    if other is None:
        nothing = f"There is no enemy on {NAMES[order.target]}."
        return _out_of_reach(field, options, piece, order) if order.action == kernels.MARCH else nothing
    if other.side == piece.side:
        return f"Your own {other.title} stands on {NAMES[order.target]}."
    if protection := _protection(field, options, piece, other, order.target):
        return protection
    return (_no_shot if piece.kind in RANGED else _out_of_reach)(field, options, piece, order)


def _manner(order: Order, piece: Piece) -> str:
    if order.action == kernels.MARCH:
        return f"There is no enemy on {NAMES[order.target]}"
    if order.action == kernels.SHOT:
        return f"The {piece.title} takes only by shooting"
    if order.halt != order.source:
        return "The attacker of a fortress halts on the last square of its path"
    return f"The {piece.title} attacks by moving onto its enemy"


def _protection(field: Field, options: CyvasseOptions, piece: Piece, other: Piece, target: int) -> str | None:
    if other.kind == KING and field.truce:
        turns = "turn" if options.truce == 1 else f"{options.truce} turns"
        return f"No King may be attacked on the game's first {turns}."
    if other.kind == SPEARMAN and piece.kind in CAVALRY:
        return "No horse can take the Spearman."
    if not may_take(piece.kind, other.kind, options.ranks_above):
        return (
            f"The {other.title} (rank {other.kind}) is too strong for your {piece.title} (rank {piece.kind})."
        )
    if piece.kind == DRAGON and field.tiles[target] == FOREST:
        return "The Dragon cannot attack a piece in a forest."
    return None


def _no_shot(field: Field, options: CyvasseOptions, piece: Piece, order: Order) -> str:
    facing, reach = field.facing[piece.side], options.reach(piece.kind)
    if field.tiles[order.source] == WATER:
        return f"The {piece.title} cannot shoot from water."
    if piece.kind == TREBUCHET and HEADING[order.source, order.target] != facing:
        return f"The Trebuchet shoots only the way that it faces, which is {WAYS[facing]}."
    if distance(order.source, order.target) > reach:
        return f"The {piece.title} shoots no farther than {counted(reach, 'square')}."
    return "A mountain blocks the shot."


def _out_of_reach(field: Field, options: CyvasseOptions, piece: Piece, order: Order) -> str:
    if piece.kind == DRAGON:
        rival = field.square(Piece(1 - piece.side, DRAGON))
        straight = HEADING[order.source, order.target] != NOWHERE
        if straight and rival in flight(order.source, order.target, 0):
            return "The other Dragon blocks the way."
        return "The Dragon flies in a straight line: along a rank, a file or a diagonal."
    if field.tiles[order.target] == MOUNTAIN:
        return "Only a Dragon can enter a mountain."
    steps = 1 if piece.kind in RANGED else options.reach(piece.kind)
    if distance(order.source, order.target) > steps:
        return f"The {piece.title} moves no more than {counted(steps, 'square')}."
    return (
        f"The {piece.title} has no way through to {NAMES[order.target]}: pieces and mountains block it, "
        "water stops it, and a forest costs it a step."
    )
