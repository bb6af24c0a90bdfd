"""Why a touch makes no move, and what is good about one that does."""

from collections.abc import Iterator
from typing import cast

from fabletop.core import Move, View, counted
from fabletop.games.stones import count
from fabletop.games.stones.kernels import BLACK, EMPTY
from fabletop.games.stones.notation import DEAD, PASS, read_marks
from fabletop.games.stones.points import Points
from fabletop.games.stones.referee import MARKING, Facts
from fabletop.games.stones.rules import Stones
from fabletop.kit.advice import refused, sentence

ELBOW_ROOM = 2
"""A stone with no other within so many lines is alone in its part of the board."""
REGIONS = ("the open centre", "an open side", "an open corner")


def why_not(view: View[Facts], choices: tuple[str, ...]) -> str | None:
    if choices[-1] not in cast(Stones, view.game).points.named:
        return None
    if view.sight.ending.stage == MARKING:
        return "Play has stopped for the count: touch a group to mark it dead or alive."
    return refused(view, choices[-1])


def reason(view: View[Facts], move: Move) -> str | None:
    game, facts = cast(Stones, view.game), view.sight
    if move in game.points.named:
        return sentence(_deeds(game, facts, game.points.named[move]))
    if move != PASS and not move.startswith(DEAD):
        return None
    scores = count.scores(facts, game.options, () if move == PASS else read_marks(facts.grid, move))
    own, other = scores[facts.mover], scores[1 - facts.mover]
    how = "As the board stands" if move == PASS else "With those stones gone"
    return f"{how}, you lead by {own:g} to {other:g}." if own > other else None


def _deeds(game: Stones, facts: Facts, point: int) -> Iterator[str]:
    board, grid, colour = game.points, facts.grid, BLACK + facts.mover
    after = game.referee.play(facts, facts.mover, point)
    touching = {frozenset(board.joined(grid, it)) for it in board.beside[point] if grid[it] != EMPTY}
    friends = [chain for chain in touching if grid[min(chain)] == colour]
    foes = [chain for chain in touching if after.grid[min(chain)] not in (EMPTY, colour)]
    room = len(board.liberties(after.grid, board.joined(after.grid, point)))
    if taken := after.prisoners[facts.mover] - facts.prisoners[facts.mover]:
        yield f"captures {counted(taken, 'stone')}"
    if room > 1 and (saved := sum(len(it) for it in friends if len(board.liberties(grid, it)) == 1)):
        yield f"takes {counted(saved, 'stone')} of yours from one liberty to {room}"
    elif len(friends) > 1:
        yield f"joins {len(friends)} of your chains into one"
    if foes:
        left, stone = min((len(board.liberties(after.grid, it)), min(it)) for it in foes)
        yield f"leaves the enemy on {board.names[stone]} with {counted(left, 'liberty', 'liberties')}"
    elif len(friends) == 1 and 1 < len(board.liberties(grid, friends[0])) < room:
        yield f"gives your chain {room} liberties"
    if not touching:
        yield from _claims(board, grid, point, colour)


def _claims(board: Points, grid: bytes, point: int, colour: int) -> Iterator[str]:
    """Of a stone that touches no other."""
    place = divmod(point, board.size)

    def apart(stone: int) -> list[int]:
        return [abs(a - b) for a, b in zip(divmod(stone, board.size), place, strict=True)]

    near = [it for it, content in enumerate(grid) if content != EMPTY and max(apart(it)) <= ELBOW_ROOM]
    if near:
        nearest = min(near, key=lambda it: (sum(apart(it)), grid[it] != colour))
        deed = "extends from your stone" if grid[nearest] == colour else "closes on the enemy stone"
        yield f"{deed} on {board.names[nearest]}"
    else:
        outer = sum(min(line, board.size - 1 - line) < board.size // 3 for line in place)
        yield f"stakes a claim to {REGIONS[outer]}"
