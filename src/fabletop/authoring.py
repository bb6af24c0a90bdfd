"""All that a game in another package should import. Later releases keep these names.

`docs/adding-a-game.md` describes them.
"""

from fabletop.checker import check
from fabletop.core import Game, OpenGame, Options, Outcome, Turn, View, who
from fabletop.scene import Badge, Board, Button, Desk, Label, Scene, Spot, Sprite, Tone, box, disc

__all__ = [
    "Badge",
    "Board",
    "Button",
    "Desk",
    "Game",
    "Label",
    "OpenGame",
    "Options",
    "Outcome",
    "Scene",
    "Spot",
    "Sprite",
    "Tone",
    "Turn",
    "View",
    "box",
    "check",
    "disc",
    "who",
]
