"""Arguments that several commands take."""

from typing import Annotated

import typer

from fabletop import registry
from fabletop.core import AnyGame, BadOption, quoted

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A name from `fabletop list`.")]
Settings = Annotated[
    list[str] | None,
    typer.Option("-o", "--option", metavar="KEY=VALUE", help="An option from `fabletop rules GAME`."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def load_game(name: str, settings: list[str] | None) -> AnyGame:
    return registry.load(name, **dict(map(split_setting, settings or ())))


def split_setting(setting: str) -> tuple[str, str]:
    key, equals, value = setting.partition("=")
    if not equals:
        raise BadOption(f"An option is written KEY=VALUE, not {quoted(setting)}.")
    return key.strip().lower().replace("-", "_"), value
