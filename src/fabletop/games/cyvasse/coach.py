"""Why a touch makes no move, and what is good about one that does."""

from collections.abc import Iterator
from typing import cast

from fabletop.core import Move, View, counted
from fabletop.games.cyvasse import home, kernels
from fabletop.games.cyvasse.board import DRAGON, FOREST, FORTRESS, KING, NAMES, distance
from fabletop.games.cyvasse.field import Field, Piece
from fabletop.games.cyvasse.home import CELLS, Home, name_of, title_of, word_for
from fabletop.games.cyvasse.notation import Order
from fabletop.games.cyvasse.rules import Cyvasse, Table
from fabletop.kit.advice import NOT_YOURS, refused, sentence, stray_touch
from fabletop.kit.compiled import ONGOING, Engine, Position
from fabletop.kit.tactics import tactics


def why_not(view: View[Table], choices: tuple[str, ...]) -> str | None:
    game, seat, battle = cast(Cyvasse, view.game), view.seat or 0, view.sight.battle
    if battle is None:
        word = word_for(game.in_hand(view.sight, seat)[1])
        return refused(view, f"{word} {choices[-1]}") if choices[-1] in NAMES else None
    field = Field.of(battle)

    def idle(name: str) -> str | None:
        piece = field.pieces.get(NAMES.index(name))
        if piece is None or piece.side != seat:
            return piece and NOT_YOURS
        if field.is_stuck(piece):
            return refused(view, f"{name}-{name}")
        return f"Your {piece.title} is hemmed in, and has nothing to attack."

    return stray_touch(view, choices, NAMES, idle)


def reason(view: View[Table], move: Move) -> str | None:
    game, battle = cast(Cyvasse, view.game), view.sight.battle
    if battle is None:
        return sentence(_shelters(game, view.sight, view.seat or 0, move))
    order = Order.read(move)
    return order and sentence(_deeds(game.engine, battle, order, game.engine.code(battle, move)))


def _shelters(game: Cyvasse, table: Table, seat: int, move: Move) -> Iterator[str]:
    """Of a whole home, or of one placement."""
    word, _, rest = move.partition(" ")
    if word == "home":
        laid = Home.read(rest)
        standing = {piece: tile for tile, piece in zip(*laid, strict=True) if piece != home.NOBODY}
    else:
        laid, sign = game.in_hand(table, seat)
        cell = next(it for it in CELLS if name_of(it, seat) == rest)
        standing = {sign: laid.tiles[cell]} if sign in home.ARMY else {}
    yield from (
        f"keeps your {title_of(it)} in the fortress" for it in standing if standing[it] == home.FORTRESS
    )
    if hidden := [it for it in standing if standing[it] == home.FOREST]:
        whom = f"your {title_of(hidden[0])}" if len(hidden) == 1 else counted(len(hidden), "piece")
        yield f"hides {whom} from the Dragon in forest"


def _deeds(engine: Engine, before: Position, order: Order, code: int) -> Iterator[str]:
    field, after = Field.of(before), engine.play(before, code)
    piece, later = field.pieces[order.source], Field.of(after)
    landing = later.square(piece)
    assert landing is not None

    def called(square: int) -> str:
        return f"{field.pieces[square].title} on {NAMES[square]}"

    if order.action != kernels.MARCH and field.tiles[order.target] == FORTRESS:
        yield f"ruins the fortress that shelters the {field.pieces[order.target].title}"
    elif order.action != kernels.MARCH:
        yield f"{'shoots' if order.action == kernels.SHOT else 'takes'} the {called(order.target)}"
    if engine.verdict(after) != ONGOING:
        return
    yield from tactics(
        engine,
        before,
        after,
        (order.source, landing),
        lambda it: _prey(engine, it),
        called,
        lambda square: field.pieces[square].kind,
    )
    if landing == order.source:
        return
    king, hunted = (later.square(Piece(1 - piece.side, it)) for it in (KING, DRAGON))
    if later.tiles[landing] == FORTRESS:
        yield f"shelters your {piece.title} in a fortress"
    elif later.tiles[landing] == FOREST != field.tiles[order.source] and hunted is not None:
        yield f"hides your {piece.title} from the Dragon"
    elif piece.kind != KING and king is not None and distance(landing, king) < distance(order.source, king):
        yield f"brings your {piece.title} nearer to the enemy King"


def _prey(engine: Engine, position: Position) -> set[int]:
    """An attack on a fortress takes nobody."""
    tiles = Field.of(position).tiles
    attacks = (Order.of(code) for code in engine.codes(position) if code != kernels.PASS)
    return {it.target for it in attacks if it.action != kernels.MARCH and tiles[it.target] != FORTRESS}
