"""Why a touch makes no move, and what is good about one that does."""

from collections.abc import Iterator
from typing import cast

from fabletop.core import Move, View, counted
from fabletop.games.sharah import refusals
from fabletop.games.sharah.board import BLACK, FIELD, GRID, KIND, NAMES, SHADE, SIDE, TITLES, goals
from fabletop.games.sharah.kernels import CLAIM
from fabletop.games.sharah.rules import Sharah
from fabletop.kit.advice import NOT_YOURS, sentence, stray_touch
from fabletop.kit.compiled import ONGOING, Position
from fabletop.kit.from_to import PASS, TAKE
from fabletop.kit.rays import EMPTY, parts_of
from fabletop.kit.tactics import tactics

BLOCKED = "That piece has nowhere to go: only a Horse passes over others."


def why_not(view: View[Position], choices: tuple[str, ...]) -> str | None:
    game, board = cast(Sharah, view.game), view.sight.board

    def idle(name: str) -> str | None:
        square = NAMES.index(name)
        if board["cells"][square] == EMPTY:
            return None
        if square == board["fisher"]:
            if board["holder"] != view.seat:
                return "The Fisher is not yours. To claim him, touch a piece that attacks him, and then him."
        elif SIDE[board["cells"][square]] != view.seat:
            return NOT_YOURS
        if board["holder"] == view.seat and game.claimants(view.sight, 1 - board["mover"]):
            return f"{refusals.BOUND} That piece cannot."
        return "The Fisher has nowhere to go." if square == board["fisher"] else BLOCKED

    return stray_touch(view, choices, NAMES, idle)


def reason(view: View[Position], move: Move) -> str | None:
    game, before = cast(Sharah, view.game), view.sight
    code = game.engine.code(before, move)
    return None if code == PASS else sentence(_deeds(game, before, game.engine.play(before, code)))


def _deeds(game: Sharah, before: Position, after: Position) -> Iterator[str]:
    board, (source, target, deed) = before.board, parts_of(after.last)
    mover, fisher, cells = int(board["mover"]), int(board["fisher"]), board["cells"]

    def called(square: int) -> str:
        return f"{TITLES[KIND[cells[square]]]} on {NAMES[square]}"

    if deed == CLAIM:
        safe = f", who cannot be claimed back for {counted(board['grace'], 'turn')}"
        yield f"claims the Fisher{safe if board['grace'] else ''}"
        return
    if deed == TAKE:
        yield f"takes the {called(target)}"
    if game.engine.verdict(after) != ONGOING:
        return
    if board["holder"] == mover:
        if game.claimants(before, 1 - mover) and not game.claimants(after, 1 - mover):
            yield "ends the attack on your Fisher"
    elif target in game.claimants(after, mover):
        yield "attacks the Fisher"
    if source == fisher and target in FIELD:
        ends = goals(int(board["goal_rank"]), mover)
        was, now = (min(_steps(it, end) for end in ends) for it in (source, target))
        if now < was:
            yield f"brings the Fisher within {counted(now, 'step')} of a goal"
        elif SHADE[source] == BLACK != SHADE[target]:
            yield "sets the Fisher on white, from which he slides far"
    worth = KIND[cells].item
    yield from tactics(game.engine, before, after, (source, target), game.prey, called, worth)
    if source != fisher and _steps(target, fisher) < _steps(source, fisher):
        yield f"brings your {TITLES[KIND[cells[source]]]} nearer to the Fisher"


def _steps(one: int, other: int) -> int:
    return max(abs(a - b) for a, b in zip(GRID.place(one), GRID.place(other), strict=True))
