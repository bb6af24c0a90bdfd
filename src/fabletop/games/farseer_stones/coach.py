"""Why a touch makes no move, and what is good about one that does."""

from collections.abc import Iterator
from typing import cast

from fabletop.core import Move, View, counted
from fabletop.games.farseer_stones import kernels
from fabletop.games.farseer_stones.kernels import WIDEST
from fabletop.games.farseer_stones.notation import SEATS, piece_name
from fabletop.games.farseer_stones.rules import KICK_OWN, Facts, FarseerStones, strength
from fabletop.kit.advice import picks_up, refused, sentence
from fabletop.kit.bits import members
from fabletop.kit.kernels import Board
from fabletop.kit.rays import EMPTY


def why_not(view: View[Facts], choices: tuple[str, ...]) -> str | None:
    grid, board, (*before, last) = cast(FarseerStones, view.game).grid, view.sight.board, choices
    point, own = grid.find(last), WIDEST.name(int(board["quarries"][board["mover"]]))
    if point is None or last != grid.name(point) or last in before or picks_up(view, last):
        return None
    if before:
        source = own if before[0] == KICK_OWN else before[0]
        return refused(view, f"{source}{'-' if before[0] == own else 'x'}{last}")
    piece = int(board["cells"][point])
    if piece != EMPTY and strength(board, point) < board["hand"]:
        return f"Every way that {piece_name(piece)} could be kicked is blocked, by the edge or by a piece."
    return refused(view, last)


def reason(view: View[Facts], move: Move) -> str | None:
    engine, position = cast(FarseerStones, view.game).engine, view.sight.position
    after = engine.thawed(position)
    kernels.play(after, engine.code(position, move))
    return sentence(_deeds(position.board, after, int(position.board["mover"])))


def _deeds(before: Board, after: Board, seat: int) -> Iterator[str]:
    hunted, ways = SEATS[1 - seat], [kernels.freedom(after, it) for it in (0, 1)]
    if not ways[1 - seat]:
        yield f"shuts in the {hunted}"
    if not all(ways):
        return
    if ways[1 - seat] < kernels.freedom(before, 1 - seat):
        yield f"leaves the {hunted} {counted(ways[1 - seat], 'way out', 'ways out')}"
    if ways[seat] > kernels.freedom(before, seat):
        yield f"gives your {SEATS[seat]} {counted(ways[seat], 'way out', 'ways out')}"
    was, now = ([len(list(members(it))) for it in kernels.ranges(board)] for board in (before, after))
    if now[seat] > was[seat]:
        yield f"widens your range from {was[seat]} to {now[seat]}"
    elif now[1 - seat] < was[1 - seat]:
        yield f"cuts the {hunted}'s range from {was[1 - seat]} to {now[1 - seat]}"
