"""Arguments that several commands take."""

from typing import Annotated

import typer

from fabletop import registry
from fabletop.bots.entrants import Entrant, entrant, of_class
from fabletop.cli.completion import game_names, option_keys
from fabletop.core import AnyGame, BadOption, Entry, quoted
from fabletop.core.importing import import_class

GameName = Annotated[
    str, typer.Argument(metavar="GAME", help="A name from `fabletop list`.", autocompletion=game_names)
]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "-o",
        "--option",
        metavar="KEY=VALUE",
        help="An option from `fabletop rules GAME`.",
        autocompletion=option_keys,
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def load_game(name: str, settings: list[str] | None) -> AnyGame:
    return registry.load(name, **dict(map(split_setting, settings or ())))


def bot_named(name: str, entry: Entry | None = None) -> Entrant:
    """Every command finds its bots here. It may import a module, so the name must be the user's own.

    Without a game, as for a server, only a bot from outside can be named.
    """
    if ":" in name:
        from fabletop.bridges.engines.outside import engine_named

        return engine_named(name, entry) or of_class(import_class(name), name.strip())
    if entry is None:
        raise BadOption(
            f"Your own bot is written module:Class, not {quoted(name)}. The levels are always there."
        )
    return entrant(name, entry)


def split_setting(setting: str) -> tuple[str, str]:
    key, equals, value = setting.partition("=")
    if not equals:
        raise BadOption(f"An option is written KEY=VALUE, not {quoted(setting)}.")
    return key.strip().lower().replace("-", "_"), value
