"""A process that thinks, compiles or reads files for the server, one pickled call at a time."""

import ctypes
import gc
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any

from fabletop.bots import bot
from fabletop.bots.entrants import Entrant, Forfeit, dismiss
from fabletop.core import AnyGame, Bot, FabletopError, Move, View

HEADER = 4
_PR_SET_PDEATHSIG = 1

_prepared: set[str] = set()
_own: list[Bot] = []
"""The user's bot, in a worker that is its booth."""


def think(view: View[Any], level: str, seconds: float) -> Move:
    return bot(level, seconds=seconds).choose(view)


def think_own(
    view: View[Any], entrant: Entrant, seed: int | None, effort: int | None, seconds: float | None
) -> Move:
    """A forfeit's words are shown to the whole table, so what an exception says goes only in its note."""
    try:
        if not _own:
            _own.append(entrant.bot(seed, effort, seconds))
        move: object = _own[0].choose(view)
    except Forfeit as error:
        raise Forfeit(str(error)) from None
    except (Exception, SystemExit) as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        where = f"line {place.lineno} of {Path(place.filename).name}"
        forfeit = Forfeit(f"the bot raised {type(error).__name__} at {where}")
        forfeit.add_note("".join(traceback.format_exception(error)))
        raise forfeit from None
    if not isinstance(move, str):
        raise Forfeit(f"the bot gave a {type(move).__name__}, where a move is a str")
    return str(move)


def dismiss_own() -> None:
    while _own:
        dismiss(_own.pop())


def prepare(game: AnyGame, progress: Callable[[float], None]) -> None:
    if game.name not in _prepared:
        game.prepare(progress)
        _prepared.add(game.name)
        if game.entry.compiled:
            # Numba's many objects are here for good; walking them would stall a thought, or every table.
            gc.freeze()


def framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return len(data).to_bytes(HEADER, "big") + data


def main() -> None:
    _die_with_the_server()
    # A stray print in a game must not reach the pipe.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    calls = SimpleQueue[bytes]()
    Thread(target=_listen, args=(sys.stdin.buffer, calls), daemon=True).start()

    def tell(kind: str, value: object) -> None:
        answers.write(framed((kind, value)))
        answers.flush()

    while True:
        try:
            function, arguments, game, reports = pickle.loads(calls.get())
            if game:
                prepare(game, lambda _: None)
            tell("begun", None)
            extra = [lambda done: tell("progress", done)] if reports else []
            tell("done", function(*arguments, *extra))
        except FabletopError as error:
            tell("refused", error)
        except Exception as error:
            tell("failed", f"{type(error).__name__} at {traceback.extract_tb(error.__traceback__)[-1]}")


def _listen(pipe: IO[bytes], calls: SimpleQueue[bytes]) -> None:
    while header := pipe.read(HEADER):
        calls.put(pipe.read(int.from_bytes(header, "big")))
    os._exit(0)


def _die_with_the_server() -> None:
    """The pipe's end does it anywhere; Linux does it even while compiled code holds the GIL."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))
