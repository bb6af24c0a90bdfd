"""A game as it was played: enough to replay it whatever happens to a random generator."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from secrets import token_hex
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from fabletop.core.chance import make_key
from fabletop.core.errors import BadOption, BadRecord, FabletopError, nearest, quoted, whole
from fabletop.core.record_file import FORMAT_VERSION, EndingFile, RecordFile
from fabletop.core.text import as_path
from fabletop.core.turn import Move

if TYPE_CHECKING:
    from fabletop.core.game import AnyGame
    from fabletop.core.state import State


class Step(NamedTuple):
    """One move, with the chance that it drew."""

    seat: int
    move: Move
    chance: tuple[Any, ...]
    imported: bool


class Ending(NamedTuple):
    """A resignation, a flag fall or an agreed draw."""

    reason: str
    losers: tuple[int, ...]


class Source(NamedTuple):
    """How a game began, and what the file that it came from said about it."""

    position: str | None
    chance: tuple[Any, ...]
    tags: Mapping[str, str] = MappingProxyType({})
    notices: tuple[str, ...] = ()
    result: str | None = None
    result_of: Step | None = None
    """The last move of the game that `result` describes. Playing on, or going back, leaves it behind."""


class Record:
    """Made by `state.record()` and `fabletop.read`."""

    def __init__(self, final: State, source: Source, key: bytes) -> None:
        self.final = final
        self.game = final.game
        self.source = source
        self._key = key
        state: State | None = final.previous if isinstance(final.step, Ending) else final
        self._states: list[State] = []
        while state is not None:
            self._states.append(state)
            state = state.previous
        self._states.reverse()
        self.steps = tuple(state.step for state in self._states if isinstance(state.step, Step))
        self.moves = tuple(step.move for step in self.steps)

    @property
    def tags(self) -> Mapping[str, str]:
        """What a file said about the game: its players, its date."""
        return self.source.tags

    @property
    def notices(self) -> tuple[str, ...]:
        """What the reader passed over or had to infer."""
        return self.source.notices

    @property
    def result(self) -> str | None:
        """The result in the game's own notation: the board's, or else the one that the file declared."""
        return self.game.result(self.final.outcome) if self.final.outcome else self._declared

    def at(self, moves: int) -> State:
        """The state after that many moves, from which one may play on."""
        if not 0 <= whole(moves, "A count of moves") <= len(self.moves):
            raise BadOption(f"This record has {len(self.moves)} moves, so there is no move {moves}.")
        return self._states[moves].rebased(self._key, self.source)

    def noted(
        self, tags: Mapping[str, str], result: str | None = None, notices: Iterable[str] = ()
    ) -> Record:
        """The same game with these tags, a declared result and a reader's notices."""
        source = self.source._replace(
            tags=MappingProxyType(dict(tags)),
            notices=tuple(notices),
            result=result,
            result_of=self._last_step,
        )
        return self.final.rebased(self._key, source).record()

    def to_data(self, key: bool = True) -> dict[str, Any]:
        """As JSON's types. Without the key, a reader learns nothing of the chance to come."""
        ending = self.final.step
        return RecordFile(
            format="fabletop",
            version=FORMAT_VERSION,
            game=self.game.name,
            rules_version=self.game.rules_version,
            options=self.game.options.model_dump(mode="json"),
            position=self.source.position,
            moves=list(self.moves),
            seats=[step.seat for step in self.steps],
            chance=[*self.source.chance, *(outcome for step in self.steps for outcome in step.chance)],
            key=self._key.hex() if key and self.game.entry.chance else None,
            imported=sum(step.imported for step in self.steps),
            ending=EndingFile(reason=ending.reason, losers=list(ending.losers))
            if isinstance(ending, Ending)
            else None,
            result=self._declared,
            tags=dict(self.tags),
        ).model_dump(mode="json", exclude_defaults=True)

    def to_text(self, format: str = "json", key: bool = True) -> str:
        """As our JSON, or in one of the game's own formats."""
        if format == "json":
            lines = [f" {json.dumps(name)}: {json.dumps(value)}" for name, value in self.to_data(key).items()]
            return "{\n" + ",\n".join(lines) + "\n}\n"
        known = [own.name for own in self.game.entry.formats]
        if format not in known:
            hint = nearest(str(format), ["json", *known])
            raise BadRecord(f"{self.game.entry.title} cannot be saved as {quoted(format)}. {hint}")
        text: str = self.game.entry.module(format).write(self)
        return text

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the file whole or not at all: in the game's format of that extension, or else as JSON."""
        target = as_path(path)
        extension = target.suffix.lower().removeprefix(".")
        own = any(format.name == extension for format in self.game.entry.formats)
        text = self.to_text(extension if own else "json")
        draft = target.parent / f".fabletop-{token_hex(8)}.part"
        try:
            draft.write_text(text, encoding="utf-8")
            draft.replace(target)
        except OSError as error:
            with suppress(OSError):
                draft.unlink()
            raise BadRecord(f"{target} cannot be written: {error.strerror}.") from None

    @staticmethod
    def from_data(game: AnyGame, data: Any) -> Record:
        """Replay the result of `to_data` under these rules. Without a key, the chance to come is fresh."""
        file = data if isinstance(data, RecordFile) else RecordFile.parse(data)
        if file.rules_version > game.rules_version:
            raise BadRecord(
                f"This record is of {game.entry.title}'s rules version {file.rules_version}, from a newer "
                f"Fabletop; this one has version {game.rules_version}. Upgrade to open it."
            )
        chance = iter(file.chance)
        where = "The start"
        try:
            state = game.restart(
                bytes.fromhex(file.key) if file.key else make_key(None), file.position, chance
            )
            for index, move in enumerate(file.moves):
                where = f"Move {index + 1} ({quoted(move)})"
                seat = file.seats[index] if index < len(file.seats) else None
                state = state.replay(move, seat, chance, imported=index < file.imported)
            where = "The ending"
            if file.ending:
                state = state.end(file.ending.reason, file.ending.losers)
        except FabletopError as error:
            raise BadRecord(f"{where}: {error}") from None
        if len(file.seats) > len(file.moves) or any(True for _ in chance):
            raise BadRecord(
                "The record has more seats or chance outcomes than its moves use: moves are missing."
            )
        return state.record().noted(file.tags, file.result)

    @property
    def _last_step(self) -> Step | None:
        return self.steps[-1] if self.steps else None

    @property
    def _declared(self) -> str | None:
        return self.source.result if self.source.result_of is self._last_step else None

    def __reduce__(self) -> tuple[Any, ...]:
        return Record.from_data, (self.game, self.to_data())

    def __repr__(self) -> str:
        return f"<Record of {self.game.name}, {len(self.moves)} moves>"
