"""fabletop perft"""

from typing import Annotated

import typer

from fabletop.cli.arguments import GameName, Settings, load_game


def perft(
    game: GameName,
    depth: Annotated[int, typer.Argument(min=0, max=30, help="How many moves ahead to count.")],
    option: Settings = None,
    position: Annotated[str | None, typer.Option(help="Start from this position text.")] = None,
) -> None:
    """Count the sequences of moves of one length. A game with chance is counted on seed 0."""
    rules = load_game(game, option)
    print(f"{rules.name} perft {depth}: {rules.perft(rules.start(0, position), depth)}")
