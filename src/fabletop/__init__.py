"""Fabletop: the games of fiction, playable. `docs/python.md` describes this interface."""

from fabletop.bots import bot
from fabletop.core import (
    BadOption,
    BadPosition,
    BadRecord,
    Bot,
    Entry,
    Event,
    FabletopError,
    Game,
    IllegalMove,
    Move,
    Outcome,
    Record,
    State,
    Timer,
    UnknownGame,
    UnreadableMove,
    View,
)
from fabletop.registry import catalogue, load, read

__all__ = [
    "BadOption",
    "BadPosition",
    "BadRecord",
    "Bot",
    "Entry",
    "Event",
    "FabletopError",
    "Game",
    "IllegalMove",
    "Move",
    "Outcome",
    "Record",
    "State",
    "Timer",
    "UnknownGame",
    "UnreadableMove",
    "View",
    "bot",
    "catalogue",
    "load",
    "read",
]
