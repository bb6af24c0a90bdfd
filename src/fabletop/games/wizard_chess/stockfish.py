"""Stockfish, where it is on the PATH. One process serves every game, and no bot ever waits past its time."""

import atexit
import shutil
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from math import inf
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from time import monotonic

import chess
from chess.engine import EngineError, Limit, SimpleEngine

PATIENCE = 5.0
"""An engine that is this many seconds late has hung."""
REST = 60.0
"""How long to do without an engine that failed, before starting it again."""
THINKING, WAITING = 0.6, 0.8
"""The shares of a bot's time that the engine is given, and waited for. The rest is for our own search."""


class Engine:
    def __init__(self, path: str) -> None:
        self._path = path
        self._process: SimpleEngine | None = None
        self._busy = Lock()
        self._failed_at = -inf
        atexit.register(self.close)

    def ask(
        self, board: chess.Board, moves: Sequence[chess.Move], skill: int, deadline: float
    ) -> chess.Move | None:
        """One of the moves, or None if the engine is busy, late, dead or talking nonsense."""
        now = monotonic()
        if now < self._failed_at + REST or not self._busy.acquire(blocking=False):
            return None
        answers, seconds = SimpleQueue[chess.Move | None](), max(0.0, deadline - now)
        # The library's own thread is a daemon only if a daemon starts it. Otherwise Python could not exit.
        question = board.copy(), moves, skill, now + THINKING * seconds, answers
        Thread(target=self._consult, args=question, daemon=True).start()
        try:
            move = answers.get(timeout=WAITING * seconds)
        except Empty:
            return None
        return move if move in moves else None

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError):
                process.transport.kill()
            process.close()

    def _consult(
        self,
        board: chess.Board,
        moves: Sequence[chess.Move],
        skill: int,
        until: float,
        answers: SimpleQueue[chess.Move | None],
    ) -> None:
        move = None
        try:
            process = self._process = self._process or SimpleEngine.popen_uci(self._path, timeout=PATIENCE)
            options = {"Skill Level": skill} if "Skill Level" in process.options else {}
            limit = Limit(time=max(0.001, until - monotonic()))
            move = process.play(board, limit, root_moves=moves, options=options).move
        except (EngineError, OSError):  # a timeout is an OSError
            self._failed_at = monotonic()
            self.close()
        finally:
            self._busy.release()
            answers.put(move)


def installed() -> Engine | None:
    path = shutil.which("stockfish")
    return _engine(path) if path else None


_engine = cache(Engine)
