"""Which picture goes with a knight, a challenge or an oath."""

import re
from functools import cache
from pathlib import Path

from fabletop.games.knights_oaths.cards import Challenge, Oath
from fabletop.games.knights_oaths.vocabulary import Deed
from fabletop.scene import Drawn, Group, Sprite, Tone, box

TONES = (
    Tone("#c9312a", "#4a0d0a", "#f6e7c1"),
    Tone("#2f62c4", "#0e2350", "#f6e7c1"),
    Tone("#2f8f46", "#0d3618", "#f3cf5e"),
    Tone("#34303c", "#0b0a0e", "#f3cf5e"),
)
_GREEN_WAX, _RED_WAX = Tone("#3a9150", "#1c5a2e", "#bfe6b0"), Tone("#c9312a", "#7a1712", "#f6b8a8")
_EMBLEMS: dict[str, tuple[Deed, ...]] = {
    "way-face": ("face", "faced"),
    "way-flee": ("flee", "fled", "shun"),
    "way-fell": ("fell", "felled"),
    "horseshoe": ("longshot", "safest"),
    "wound": ("defeated", "bear", "routed"),
    "purse": ("pay", "gear"),
    "shield": ("aid", "defend"),
    "swords": ("attack", "stop"),
    "castle": ("enter", "tarry"),
    "trap": ("trapped",),
}


def crest(seat: int) -> str:
    return f"knight-{seat + 1}"


def rider(seat: int, x: float, y: float, height: float) -> Group:
    parts = [
        Sprite("steed", 0, 12, 200, 182, TONES[seat]),
        Sprite(crest(seat), -2, -36, 100, 100, TONES[seat]),
    ]
    return Group(parts, x, y, scale=height / 200)


def landscape(x: float, y: float, w: float, h: float) -> list[Drawn]:
    return [
        box(x, y, w, h, 6, fill="url(#dawn)"),
        Sprite("hills", x, y + h * 0.19, w, h * 0.62),
        box(x, y, w, h, 6, stroke="#c9a04e", weight=4),
    ]


def portrait(card: Challenge) -> str:
    """A designer's own challenge has no portrait, and shows its first trait."""
    return f"met-{card.id}" if card.id in _portrayed() else card.traits[0]


@cache
def _portrayed() -> frozenset[str]:
    sheet = Path(__file__).parent / "art" / "portraits.svg"
    return frozenset(re.findall(r'id="met-([\w-]+)"', sheet.read_text(encoding="utf-8")))


def seal(oath: Oath, x: float, y: float, size: float) -> list[Drawn]:
    """Green wax gives honour and red takes it. The stamp is the deed, or whom it is done to."""
    deed = next((art for art, deeds in _EMBLEMS.items() if oath.when in deeds), "scroll")
    return [
        Sprite("wax", x, y, size, size, _GREEN_WAX if oath.worth > 0 else _RED_WAX),
        Sprite(oath.about or deed, x, y - size * 0.09, size * 0.46, size * 0.46),
    ]
