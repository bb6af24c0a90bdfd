"""What lies on the board, whole or close up: its lines, the stones, and the marks of territory and ko."""

from collections.abc import Collection, Mapping

from fabletop.core import View
from fabletop.games.stones import bowls
from fabletop.games.stones.bowls import ART
from fabletop.games.stones.desk import Window
from fabletop.games.stones.kernels import BLACK, EMPTY, WHITE
from fabletop.games.stones.points import FILES, Points
from fabletop.games.stones.referee import PLAYING, Facts
from fabletop.kit.board_table import Side
from fabletop.scene import Drawn, Label, Shape, Sprite, box, disc, line

SIDE = 760
INK = "#3a2008"


def ruled(window: Window, board: Points) -> list[Drawn]:
    files, ranks, last = window.files, window.ranks, board.size - 1
    # Where the board goes on beyond a close-up, its lines run off the edge.
    left, right = window.across(max(files[0] - 0.5, 0)), window.across(min(files[-1] + 0.5, last))
    low, high = window.down(max(ranks[0] - 0.5, 0)), window.down(min(ranks[-1] + 0.5, last))
    upright = {file: [(window.across(file), low), (window.across(file), high)] for file in files}
    level = {rank: [(left, window.down(rank)), (right, window.down(rank))] for rank in ranks}
    edges = [lines[at] for lines in (upright, level) for at in (0, last) if at in lines]
    weight, rim = 1 + window.cell / 70, SIDE / 2 - 18
    stars = filter(window.shows, board.stars(9 if board.size > 13 else 5))
    return [
        Sprite("board", window.x, window.y, SIDE, SIDE),
        line(*upright.values(), *level.values(), stroke=INK, weight=weight),
        line(*edges, stroke=INK, weight=2 * weight),
        *(disc(*window.centre(star), 3 * weight, fill=INK) for star in stars),
        *(Label(FILES[file], window.across(file), window.y + rim, 22, "#f0d49a") for file in files),
        *(Label(str(rank + 1), window.x - rim, window.down(rank), 22, "#f0d49a") for rank in ranks),
    ]


def stones(
    facts: Facts,
    board: Points,
    window: Window,
    chains: Mapping[int, set[int]],
    dead: Collection[int],
    sides: Mapping[int, Side],
) -> list[Drawn]:
    things, side = list[Drawn](), 1.16 * window.cell
    in_atari = {
        at for at, it in chains.items() if at == min(it) and len(board.liberties(facts.grid, it)) == 1
    }
    for point in filter(window.shows, sorted(chains, reverse=True)):
        seat = facts.grid[point] - BLACK
        stone = Sprite(ART[seat], *window.centre(point), side, side, key=f"{seat} {point}")
        stone.origin = bowls.bowl(sides[seat]) if point == facts.last else None
        stone.exit = bowls.lid(sides[1 - seat]) if min(chains[point]) in in_atari else None
        if point in dead:
            stone.opacity, stone.scale = 0.6, 0.8
        things.append(stone)
    if facts.last in chains and facts.last is not None and window.shows(facts.last):
        ring = disc(*window.centre(facts.last), 0.3 * window.cell, stroke="#e2452f", weight=window.cell / 15)
        ring.key, ring.delay = f"last {facts.ply}", 0.3
        things.append(ring)
    return things


def claims(window: Window, territory: Mapping[int, int]) -> list[Drawn]:
    """Black's points bear a square, and White's a lozenge."""
    r = round(0.13 * window.cell, 1)
    looks = {
        BLACK: (f"m{-r:g} {-r:g}h{2 * r:g}v{2 * r:g}h{-2 * r:g}z", "#16151a", "#f6e7c466"),
        WHITE: (
            "m{0:g} 0l{1:g} {0:g} {1:g} {1:g} {0:g} {1:g}z".format(-1.4 * r, 1.4 * r),
            "#fffaf0",
            "#3a200888",
        ),
    }
    things: list[Drawn] = []
    for colour, (mark, fill, stroke) in looks.items():
        places = [
            window.centre(at) for at, owner in territory.items() if owner == colour and window.shows(at)
        ]
        if places:
            things.append(
                Shape("".join(f"M{x:.1f} {y:.1f}{mark}" for x, y in places), fill=fill, stroke=stroke)
            )
    return things


def kos(view: View[Facts], board: Points, window: Window) -> list[Drawn]:
    """A frame on the point where the last stone could be taken back, were that not a repetition."""
    facts, side = view.sight, 0.5 * window.cell
    if facts.last is None or facts.ending.stage != PLAYING or facts.grid[facts.last] == EMPTY:
        return []
    breath = board.liberties(facts.grid, board.joined(facts.grid, facts.last))
    barred = [it for it in breath if len(breath) == 1 and not facts.allowed[it] and window.shows(it)]
    return [box(*window.centre(it), side, side, stroke="#b3261a", weight=window.cell / 16) for it in barred]
