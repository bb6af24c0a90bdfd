"""Typed elements that say what a seat sees and may touch, and drawings of them as text, SVG and JSON.

A game's scene.py has `draw(view, desk) -> Scene`.
"""

from fabletop.scene.drawing import draw, open_choices, verdict
from fabletop.scene.elements import (
    Aim,
    Board,
    Drawn,
    Element,
    Group,
    Label,
    Motion,
    Point,
    Pose,
    Shape,
    Spot,
    Sprite,
    Tone,
    Zone,
)
from fabletop.scene.model import Ask, Badge, Button, Desk, Scene, Sheet
from fabletop.scene.shapes import around, box, disc, line, oval, paragraph, plate
from fabletop.scene.svg import to_svg
from fabletop.scene.text import to_text
from fabletop.scene.wire import present

__all__ = [
    "Aim",
    "Ask",
    "Badge",
    "Board",
    "Button",
    "Desk",
    "Drawn",
    "Element",
    "Group",
    "Label",
    "Motion",
    "Point",
    "Pose",
    "Scene",
    "Shape",
    "Sheet",
    "Spot",
    "Sprite",
    "Tone",
    "Zone",
    "around",
    "box",
    "disc",
    "draw",
    "line",
    "open_choices",
    "oval",
    "paragraph",
    "plate",
    "present",
    "to_svg",
    "to_text",
    "verdict",
]
