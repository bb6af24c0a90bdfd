"""Why a touch makes no move, and what is good about one that does."""

from collections.abc import Iterator
from typing import cast

from fabletop.core import Move, View
from fabletop.games.ludus.board import (
    FIRST_LORD,
    FIRST_SKY,
    FLIES,
    GAP,
    KIND,
    NAMES,
    NOBODY,
    SIDE,
    TITLES,
    ZENITH,
    spoken,
)
from fabletop.games.ludus.kernels import CRAFT, rest_left
from fabletop.games.ludus.rules import Ludus
from fabletop.kit.advice import NOT_YOURS, refused, sentence, stray_touch
from fabletop.kit.compiled import ONGOING, Position
from fabletop.kit.from_to import PASS, STEP
from fabletop.kit.rays import parts_of
from fabletop.kit.tactics import tactics


def why_not(view: View[Position], choices: tuple[str, ...]) -> str | None:
    board = view.sight.board
    cells = dict(zip(NAMES, board["cells"].tolist(), strict=True))

    def idle(name: str) -> str | None:
        if SIDE[cells[name]] != view.seat:
            return None if SIDE[cells[name]] == NOBODY else NOT_YOURS
        if rest_left(board, NAMES.index(name)):
            return refused(view, f"{name}-{NAMES[NAMES.index(name) - 1]}")
        return f"That {TITLES[KIND[cells[name]]]} is hemmed in by your own pieces."

    def spell(source: str, target: str) -> Move:
        """A piece with furycraft means to use it on an enemy."""
        crafts = board["reach"][KIND[cells[source]]] and SIDE[cells[target]] == 1 - board["mover"]
        return f"{source}{'*' if crafts else '-'}{target}"

    return stray_touch(view, choices, cells, idle, spell)


def reason(view: View[Position], move: Move) -> str | None:
    game, before = cast(Ludus, view.game), view.sight
    code = game.engine.code(before, move)
    return None if code == PASS else sentence(_deeds(game, before, game.engine.play(before, code)))


def _deeds(game: Ludus, before: Position, after: Position) -> Iterator[str]:
    board, (source, target, deed) = before.board, parts_of(after.last)
    kinds, landing = KIND[board["cells"]], source if deed == CRAFT else target

    def called(square: int) -> str:
        return f"{TITLES[kinds[square]]} on {spoken(square)}"

    if deed != STEP:
        yield f"{'strikes down' if deed == CRAFT else 'takes'} the {called(target)}"
    if game.engine.verdict(after) != ONGOING:
        return
    if board["goal"] and target == ZENITH:
        yield "stops the enemy's scoring" if deed == CRAFT else "takes the sky's centre, where points are won"
    yield from tactics(game.engine, before, after, (source, landing), game.prey, called, kinds.item)
    title, lord = TITLES[kinds[source]], board["lord"][1 - board["mover"]]
    if board["goal"] and FLIES[kinds[source]] and 0 < GAP[landing, ZENITH] < GAP[source, ZENITH]:
        rises = source < FIRST_SKY <= landing
        yield f"{'lifts' if rises else 'brings'} your {title} nearer to the sky's centre"
    elif kinds[source] != FIRST_LORD and GAP[landing, lord] < GAP[source, lord]:
        yield f"brings your {title} nearer to the enemy First Lord"
