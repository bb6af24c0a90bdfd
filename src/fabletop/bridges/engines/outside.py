"""Other people's engines as bots, named `tei:COMMAND`, `gtp:COMMAND` or `uci:COMMAND` on the command line.

A bot has only a view, so an engine is sent positions, and does not know the game's past.
"""

import os
import shlex
import shutil
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import closing, suppress
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any, ClassVar

from fabletop.bots.entrants import Entrant, Forfeit
from fabletop.bridges.engines.program import Program
from fabletop.core import BadOption, Entry, IllegalMove, Move, View, quoted

PATIENCE = 30.0
"""An engine that is this many seconds late has hung."""
SECONDS_AN_EFFORT = 0.001


class Outsider(ABC):
    game: ClassVar[str]

    def __init__(self, command: list[str], seconds: float | None = None, effort: int | None = None) -> None:
        self._command = command
        self._seconds = seconds or (effort * SECONDS_AN_EFFORT if effort else 1.0)
        self._program: Program | None = None
        self._playing: object = None

    def choose(self, view: View[Any]) -> Move:
        if view.game.name != self.game or view.seat is None:
            raise Forfeit(f"the engine plays only {self.game}")
        try:
            self.start()
            if view.game != self._playing:
                self._new_game(view)
                self._playing = view.game
            move = self._move(view)
            return view.game.accept(view.sight, view.seat, move, view.moves)
        except IllegalMove as error:
            self.close()
            raise Forfeit(f"the engine played {quoted(move)}. {error}".rstrip(".")) from None
        except Forfeit:
            self.close()
            raise

    def start(self) -> None:
        if not self._program:
            self._program = Program(self._command)
            self._greet()

    def close(self) -> None:
        program, self._program, self._playing = self._program, None, None
        if program:
            program.close()

    def _say(self, line: str) -> Program:
        assert self._program, "it is started first"
        self._program.say(line, self._seconds + PATIENCE)
        return self._program

    @abstractmethod
    def _greet(self) -> None: ...

    @abstractmethod
    def _new_game(self, view: View[Any]) -> None: ...

    @abstractmethod
    def _move(self, view: View[Any]) -> str: ...


class _LikeUci(Outsider):
    greeting: ClassVar[str]

    def _greet(self) -> None:
        program, self._options = self._say(self.greeting), set[str]()
        while (line := program.hear()) != f"{self.greeting}ok":
            if line.startswith("option name "):
                self._options.add(line.split()[2])

    def _ask(self, line: str, answer: str) -> list[str]:
        program = self._say(line)
        while (words := program.hear().split())[:1] != [answer]:
            pass
        return words[1:]

    def _go(self, more: str = "") -> str:
        return "".join(self._ask(f"go movetime {max(1, round(1000 * self._seconds))}{more}", "bestmove")[:1])


class Tei(_LikeUci):
    game, greeting = "tak", "tei"

    def _new_game(self, view: View[Any]) -> None:
        options = view.game.options
        if "HalfKomi" in self._options:
            self._say(f"setoption name HalfKomi value {2 * options.komi:g}")
        self._say(f"teinewgame {options.size}")
        self._ask("isready", "readyok")

    def _move(self, view: View[Any]) -> str:
        self._say(f"position tps {view.game.write_position(view.sight)}")
        return self._go()


class Uci(_LikeUci):
    game, greeting = "wizard-chess", "uci"

    def _new_game(self, view: View[Any]) -> None:
        self._say("ucinewgame")
        self._ask("isready", "readyok")

    def _move(self, view: View[Any]) -> str:
        """It insists where it may, and is otherwise told which orders are left."""
        refused = view.sight.refused
        if refused and refused[-1] in view.moves:
            return str(refused[-1])
        self._say(f"position fen {view.game.write_position(view.sight)}")
        return self._go(f" searchmoves {' '.join(view.moves)}" if refused else "")


class Gtp(Outsider):
    game = "stones"

    def _greet(self) -> None:
        self._ask("protocol_version")

    def _new_game(self, view: View[Any]) -> None:
        self._ask(f"boardsize {view.game.options.size}")
        self._ask(f"komi {view.game.options.komi:g}")
        if self._ask("known_command time_settings") == "true":
            self._ask(f"time_settings 0 {ceil(self._seconds)} 1")
        self._known: Any = None

    def _move(self, view: View[Any]) -> str:
        game: Any = view.game
        facts = view.sight
        self._catch_up(game, facts)
        if "pass" not in view.moves:
            if self._ask("known_command final_status_list") != "true":
                return view.moves[0]
            return f"dead {' '.join(self._ask('final_status_list dead').split()) or 'none'}"
        move = self._ask(f"genmove {'bw'[facts.mover]}")
        if move.lower() == "resign":
            raise Forfeit("the engine resigned")
        if (point := game.points.named.get(move.upper())) is None or facts.allowed[point]:
            self._known = game.referee.play(facts, facts.mover, point)
        return move

    def _catch_up(self, game: Any, facts: Any) -> None:
        """By the one move that it has missed, so that it knows of a ko; or else stone by stone."""
        known, other, self._known = self._known, 1 - facts.mover, None
        follows = known and known.ply + 1 == facts.ply and (facts.last is None or known.allowed[facts.last])
        if follows and game.referee.play(known, other, facts.last).grid == facts.grid:
            self._ask(f"play {'bw'[other]} {'pass' if facts.last is None else game.points.names[facts.last]}")
            return
        self._ask("clear_board")
        rows = game.write_position(facts).split()[0].split("/")
        for name, mark in zip(game.points.names, "".join(reversed(rows)), strict=True):
            if mark != ".":
                self._ask(f"play {'b' if mark == 'X' else 'w'} {name}")

    def _ask(self, command: str) -> str:
        program = self._say(command)
        while not (first := program.hear()).startswith(("=", "?")):
            pass
        answer = "\n".join([first[1:], *iter(program.hear, "")]).strip()
        if first.startswith("?"):
            raise Forfeit(f"the engine refused {quoted(command)}: {quoted(answer)}")
        return answer


PROTOCOLS: Mapping[str, type[Outsider]] = {"tei": Tei, "gtp": Gtp, "uci": Uci}


def engine_named(name: str, entry: Entry | None = None) -> Entrant | None:
    """None if the name is no engine's. It runs the command, so the name must be the user's own."""
    protocol, colon, line = name.strip().partition(":")
    kind = PROTOCOLS.get(protocol.lower()) if colon else None
    if kind is None:
        return None
    if entry and entry.name != kind.game:
        raise BadOption(f"A {protocol.upper()} engine plays {kind.game}, not {entry.name}.")
    command = _command(line)
    with closing(kind(command)) as trial:
        try:
            trial.start()
        except Forfeit as forfeit:
            raise BadOption(f"{quoted(line, 80)} does not speak {protocol.upper()}: {forfeit}.") from None
    return Entrant(name.strip(), partial(kind, command))


def _command(line: str) -> list[str]:
    """Words as a shell would part them, though no shell is run."""
    words: list[str] = []
    with suppress(ValueError):
        words = [word.strip('"') for word in shlex.split(line, posix=os.name != "nt")]
    first = words[0] if words else ""
    path = shutil.which(Path(first).expanduser() if first.startswith("~/") else first)
    if path is None:
        raise BadOption(f"There is no program to run in {quoted(line, 80)}.")
    return [str(path), *words[1:]]
