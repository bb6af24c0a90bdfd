"""A player's tray: the flat count, and the pieces still to be placed."""

from functools import lru_cache

from fabletop.core import View, counted, who
from fabletop.games.tak.kernels import BLACK, CAPSTONE, FLAT, WALL
from fabletop.games.tak.piles import THICKNESS, piece
from fabletop.games.tak.stacks import COLOURS, PIECES, flat_counts
from fabletop.kit.board_table import Side
from fabletop.kit.compiled import Position
from fabletop.kit.layout import abreast
from fabletop.scene import Drawn, Group, Label, Point, Sprite, Zone, box

HEAP = 10
"""A heap shows at most so many stones, in two piles."""
PIECE = 100
SLOT = 136
ABOUT = {
    FLAT: "A flat is part of a road, counts at the end, and can be built on.",
    WALL: "A stone on its edge: no part of a road, and nothing goes on it until a capstone flattens it.",
    CAPSTONE: "Part of a road, and nothing goes on it. Alone on its last step, it flattens a wall.",
}


def size(tray: Side) -> Point:
    return (164, 640) if tray.upright else (760, 156)


def slot(tray: Side, kind: int) -> Point:
    """Where that kind of piece lies. The heading is the slot before the flats'."""
    return tray.along(152 * (kind - 0.5) if tray.upright else 168 * (kind - 0.5) + 22)


def draw(view: View[Position], seat: int, tray: Side, offered: bool) -> Zone:
    """`offered`: its wall and capstone may be taken up."""
    board, accent = view.sight.board, view.game.entry.theme.accent
    w, h = size(tray)
    lit = accent if seat in view.to_act else "none"
    things: list[Drawn] = [
        Sprite("tray-upright" if tray.upright else "tray", tray.x, tray.y, w, h),
        box(tray.x, tray.y, w, h, 18, stroke=lit, weight=4),
        _heading(view, seat, tray),
    ]
    things += _reserve(seat, tray, int(board["stones"][seat]), int(board["capstones"][seat]), offered)
    return Zone(f"{COLOURS[seat]}'s tray", things)


@lru_cache(maxsize=1024)
def _reserve(seat: int, tray: Side, stones: int, capstones: int, offered: bool) -> list[Drawn]:
    things: list[Drawn] = []
    heap = min(stones, HEAP)
    piles = [(-30, (heap + 1) // 2), (30, heap // 2)] if heap > HEAP // 2 else [(0, heap)]
    contents = {
        FLAT: [piece(seat, FLAT, x, 30 - level * THICKNESS * 82, 82) for x, n in piles for level in range(n)],
        WALL: [piece(seat, WALL, 0, 30, PIECE)] if stones else [],
        CAPSTONE: [
            piece(seat, CAPSTONE, abreast(n, capstones) * 100 / (capstones + 0.2), 30, PIECE)
            for n in range(capstones)
        ],
    }
    captions = {FLAT: counted(stones, "stone"), WALL: "as a wall", CAPSTONE: counted(capstones, "capstone")}
    for kind, pieces in contents.items():
        if pieces or kind == FLAT:
            caption = Label(captions[kind], 0, 52, 23, "#eadcbd", w=SLOT)
            name = f"{COLOURS[seat]}'s reserve: {'a wall' if kind == WALL else captions[kind]}"
            choice = PIECES[kind] if offered and kind != FLAT else None
            things.append(
                Group(
                    [*pieces, caption],
                    *slot(tray, kind),
                    SLOT,
                    SLOT,
                    name=name,
                    about=ABOUT[kind],
                    choice=choice,
                    mark="none",
                )
            )
    return things


def komi_note(view: View[Position], seat: int) -> str:
    komi = view.sight.board["half_komi"] / 2
    return f" {'+' if komi > 0 else '−'} {abs(komi):g} komi" if komi and seat == BLACK else ""


def _heading(view: View[Position], seat: int, tray: Side) -> Group:
    count, (x, y) = flat_counts(view.sight.board)[seat], slot(tray, FLAT - 1)
    w = 140 if tray.upright else 190
    parts = [
        Label(who(seat), 0, -42, 26, w=w, bold=True),
        Label(str(count), 0, 4, 58, view.game.entry.theme.accent, bold=True),
        Label(f"{'flat' if count == 1 else 'flats'}{komi_note(view, seat)}", 0, 50, 23, "#eadcbd", w=w),
    ]
    name = f"{COLOURS[seat]} shows {counted(count, 'flat')}"
    about = "Flats on top of stacks. If the board fills or a reserve runs out with no road, the most win."
    return Group(parts, x if tray.upright else x - 26, y, w, SLOT, name=name, about=about)
