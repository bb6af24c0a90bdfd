"""What every page of the game is laid on, and the veil under whatever is held up over it."""

from fabletop.kit.card_table import CardTable
from fabletop.scene import Drawn, box


def backdrop(table: CardTable, height: float | None = None) -> list[Drawn]:
    """Marbled endpapers."""
    h = height or table.height
    cloth = table.x, h / 2, table.width - 4, h - 4, 14
    return [
        box(*cloth, fill="#2b1f31", stroke="#8a6a3a", weight=2),
        box(*cloth, fill="url(#marbling)"),
        box(*cloth, fill="url(#vignette)"),
    ]


def veil(table: CardTable, name: str | None = None, draft: str | None = None) -> Drawn:
    return box(
        table.x, table.y, table.width, table.height, 14, fill="#0b070d99", name=name, draft=draft, mark="none"
    )
