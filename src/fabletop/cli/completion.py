"""What the shell offers at Tab. Typer keeps those that begin with what has been typed."""

import typer

from fabletop import registry
from fabletop.core import LEVELS, FabletopError


def game_names() -> list[tuple[str, str]]:
    return [(entry.name, entry.title) for entry in registry.catalogue()]


def bot_levels() -> list[str]:
    return list(LEVELS)


def option_keys(context: typer.Context, incomplete: str) -> list[tuple[str, str]]:
    """The game's keys; once only one fits, its values, so that the shell stops at the = and adds no space."""
    from fabletop.registry import rulebook

    # While an option lacks its value, the parser leaves the game's name among the spare words.
    name = context.params.get("game") or next(iter(context.args), "")
    try:
        options = rulebook.options(registry.find(name))
    except FabletopError:
        return []
    fitting = [option for option in options if option.name.startswith(incomplete.partition("=")[0])]
    if "=" in incomplete:
        fitting = [option for option in fitting if incomplete.startswith(f"{option.name}=")]
    if len(fitting) != 1:
        return [(f"{option.name}=", option.description) for option in fitting]
    (option,) = fitting
    values = ("true", "false") if option.kind == "boolean" else option.choices
    if not values and option.least is not None and option.most is not None:
        least, most = option.least, option.most
        few = option.kind == "integer" and most - least <= 20
        values = tuple(range(int(least), int(most) + 1)) if few else (f"{least:g}", f"{most:g}")
    return [(f"{option.name}={value}", option.allowed) for value in values or ("",)]
