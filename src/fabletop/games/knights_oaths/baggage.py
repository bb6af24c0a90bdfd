"""What the viewer carries: their oaths and items, beside the map or below it."""

from fabletop.core import View, counted, who
from fabletop.games.knights_oaths.board import SIZE, WIDE
from fabletop.games.knights_oaths.facts import Knight, Quest
from fabletop.games.knights_oaths.panels import INK, MIDDLE, item_strip, oath_strip
from fabletop.games.knights_oaths.pictures import landscape, rider
from fabletop.games.knights_oaths.rules import KnightsOaths
from fabletop.kit.words import figure, signed
from fabletop.scene import Drawn, Element, Group, Label, Sprite, Zone, box

ROWS = 3
"""The rows that are kept for items, held or not."""
TALL_ROW, OATH_ROW, ITEM_ROW = 98, 70, 94
LEAST_BANNER = 150


def draw(game: KnightsOaths, view: View[Quest], seat: int, tall: bool) -> tuple[list[Element], float]:
    """With the height that the scene needs. A phone shows only the oaths that the items leave room for."""
    knight, cards = view.sight.knights[seat], game.cards
    sworn, held = list(zip(knight.oaths, knight.kept, strict=True)), len(knight.hand)
    things: list[Element] = []
    if tall:
        x, w, size, oath_row, item_row = MIDDLE, SIZE - 8, 20, TALL_ROW, TALL_ROW
        sworn, items_top = sworn[: max(0, ROWS - held)], SIZE + 4
        oaths_top, height = items_top + held * item_row, items_top + max(held, ROWS) * item_row
    else:
        x, w, size, oath_row, item_row = (SIZE + WIDE + 10) // 2, WIDE - SIZE - 18, 16, OATH_ROW, ITEM_ROW
        places = max(held, min(ROWS, game.options.hand + knight.room))
        spare = SIZE - len(sworn) * oath_row - places * item_row - 8
        oaths_top = spare if spare >= LEAST_BANNER else 0
        items_top = oaths_top + len(sworn) * oath_row + 8
        height = max(SIZE, items_top + places * item_row)
        things += [_banner(game, seat, knight, x, w, spare - 10)] if oaths_top else []
        things += [_empty(x, items_top + item_row * (row + 0.5), w) for row in range(held, places)]
    oaths, oath_size = list[Drawn](), size * (1.2 if tall else 1)
    for row, (id, kept) in enumerate(sworn):
        y = oaths_top + oath_row * (row + 0.5)
        oaths.append(oath_strip(cards.oaths[id], x, y, w, oath_row - 6, oath_size, signed(kept)))
    items, usable = list[Drawn](), {view.path(move)[0] for move in view.moves}
    for row, id in enumerate(knight.hand):
        y, mark = items_top + item_row * (row + 0.5), "glow" if id in usable else "none"
        items.append(item_strip(cards.items[id], x, y, w, item_row - 6, size, mark=mark))
    return [*things, Zone("Your oaths", oaths), Zone("Your items", items)], height


def _banner(game: KnightsOaths, seat: int, knight: Knight, x: float, w: float, h: float) -> Group:
    most, middle = game.options.marks, 0.24 * w
    parts: list[Drawn] = [
        *landscape(0, 0, w - 4, h),
        rider(seat, -0.25 * w, 0, min(0.92 * h, 0.46 * w)),
        box(middle, 0, 0.42 * w, 128, 10, fill="#f6ebcfe6", stroke="#b08a3c", weight=2),
        Label(who(seat), middle, -42, 19, INK, 0.38 * w, italic=True),
        Label(f"{figure(knight.honour)} honour", middle, -6, 30, INK, 0.38 * w, bold=True),
    ]
    for n in range(most):
        at = middle + 31 * (n - (most - 1) / 2)
        parts.append(Sprite("wound", at, 38, 30, 30, opacity=1 if n < knight.marks else 0.18))
    name = f"You have {knight.honour} honour and {counted(knight.marks, 'mark')}"
    return Group(parts, x, h / 2 + 3, w, h, name=name, about=f"{most} marks send you back to the start.")


def _empty(x: float, y: float, w: float) -> Group:
    parts: list[Drawn] = [
        box(0, 0, w - 2, ITEM_ROW - 8, 10, fill="#00000033", stroke="#c9a04e66", weight=2, dash=7),
        Sprite("chest", 44 - w / 2, 0, 54, 54, opacity=0.3),
        Label("Room for an item", 0, 0, 18, "#b9aec9", italic=True),
    ]
    return Group(parts, x, y)
