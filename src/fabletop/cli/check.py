"""fabletop check"""

import sys
import traceback
from pathlib import Path
from typing import Annotated

import typer

from fabletop import registry
from fabletop.cli.new import install_command
from fabletop.core import Entry, FabletopError, UnknownGame
from fabletop.core.entry import BrokenGame
from fabletop.registry.shelf import why_left_out

_Game = Annotated[
    str, typer.Argument(metavar="GAME", help="Its name, or the folder that `fabletop new` wrote.")
]
_Games = Annotated[int, typer.Option(min=1, help="How many games to play under options drawn at random.")]


def check(
    game: _Game, games: _Games = 10, seed: Annotated[int, typer.Option(help="For other games.")] = 0
) -> None:
    """Play a game at random, and hold it to the laws that every game obeys."""
    from fabletop import checker

    entry, uninstalled = _found(game)
    try:
        checker.check(entry.name, games, seed)
    except (checker.LawBroken, BrokenGame) as failure:
        print(_report(entry, failure), file=sys.stderr)
        raise typer.Exit(1) from None
    print(f"{entry.title} obeys the laws.")
    if uninstalled:
        print(f"It is not on the shelf yet. To put it there:\n\n  {install_command(Path(game))}")


def _found(name: str) -> tuple[Entry, bool]:
    """The game, and whether it was found only as a folder."""
    described = next(Path(name).glob("src/*/game.toml"), None) if name else None
    if described is None:
        if reason := why_left_out(name):  # even where its name is another game's
            raise UnknownGame(reason)
        return registry.find(name), False
    folder, shelved = described.parent.resolve(), registry.shelf.entries()
    sys.path.insert(0, str(folder.parent))
    entry = registry.register(folder.name)
    if entry.folder.resolve() != folder:
        raise FabletopError(
            f"{entry.title} is installed from {entry.folder}, so changes in {name} do not reach it. "
            f"Install it in place: {install_command(Path(name))}"
        )
    return entry, entry not in shelved


def _report(entry: Entry, failure: FabletopError) -> str:
    """The law, the author's own part of any traceback, and how to see it again."""
    head = str(failure) if isinstance(failure, BrokenGame) else f"{entry.title} fails the check: {failure}"
    cause = failure.__cause__
    frames = entry.frames(cause)[-8:] if cause else []
    if cause and not frames and not isinstance(failure, BrokenGame):
        frames = traceback.extract_tb(cause.__traceback__)[-3:]  # something that it returned was unfit
    trace = "".join(traceback.format_list(frames)).rstrip()
    return "\n\n".join(filter(None, (head, trace, *getattr(failure, "__notes__", ()))))
