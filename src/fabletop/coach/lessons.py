"""A game's guided first game, from its lesson.toml. docs/adding-a-game.md gives the format."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Literal

from pydantic import Field, JsonValue

from fabletop import registry
from fabletop.core import BadOption, Entry, FabletopError, IllegalMove, Move, State, quoted
from fabletop.core.entry import BrokenGame, Pattern
from fabletop.kit.datafile import Data, parse

FILE = "lesson.toml"
ANOTHER_MOVE = "That is a legal move, but not the lesson's. Try again, or press Show me."
_SEATED = re.compile(r"(\d+): (.+)", re.S)


class Step(Data):
    say: str
    play: Move
    also: Pattern | None = None
    replies: tuple[str, ...] = ()
    sees: str = ""

    def offers(self, move: Move) -> bool:
        return move == self.play or bool(self.also and re.fullmatch(self.also, move))


class Chapter(Data):
    title: str
    options: dict[str, JsonValue] = Field(default_factory=dict)
    seed: int = 1
    position: str | None = None
    seat: int = Field(0, ge=0)
    before: tuple[str, ...] = ()
    step: tuple[Step, ...] = Field(min_length=1)
    done: str
    ends: Literal["won", "lost", "drawn"] | None = None


class Lesson(Data):
    chapter: tuple[Chapter, ...] = Field(min_length=1)


class _Untrue(FabletopError):
    """The game did not do what the lesson says."""


def has_lesson(entry: Entry) -> bool:
    return (entry.folder / FILE).is_file()


def chapters(entry: Entry) -> tuple[Chapter, ...]:
    if not has_lesson(entry):
        return ()
    try:
        return parse(Lesson, (entry.folder / FILE).read_text(encoding="utf-8")).chapter
    except (BadOption, OSError, UnicodeError) as error:
        raise BrokenGame(f"{entry.title}'s {FILE} cannot be read. {error}") from None


def follow(entry: Entry, chapter: Chapter, moves: Sequence[Move]) -> list[State]:
    """The state in which the learner sits down, then the state after each of their moves and its replies.

    A move is refused unless its step offers it and the rest of the chapter still comes true after it.
    """
    if len(moves) > len(chapter.step):
        raise IllegalMove("This chapter is over.")
    states = list(_as_written(entry, chapter.model_dump_json()))
    for index, move in enumerate(moves):
        step = chapter.step[index]
        if move == step.play:
            continue
        states[index].play(move, chapter.seat)
        if not step.offers(move):
            raise IllegalMove(ANOTHER_MOVE)
        try:
            states[index + 1 :] = _rest(chapter, states[index], index, move)
        except FabletopError:
            raise IllegalMove("Not quite. Try again, or press Show me.") from None
    return states[: len(moves) + 1]


@cache
def _as_written(entry: Entry, text: str) -> tuple[State, ...]:
    chapter = Chapter.model_validate_json(text)
    try:
        game = registry.build(entry, {**entry.table_options, **chapter.options})
        state = game.start(chapter.seed, chapter.position)
        for move in chapter.before:
            state = _scripted(state, move, None)
        return state, *_rest(chapter, state, 0, chapter.step[0].play)
    except FabletopError as error:
        raise BrokenGame(f"{entry.title}'s lesson, in {quoted(chapter.title)}: {error}") from error


def _rest(chapter: Chapter, state: State, first: int, move: Move) -> list[State]:
    states: list[State] = []
    for number, step in enumerate(chapter.step[first:], first + 1):
        try:
            state = _step(state, chapter.seat, step, step.play if states else move)
        except FabletopError as error:
            raise _Untrue(f"step {number}: {error}") from error
        states.append(state)
    ending = _ending(state, chapter.seat)
    if ending != chapter.ends:
        raise _Untrue(f"it leaves the game {ending or 'going'}, not {chapter.ends or 'going'}.")
    return states


def _step(state: State, seat: int, step: Step, move: Move) -> State:
    if move == step.play and seat in state.to_act and move not in state.moves(seat):
        listed = state.play(move, seat).record().moves[-1]
        if listed in state.moves(seat):
            raise _Untrue(f"the game spells {quoted(move)} as {quoted(listed)}.")
    state = state.play(move, seat)
    heard = [event.text for event in state.events(seat)]
    for reply in step.replies:
        state = _scripted(state, reply, seat)
        heard += [event.text for event in state.events(seat)]
    if step.sees not in " ".join(heard):
        raise _Untrue(f"{step.sees!r} is not in {' '.join(heard)!r}.")
    return state


def _scripted(state: State, text: str, learner: int | None) -> State:
    if seated := _SEATED.fullmatch(text):
        return state.play(seated[2], int(seated[1]))
    others = [seat for seat in state.to_act if seat != learner]
    if not others:
        raise _Untrue(f"nobody else is to act, so {quoted(text)} cannot be played.")
    return state.play(text, others[0])


def _ending(state: State, seat: int) -> str | None:
    if state.outcome is None:
        return None
    return "drawn" if state.outcome.is_draw else "won" if seat in state.outcome.winners else "lost"
