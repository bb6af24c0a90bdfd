"""A game's puzzles, from its puzzles.toml. scripts/find_puzzles.py finds them, and `referee` judges tries.

A *step* is a move and, in a game of chance, the draw that followed it, as a record keeps it: `c4xd4 @17`.
"""

import re
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from itertools import count
from typing import Literal, Self

from pydantic import Field, JsonValue, model_validator

from fabletop import registry
from fabletop.core import BadOption, BadRecord, Entry, IllegalMove, Move, State
from fabletop.core.entry import BrokenGame, Pattern
from fabletop.core.record import Step
from fabletop.kit.datafile import Data, parse

FILE = "puzzles.toml"
_STEP = re.compile(r"(.*?)(?: @([0-9]{1,6}))?", re.S)


class Source(Data):
    """Bot games to look in."""

    options: dict[str, JsonValue] = Field(default_factory=dict)
    games: int = Field(ge=1)
    note: str = ""
    """What a solver must know of these options, and cannot see."""


class Theme(Data):
    """A name for the puzzles whose solution the game tells in certain words."""

    name: str
    says: Pattern
    """Sought in the events of the solver's moves; the last one's end with the outcome's reason."""
    move: Literal["first", "last", "any", "every"] = "any"
    """`every` is each move but the last, of which there must be some."""
    most: int | None = Field(None, ge=1)
    """Puzzles of one length, where more would be dull."""

    def fits(self, told: Sequence[str]) -> bool:
        found = [bool(re.search(self.says, words)) for words in told]
        every = len(found) > 1 and all(found[:-1])
        return {"first": found[0], "last": found[-1], "any": any(found), "every": every}[self.move]


class Puzzle(Data):
    options: dict[str, JsonValue] = Field(default_factory=dict)
    position: str
    after: str
    """The opponent's step from `position`, which sets the puzzle."""
    solution: tuple[str, ...] = Field(min_length=1)
    """A quickest win against the longest defence."""
    difficulty: float
    """scripts/find_puzzles.py gives the measure."""

    @model_validator(mode="after")
    def _ends_with_the_solver(self) -> Self:
        if len(self.solution) % 2 == 0:
            raise ValueError("a solution begins and ends with the solver's move")
        return self

    @property
    def moves(self) -> int:
        return moves_in(len(self.solution))

    @property
    def id(self) -> str:
        """It outlasts a change of the puzzle's number."""
        return sha256(f"{self.position} {self.after}".encode()).hexdigest()[:10]


class Book(Data):
    title: str = "Puzzles"
    intro: str
    at_once: str = "win at once"
    """The task of a puzzle of one move."""
    wanted: tuple[int, ...] = ()
    """How many puzzles to find of one move, of two, and so on."""
    source: tuple[Source, ...] = ()
    theme: tuple[Theme, ...] = ()
    """The first that fits names a puzzle."""
    puzzle: tuple[Puzzle, ...] = ()

    def task(self, puzzle: Puzzle, side: str) -> str:
        aim = self.at_once if puzzle.moves == 1 else f"win in {puzzle.moves} moves"
        notes = [it.note for it in self.source if it.note and it.options == puzzle.options]
        return " ".join([f"{side} to play and {aim}.", *notes])

    def theme_of(self, states: Sequence[State]) -> str | None:
        """Of a line from the puzzle's start to its end."""
        told = [telling(state) for state in states[1::2]]
        return next((theme.name for theme in self.theme if theme.fits(told)), None)


@cache
def book_of(entry: Entry) -> Book | None:
    if not (entry.folder / FILE).is_file():
        return None
    try:
        return parse(Book, (entry.folder / FILE).read_text(encoding="utf-8"))
    except (BadOption, OSError, UnicodeError) as error:
        raise BrokenGame(f"{entry.title}'s {FILE} cannot be read. {error}") from None


def puzzles_of(entry: Entry) -> tuple[Puzzle, ...]:
    book = book_of(entry)
    return book.puzzle if book else ()


def moves_in(plies: int) -> int:
    """The solver's share of a line that begins with their move."""
    return (plies + 1) // 2


def start(entry: Entry, puzzle: Puzzle) -> State:
    return taken(registry.build(entry, puzzle.options).start(0, puzzle.position), puzzle.after)


def follow(state: State, steps: Sequence[str]) -> list[State]:
    """This state, and the one after each step."""
    states = [state]
    for step in steps:
        states.append(taken(states[-1], step))
    return states


def taken(state: State, step: str) -> State:
    found = _STEP.fullmatch(step)
    assert found
    try:
        return state.replay(found[1], chance=iter([int(found[2])] if found[2] else []))
    except BadRecord as error:
        raise IllegalMove(str(error)) from None


def step_to(state: State) -> str:
    assert isinstance(state.step, Step)
    return "".join([state.step.move, *(f" @{draw}" for draw in state.step.chance)])


def move_of(step: str) -> Move:
    return step.partition(" @")[0]


def futures(state: State, move: Move) -> list[State]:
    """Every state that a move can lead to. It may draw on chance once, for a number."""
    after = state.play(move)
    if not (isinstance(after.step, Step) and after.step.chance):
        return [after]
    found: dict[str | None, State] = {}
    for draw in count():
        try:
            after = state.replay(move, chance=iter([draw]))
        except BadRecord:
            break
        found.setdefault(after.position, after)
    return list(found.values())


def telling(state: State) -> str:
    """What the move that led here did, in the game's words."""
    return " ".join([state.events()[0].text, *([state.outcome.reason] if state.outcome else [])])
