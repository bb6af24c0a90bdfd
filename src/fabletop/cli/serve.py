"""`fabletop serve`, and plain `fabletop`."""

import os
from typing import Annotated

import typer

from fabletop.cli.arguments import bot_named

HOST = "127.0.0.1"
PORT = 8642
SPARE_PORTS = 10

Database = Annotated[
    str | None,
    typer.Option(
        envvar="FABLETOP_DATABASE", help="A SQLite file, or a postgresql:// URL.", show_default=False
    ),
]


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 is all of them.")] = HOST,
    port: Annotated[int, typer.Option(help="0 takes any free port.")] = PORT,
    database: Database = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    public_url: Annotated[str | None, typer.Option(help="The address that a proxy serves it at.")] = None,
    allow_host: Annotated[list[str] | None, typer.Option(help="Another name to answer to.")] = None,
    bot: Annotated[
        list[str] | None, typer.Option(metavar="module:Class", help="Offer a bot of your own at the tables.")
    ] = None,
) -> None:
    """Serve the games to browsers."""
    from fabletop.server.run import bind, run

    bots = [bot_named(name) for name in bot or ()]
    with bind(host, port) as listener:
        browse = not (no_browser or public_url)
        run(
            listener,
            host,
            _database(database),
            lambda url: _announce(url, browse),
            public_url,
            allow_host or (),
            bots=bots,
        )


def serve_here(port: int = PORT, database: str | None = None, no_browser: bool = False) -> None:
    """Serve on this computer alone and open the browser. A port in use gives way to the next."""
    import logging

    from fabletop.server.run import PortTaken, bind, run

    for candidate in (*range(port, max(port + 1, min(port + SPARE_PORTS, 65_536))), 0):
        try:
            listener = bind(HOST, candidate)
        except PortTaken:
            continue
        with listener:
            where = _database(database)
            run(listener, HOST, where, lambda url: _announce(url, not no_browser), log_level=logging.WARNING)
        return


def _database(given: str | None) -> str:
    from platformdirs import user_data_path

    chosen = given or os.environ.get("FABLETOP_DATABASE")
    return chosen or str(user_data_path("fabletop", appauthor=False) / "fabletop.db")


def _announce(url: str, browse: bool) -> None:
    import sys
    import webbrowser
    from threading import Thread

    print(f"Fabletop is at {url}", flush=True)
    # With no display, `webbrowser` would start a text browser in this terminal.
    headless = sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ)
    if browse and not headless:
        Thread(target=webbrowser.open, args=(url,), daemon=True).start()
