"""The model that every game, bot and table shares."""

from fabletop.core.bot import LEVELS, Bot, Deadline, Level, Strategy, Thought
from fabletop.core.chance import Chance
from fabletop.core.entry import Entry
from fabletop.core.errors import (
    BadOption,
    BadPosition,
    BadRecord,
    FabletopError,
    IllegalMove,
    UnknownGame,
    UnreadableMove,
    nearest,
    quoted,
)
from fabletop.core.game import AnyGame, Game, OpenGame
from fabletop.core.names import counted, listed, named, who
from fabletop.core.options import FileText, Options
from fabletop.core.outcome import Outcome
from fabletop.core.record import Ending, Record, Step
from fabletop.core.state import State
from fabletop.core.turn import Move, Timer, Turn
from fabletop.core.view import Event, View

__all__ = [
    "LEVELS",
    "AnyGame",
    "BadOption",
    "BadPosition",
    "BadRecord",
    "Bot",
    "Chance",
    "Deadline",
    "Ending",
    "Entry",
    "Event",
    "FabletopError",
    "FileText",
    "Game",
    "IllegalMove",
    "Level",
    "Move",
    "OpenGame",
    "Options",
    "Outcome",
    "Record",
    "State",
    "Step",
    "Strategy",
    "Thought",
    "Timer",
    "Turn",
    "UnknownGame",
    "UnreadableMove",
    "View",
    "counted",
    "listed",
    "named",
    "nearest",
    "quoted",
    "who",
]
