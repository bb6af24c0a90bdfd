"""The `fabletop` command: one thin module for each of its commands."""

import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import Annotated

import typer

from fabletop import registry
from fabletop.cli.catalogue import list_games
from fabletop.cli.check import check
from fabletop.cli.engine import engine
from fabletop.cli.new import new
from fabletop.cli.perft import perft
from fabletop.cli.play import play
from fabletop.cli.playtest import playtest
from fabletop.cli.printing import print_game
from fabletop.cli.replay import replay
from fabletop.cli.rules import rules
from fabletop.cli.serve import serve, serve_here
from fabletop.core import FabletopError

app = typer.Typer(pretty_exceptions_enable=False)
app.command()(serve)
app.command("list")(list_games)
app.command()(rules)
app.command("print")(print_game)
app.command()(play)
app.command()(replay)
app.command()(perft)
app.command()(playtest)
app.command()(engine)
app.command()(new)
app.command()(check)


@app.callback(invoke_without_command=True)
def front_door(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """The games of fiction, playable. With no command: serve on this computer and open the browser."""
    if show_version:
        print(f"fabletop {version('fabletop')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve_here()


def main(arguments: Sequence[str] | None = None) -> int:
    """A user's mistake ends with one line on standard error, never a traceback."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")  # a narrow code page must not stop a listing
    try:
        status = app(arguments, prog_name="fabletop", standalone_mode=False)
        sys.stdout.flush()
    except FabletopError as error:
        return _refuse(str(error), 1)
    except typer.TyperException as error:
        return _refuse(error.format_message(), 2)
    except (typer.Abort, KeyboardInterrupt):
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        if (entry := registry.blame(error)) is None:
            raise
        return _refuse(f"{entry.title} failed: {entry.fault(error)}. Try `fabletop check {entry.name}`.", 1)
    return status if isinstance(status, int) else 0


def _refuse(message: str, status: int) -> int:
    from fabletop.scene.typeset import printable

    print(f"fabletop: {printable(' '.join(message.split()))}", file=sys.stderr)
    return status
