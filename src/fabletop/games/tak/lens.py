"""One tall stack, laid out large over a tray, so that every stone can be counted on any screen."""

from fabletop.games.tak import piles, trays
from fabletop.games.tak.stacks import Stack
from fabletop.kit.board_table import Side
from fabletop.scene import Drawn, Group, Label, box

LEAST_HEIGHT = 4
"""Lower stacks can be read where they stand."""
THICKEST = 40
GAP = 16


def draw(name: str, stack: Stack, apart: int, tray: Side, accent: str) -> Group:
    """From the top down, or from the left. The first `apart` pieces stand clear of the rest."""
    w, h = trays.size(tray)
    length, under = max(w, h), stack.colours[-2::-1]
    step = min(THICKEST, (length - 240) / max(1, len(under)))

    def at(along: float) -> tuple[float, float]:
        return (0, along - length / 2) if tray.upright else (along - length / 2, 0)

    x, y = at(160 - 30 * tray.upright)
    parts: list[Drawn] = [
        box(0, 0, w, h, 18, fill="#6d4a26", stroke=accent, weight=3),
        Label(f"{name}\n{len(stack.colours)} high", *at(62 - 16 * tray.upright), 26, bold=True),
        piles.piece(stack.owner, stack.top, x, y + 38, 120),
    ]
    for depth, colour in enumerate(under, 1):
        fill, edge = piles.CHIP_PAINTS[colour]
        along = 210 - 26 * tray.upright + (depth - 0.5) * step + GAP * (depth >= apart)
        across, down = (96, 0.8 * step) if tray.upright else (0.8 * step, 96)
        rounding = 0 if colour else 0.3 * step
        parts.append(box(*at(along), across, down, rounding, fill=fill, stroke=edge, weight=step / 25))
    return Group(
        parts, tray.x, tray.y, w, h, key="lens", name=f"{name}, enlarged: {piles.spoken(stack)}", mark="none"
    )
