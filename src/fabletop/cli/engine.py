"""fabletop engine"""

import sys
from typing import Annotated, Literal

import typer

from fabletop.bots import bot
from fabletop.cli.arguments import Settings, split_setting
from fabletop.core.chance import make_stream


def engine(
    protocol: Annotated[Literal["tei", "gtp"], typer.Argument(help="tei plays Tak, and gtp Stones.")],
    option: Settings = None,
    level: Annotated[str, typer.Option(help="random, easy, medium or strong.")] = "strong",
    seconds: Annotated[
        float | None, typer.Option(help="The most for a move; 1 if no clock is given.")
    ] = None,
    effort: Annotated[int | None, typer.Option(help="A repeatable budget, in place of seconds.")] = None,
    seed: Annotated[int | None, typer.Option(help="With an effort, the same moves every time.")] = None,
) -> None:
    """Speak an engine protocol on standard input and output."""
    from importlib import import_module

    from fabletop.bridges.engines.terms import Terms, lines

    checked = bot(level, seed, seconds, effort)
    terms = Terms(checked.level, seconds, effort, make_stream(seed), dict(map(split_setting, option or ())))
    speaker = import_module(f"fabletop.bridges.engines.{protocol}").Engine
    speaker(terms, lambda text: print(text, end="", flush=True)).serve(lines(sys.stdin.buffer))
