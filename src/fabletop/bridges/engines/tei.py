"""Our Tak bots behind the Tak Engine Interface, which is UCI with PTN and TPS."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from importlib.metadata import version
from threading import Event, Lock, Thread
from time import monotonic
from typing import cast

from fabletop import registry
from fabletop.bots.alphabeta import Finding
from fabletop.bridges.engines.terms import Terms, share
from fabletop.core import BadOption, BadPosition, Deadline, FabletopError, IllegalMove, State, Thought, quoted
from fabletop.games.tak.rules import Tak
from fabletop.games.tak.strategy import OPENING_PLIES, SEARCH

NO_MOVE = "0000"
MOVES_AHEAD = 20
"""A clock is shared as if this many moves were always to come."""
_NUMBERS = ("wtime", "btime", "winc", "binc", "movetime", "movestogo", "depth", "nodes")


class Engine:
    def __init__(self, terms: Terms, write: Callable[[str], None]) -> None:
        self._terms, self._write, self._writing = terms, write, Lock()
        self._options = dict(terms.options)
        self._game = self._load()
        self._state: State | None = self._game.start()
        self._search: Thread | None = None
        self._deadline, self._released = Deadline(), Event()

    def serve(self, lines: Iterable[str | None]) -> None:
        for line in lines:
            name, *words = (line or "").split() or [""]
            if name == "quit":
                self._stop()
                return
            try:
                if line is None:
                    self._state = None
                    raise BadOption("That line is too long.")
                self._obey(name, words)
            except FabletopError as error:
                self._say(f"info string error: {error}")
        self._wait()

    def _obey(self, name: str, words: list[str]) -> None:
        if name == "tei":
            self._introduce()
        elif name == "isready":
            self._game.prepare(lambda _: None)
            self._say("readyok")
        elif name == "stop":
            self._stop()
        elif name in ("teinewgame", "setoption", "position", "go"):
            self._wait()
            getattr(self, f"_{name}")(words)
        elif name:
            raise BadOption(f"There is no command {quoted(name)}.")

    def _introduce(self) -> None:
        self._say(f"id name Fabletop {version('fabletop')}")
        self._say("id author Fabletop")
        self._say(f"option name HalfKomi type spin default {2 * self._game.options.komi:g} min -40 max 40")
        self._say("teiok")

    def _teinewgame(self, words: list[str]) -> None:
        self._state = None
        self._game = self._load(size=words[0]) if words else self._game
        self._state = self._game.start()

    def _setoption(self, words: list[str]) -> None:
        if [word.lower() for word in words[:-1]] != ["name", "halfkomi", "value"]:
            raise BadOption("The one option is set by: setoption name HalfKomi value N")
        self._game = self._load(komi=_number("HalfKomi", words[-1]) / 2)
        self._state = self._state and self._game.start(position=self._state.position)

    def _position(self, words: list[str]) -> None:
        """After a faulty position there is none, lest the next move be for the last."""
        self._state = None
        cut = words.index("moves") if "moves" in words else len(words)
        start, moves = words[:cut], words[cut + 1 :]
        if start != ["startpos"] and start[:1] != ["tps"]:
            raise BadPosition("A position is 'startpos' or 'tps' and its text, then perhaps 'moves'.")
        state = self._game.start(position=None if start == ["startpos"] else " ".join(start[1:]))
        for number, move in enumerate(moves, 1):
            try:
                state = state.replay(move, imported=True)
            except IllegalMove as error:
                raise IllegalMove(f"Move {number}, {quoted(move)}: {error}") from None
        self._state = state

    def _go(self, words: list[str]) -> None:
        """Every `go` gets a `bestmove`, or the other program would wait for ever."""
        try:
            state, limits = self._state, _limits([word for word in words if word != "infinite"])
            if state is None or state.outcome:
                raise IllegalMove("The game is over." if state else "There is no position.")
        except FabletopError as error:
            self._say(f"info string error: {error}")
            self._say(f"bestmove {NO_MOVE}")
            return
        self._game.prepare(lambda _: None)
        granted = _granted(limits, "wb"[state.to_act[0]])
        thought = self._terms.thought(granted)
        if "infinite" in words or (granted is None and {"depth", "nodes"} & limits.keys()):
            thought = replace(thought, deadline=Deadline(), effort=None)
        self._deadline, self._released = thought.deadline, Event()
        if "infinite" not in words:
            self._released.set()
        self._search = Thread(target=self._think, args=(state, thought, limits), daemon=True)
        self._search.start()

    def _think(self, state: State, thought: Thought, limits: dict[str, int]) -> None:
        engine, began = self._game.engine, monotonic()

        def tell(found: Finding) -> None:
            spent = f"time {1000 * (monotonic() - began):.0f} nodes {found.nodes}"
            best = f"score cp {found.score} pv {engine.spelled(found.code)}"
            self._say(f"info depth {found.depth} {spent} {best}")

        if thought.level == "random":
            move = thought.rng.choice(state.moves())
        else:
            manner = SEARCH.manner(thought, state.facts.board.ply < OPENING_PLIES)
            manner = manner._replace(depth=max(1, min(manner.depth, limits.get("depth", manner.depth))))
            nodes = limits.get("nodes", SEARCH.nodes(thought))
            found = SEARCH.think(engine, state.facts, thought.rng, manner, nodes, thought.deadline, tell)
            tell(found)
            move = engine.spelled(found.code)
        self._released.wait()
        self._say(f"bestmove {move}")

    def _stop(self) -> None:
        self._deadline.cancel()
        self._released.set()
        self._wait()

    def _wait(self) -> None:
        """For the search to end. One that never would is stopped."""
        if not self._released.is_set():
            self._deadline.cancel()
            self._released.set()
        if self._search:
            self._search.join()

    def _load(self, **changes: object) -> Tak:
        game = cast(Tak, registry.load("tak", **(self._options | changes)))
        self._options |= changes
        return game

    def _say(self, line: str) -> None:
        with self._writing:
            self._write(" ".join(line.split()) + "\n")


def _limits(words: list[str]) -> dict[str, int]:
    limits = {}
    for name, value in zip(words[::2], [*words[1::2], ""], strict=False):
        if name not in _NUMBERS:
            raise BadOption(f"{quoted(name)} is not a limit on a search.")
        limits[name] = max(0, _number(name, value))
    return limits


def _granted(limits: dict[str, int], colour: str) -> float | None:
    seconds = {name: value / 1000 for name, value in limits.items()}
    granted = [0.95 * seconds["movetime"]] if "movetime" in limits else []
    if f"{colour}time" in limits:
        moves = limits.get("movestogo", MOVES_AHEAD)
        granted.append(share(seconds[f"{colour}time"], moves, seconds.get(f"{colour}inc", 0)))
    return min(granted, default=None)


def _number(name: str, word: str) -> int:
    if not (word.isascii() and word.removeprefix("-").isdigit() and len(word) < 19):
        raise BadOption(f"{name} takes a whole number, not {quoted(word)}.")
    return int(word)
