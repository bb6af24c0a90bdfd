"""For the coaches of compiled games: a look one move ahead."""

from collections.abc import Callable, Collection, Iterator

from fabletop.kit.compiled import ONGOING, Engine, Position


def _with_mover(engine: Engine, position: Position, side: int) -> Position:
    """The same board, were it this side's move."""
    board = engine.thawed(position)
    board["mover"] = side
    return position._replace(data=board.tobytes())


def tactics(
    engine: Engine,
    before: Position,
    after: Position,
    journey: tuple[int, int],
    prey: Callable[[Position], Collection[int]],
    called: Callable[[int], str],
    worth: Callable[[int], int],
) -> Iterator[str]:
    """The best piece that a move saves from the next reply, and the best that it newly threatens.

    `journey` is where the piece that acted began and ended, and `prey` the squares of the enemies that a
    position's mover could take. A piece is `called` and has its `worth` by its square before the move.
    """
    if engine.verdict(after) != ONGOING:
        return
    mover, (source, landing) = int(before.board["mover"]), journey
    exposed, still = (prey(_with_mover(engine, it, 1 - mover)) for it in (before, after))
    if saved := [it for it in sorted(exposed) if (landing if it == source else it) not in still]:
        yield f"saves your {called(max(saved, key=worth))}"
    if threatened := sorted({*prey(_with_mover(engine, after, mover))} - {*prey(before)}):
        yield f"threatens the {called(max(threatened, key=worth))}"
