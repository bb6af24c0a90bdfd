"""Why a touch makes no move, and what is good about one that does."""

from collections.abc import Iterator
from typing import cast

from fabletop.core import Move, View, counted, listed
from fabletop.games.fidchell.kernels import ATTACKER, ATTACKERS, DEFENDERS, GRID, KING
from fabletop.games.fidchell.notation import TITLES
from fabletop.games.fidchell.rules import Fidchell, fallen, king_moves
from fabletop.kit.advice import NOT_YOURS, sentence, stray_touch
from fabletop.kit.compiled import ONGOING, Engine, Position
from fabletop.kit.rays import parts_of
from fabletop.kit.tactics import tactics

FENCE = 2
"""Three attackers on the diagonal so many steps from a corner shut it, and cannot be taken."""


def why_not(view: View[Position], choices: tuple[str, ...]) -> str | None:
    grid = cast(Fidchell, view.game).options.grid
    pieces = {grid.name(square): view.sight.board["cells"][square] for square in grid}

    def idle(name: str) -> str | None:
        if pieces[name] not in TITLES:
            return None
        if (pieces[name] == ATTACKER) != (view.seat == ATTACKERS):
            return NOT_YOURS
        return f"Your {TITLES[pieces[name]]} on {name} is hemmed in, and no piece can jump."

    return stray_touch(view, choices, pieces, idle)


def reason(view: View[Position], move: Move) -> str | None:
    game, before = cast(Fidchell, view.game), view.sight
    return sentence(_deeds(game, before, game.engine.play(before, game.engine.code(before, move))))


def _deeds(game: Fidchell, before: Position, after: Position) -> Iterator[str]:
    engine, cells, (source, target, _) = game.engine, before.board["cells"], parts_of(after.last)

    def called(square: int) -> str:
        return f"{TITLES[cells[square]]} on {GRID.name(square)}"

    if taken := fallen(after):
        yield f"captures {listed(f'the {called(it)}' for it in taken)}"
    if engine.verdict(after) != ONGOING:
        return
    defending, were, roads = before.board["mover"] == DEFENDERS, game.roads(before), game.roads(after)
    if defending and len(roads) > len(were):
        ends = listed(map(GRID.name, roads))
        yield f"gives the king {'an open road' if len(roads) == 1 else 'open roads'} to {ends}"
    if not defending and (closed := [it for it in were if it not in roads]):
        yield f"closes the king's road to {listed(map(GRID.name, closed))}"
    yield from tactics(
        engine, before, after, (source, target), lambda it: _prey(engine, it), called, cells.item
    )
    had, has = (len(king_moves(it)) for it in (before, after))
    if has != had and defending == (has > had):
        yield f"{'gives' if defending else 'leaves'} the king {counted(has, 'square')} to move to"
    if cells[source] != KING:
        yield from _post(game, before, source, target)


def _post(game: Fidchell, before: Position, source: int, target: int) -> Iterator[str]:
    """Attackers close on the king, and both sides want the ways to the corners."""
    corners, king, piece = game.options.thrones[1:], int(before.board["king"]), before.board["cells"][source]
    was, now = (min((_steps(it, corner) for corner in corners), default=0) for it in (source, target))
    if now == FENCE:
        yield "stands on a diagonal with which three attackers could shut off a corner"
    elif piece == ATTACKER and _steps(target, king) < _steps(source, king):
        yield "closes in on the king"
    elif now < was:
        yield f"brings your {TITLES[piece]} nearer to a corner"


def _prey(engine: Engine, position: Position) -> set[int]:
    """What a move captures depends only on where it ends."""
    landings = {parts_of(code)[1]: code for code in engine.codes(position)}
    return {square for code in landings.values() for square in fallen(engine.play(position, code))}


def _steps(one: int, other: int) -> int:
    return sum(abs(a - b) for a, b in zip(GRID.place(one), GRID.place(other), strict=True))
