"""Whoever may take a seat by name: a level, one of a game's own bots, or a user's class."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from inspect import signature
from typing import Any

from fabletop.bots.levels import bot
from fabletop.core import LEVELS, BadOption, Bot, Entry, FabletopError, nearest, quoted
from fabletop.core.importing import import_class


class Forfeit(FabletopError):
    """Raised by a bot that cannot go on, such as an outside engine that died. Its side loses."""


@dataclass(frozen=True)
class Entrant:
    """It pickles, so that a worker can make the bot."""

    name: str
    make: Callable[..., Bot]
    """Given whichever of `seed`, `effort` and `seconds` it names."""

    def bot(self, seed: int | None, effort: int | None = None, seconds: float | None = None) -> Bot:
        terms = {"seed": seed, "effort": effort, "seconds": seconds}
        return self.make(**{name: terms[name] for name in self._wanted if terms[name] is not None})

    @cached_property
    def _wanted(self) -> list[str]:
        return [name for name in ("seed", "effort", "seconds") if name in signature(self.make).parameters]


def entrant(name: str, entry: Entry) -> Entrant:
    """The entrant of this name. It may import a module, so the name must be the user's own."""
    if ":" in name:
        return of_class(import_class(name), name.strip())
    own = getattr(entry.module("playtest"), "BOTS", {}) if entry.has("playtest") else {}
    known = {level: partial(bot, level) for level in LEVELS} | own
    word = name.strip().lower()
    if word not in known:
        raise BadOption(f"There is no bot {quoted(name)}. {nearest(word, known)} Your own is module:Class.")
    return Entrant(word, known[word])


def of_class(kind: type[Any], name: str) -> Entrant:
    if not callable(getattr(kind, "choose", None)):
        raise BadOption(f"{name} is not a bot: it has no method choose(view).")
    made = Entrant(name, kind)
    try:
        dismiss(made.bot(0, effort=1, seconds=None))
    except Exception as error:  # someone else's code can fail in any way
        raise BadOption(f"The bot {name} cannot be made: {type(error).__name__}: {error}") from error
    return made


def dismiss(player: Bot) -> None:
    """A bot that holds a process or a file has a `close`, which is called when its game is over."""
    getattr(player, "close", lambda: None)()
