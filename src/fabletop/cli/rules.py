"""fabletop rules"""

from fabletop import registry
from fabletop.cli.arguments import GameName


def rules(game: GameName) -> None:
    """Print a game's rules, the origin of each, and its options."""
    from rich.console import Console
    from rich.markdown import Markdown

    from fabletop.registry import rulebook

    entry = registry.find(game)
    origins = " ".join(f"*[{origin}]*: {meaning}." for origin, meaning in rulebook.ORIGINS.items())
    options = [f"- `{it.name}` ({it.allowed}). {it.description}" for it in rulebook.options(entry)]
    parts = [
        f"# {entry.title}",
        *(f"**{part.capitalize()}.** {line}" for part, line in entry.primer or ()),
        rulebook.markdown(entry),
        "## Options",
        "\n".join(options),
        origins,
        entry.credit,
    ]
    Console().print(Markdown("\n\n".join(parts)))
