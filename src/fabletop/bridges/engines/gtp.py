"""Our Stones bots behind the Go Text Protocol, version 2. The other program decides when a game is over."""

import re
from collections.abc import Callable, Iterable
from importlib.metadata import version
from inspect import signature
from typing import cast

from fabletop import registry
from fabletop.bridges.engines.terms import Terms, share
from fabletop.core import BadOption, Outcome, View
from fabletop.games.stones import count, notation, strategy
from fabletop.games.stones.kernels import BLACK, EMPTY
from fabletop.games.stones.notation import PASS
from fabletop.games.stones.points import FILES, painted
from fabletop.games.stones.referee import Facts
from fabletop.games.stones.rules import Stones

_SEATS = {"b": 0, "black": 0, "w": 1, "white": 1}
_CONTROLS = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")
SYNTAX = "syntax error"


class Failure(Exception):
    """Its text is the protocol's own."""


class Engine:
    """Each method whose name begins with `do_` is a command, and takes the command's words."""

    def __init__(self, terms: Terms, write: Callable[[str], None]) -> None:
        self._terms, self._write = terms, write
        self._options = {"dead_stones": "agree", **terms.options}
        self._game = self._load()
        self._past: list[Facts] = [self._game.start().facts]
        self._settings: tuple[int, int, int] | None = None
        self._left: dict[int, tuple[int, int]] = {}

    def serve(self, lines: Iterable[str | None]) -> None:
        for line in lines:
            words = ["too-long"] if line is None else _CONTROLS.sub("", line).partition("#")[0].split()
            if not words:
                continue
            number = words.pop(0) if words[0].isascii() and words[0].isdigit() else ""
            try:
                self._write(f"={number} {self._obey(*words) or ''}\n\n")
            except Failure as failure:
                self._write(f"?{number} {failure}\n\n")
            else:
                if words[0] == "quit":
                    return

    def _obey(self, name: str = "", *words: str) -> str | None:
        command: Callable[..., str | None] | None = getattr(self, f"do_{name}", None)
        if command is None:
            raise Failure("unknown command")
        try:
            signature(command).bind(*words)
        except TypeError:
            raise Failure(SYNTAX) from None
        return command(*words)

    def do_protocol_version(self) -> str:
        return "2"

    def do_name(self) -> str:
        return "Fabletop"

    def do_version(self) -> str:
        return version("fabletop")

    def do_known_command(self, name: str) -> str:
        return "true" if hasattr(self, f"do_{name}") else "false"

    def do_list_commands(self) -> str:
        return "\n".join(name[3:] for name in dir(self) if name.startswith("do_"))

    def do_quit(self) -> None:
        """`serve` ends after the answer."""

    def do_boardsize(self, size: str) -> None:
        try:
            self._game = self._load(size=_whole(size))
        except BadOption:
            raise Failure("unacceptable size") from None
        self.do_clear_board()

    def do_clear_board(self) -> None:
        self._game.prepare(lambda _: None)
        self._past, self._left = [self._game.start().facts], {}

    def do_komi(self, komi: str) -> None:
        """The protocol lets no number fail, so it is brought to the nearest that we can play."""
        try:
            self._game = self._load(komi=round(2 * max(-100, min(float(komi), 100))) / 2)
        except ValueError:
            raise Failure(SYNTAX) from None

    def do_fixed_handicap(self, stones: str) -> str:
        if not 2 <= _whole(stones) <= 9:
            raise Failure("invalid number of stones")
        names = [self._game.points.names[point] for point in self._game.points.stars(int(stones))]
        self.do_set_free_handicap(*names)
        return " ".join(names)

    def do_place_free_handicap(self, stones: str) -> str:
        return self.do_fixed_handicap(str(min(9, _whole(stones))))

    def do_set_free_handicap(self, *names: str) -> None:
        grid, places = self._past[-1].grid, {self._game.points.named.get(name.upper(), -1) for name in names}
        if set(grid) != {EMPTY}:
            raise Failure("board not empty")
        if -1 in places or not 2 <= len(places) == len(names) < len(grid):
            raise Failure("bad vertex list")
        self._past = [self._game.referee.begin(painted(grid, places, BLACK), 1)]

    def do_play(self, colour: str, vertex: str) -> None:
        """Simple ko is held, and longer repetition left to the other program's rules."""
        seat, facts, point = _seat(colour), self._past[-1], self._game.points.named.get(vertex.upper())
        if point is None and vertex.lower() != PASS:
            raise Failure("illegal move" if re.fullmatch(r"[A-Za-z][0-9]{1,2}", vertex) else SYNTAX)
        if point is not None and facts.grid[point] != EMPTY:
            raise Failure("illegal move")
        after = self._game.referee.play(facts, seat, point)
        retaken = len(self._past) > 1 and after.grid == self._past[-2].grid
        if point is not None and (retaken or after.grid[point] == EMPTY):
            raise Failure("illegal move")
        self._past.append(after._replace(passes=min(after.passes, 1)))

    def do_genmove(self, colour: str) -> str:
        move = self.do_reg_genmove(colour)
        self.do_play(colour, move)
        return move

    def do_reg_genmove(self, colour: str) -> str:
        seat, game, facts = _seat(colour), self._game, self._past[-1]
        if facts.mover != seat:
            facts = game.referee.play(facts, 1 - seat, None)._replace(passes=0)
        game.prepare(lambda _: None)
        view = View(game, seat, facts, (seat,), tuple(game.legal(facts, seat)))
        thought = self._terms.thought(self._granted(seat, facts))
        return thought.rng.choice(view.moves) if thought.level == "random" else strategy.choose(view, thought)

    def do_undo(self) -> None:
        if len(self._past) == 1:
            raise Failure("cannot undo")
        self._past.pop()

    def do_time_settings(self, main: str, period: str, stones: str) -> None:
        self._settings, self._left = (_whole(main), _whole(period), _whole(stones)), {}

    def do_time_left(self, colour: str, seconds: str, stones: str) -> None:
        self._left[_seat(colour)] = _whole(seconds), _whole(stones)

    def do_final_score(self) -> str:
        black, white = scores = count.scores(self._past[-1], self._game.options, self._dead())
        if black == white:
            return "0"
        return self._game.result(Outcome.won([int(white > black)], 2, self._game.options.scoring, scores))

    def do_final_status_list(self, status: str) -> str:
        if status not in ("alive", "dead", "seki"):
            raise Failure(SYNTAX)
        points, dead = self._game.points, self._dead()
        chains = [
            it for it in points.chains(self._past[-1].grid) if status == ("dead" if it <= dead else "alive")
        ]
        return "\n".join(" ".join(points.names[stone] for stone in sorted(chain)) for chain in chains)

    def do_showboard(self) -> str:
        rows = notation.write_position(self._past[-1].grid, 0).split()[0].split("/")
        drawn = [f"{len(rows) - at:2} {' '.join(row)}" for at, row in enumerate(rows)]
        return "\n".join(["", *drawn, f"   {' '.join(FILES[: len(rows)])}"])

    def _dead(self) -> frozenset[int]:
        agreed = self._game.options.dead_stones == "agree"
        return count.likely_dead(self._past[-1].grid) if agreed else frozenset()

    def _granted(self, seat: int, facts: Facts) -> float | None:
        main, period, stones = self._settings or (0, 0, 0)
        if seat not in self._left and (not (main or period) or (period and not stones)):
            return None
        left, moves = self._left.get(seat, (main, 0) if main else (period, stones))
        if moves:
            return share(left, moves)
        to_come = max(20, facts.grid.count(EMPTY) // 2)
        return max(share(left, to_come), share(period, stones) if stones else 0)

    def _load(self, **changes: object) -> Stones:
        game = cast(Stones, registry.load("stones", **(self._options | changes)))
        self._options |= changes
        return game


def _seat(colour: str) -> int:
    if colour.lower() not in _SEATS:
        raise Failure(SYNTAX)
    return _SEATS[colour.lower()]


def _whole(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= 10):
        raise Failure(SYNTAX)
    return int(word)
