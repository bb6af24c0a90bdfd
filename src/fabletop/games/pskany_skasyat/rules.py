"""Pskany Skasyat: Haeseni Chess in which whoever is cast out drinks, and rolls the worse for it."""

from dataclasses import dataclass, replace
from typing import cast

from pydantic import Field

from fabletop.core import BadPosition, Turn, listed, quoted, who
from fabletop.games.haeseni_chess.rules import ChessOptions, HaeseniChess, Race
from fabletop.games.haeseni_chess.track import Pieces
from fabletop.kit.tuples import replaced


class PskanyOptions(ChessOptions):
    drink_die: int = Field(6, ge=2, le=6, description="The sides of the die that is rolled for a drink.")
    drink_lasts: int = Field(2, ge=1, le=4, description="The rolls that a drink is taken from.")
    last_round: bool = Field(
        False, description="At the end, the losers drink for each piece that is not home."
    )


@dataclass(frozen=True, kw_only=True)
class DrunkRace(Race):
    owed: tuple[tuple[int, ...], ...]
    """For each seat, what will be taken from each of its coming rolls."""
    drinks: tuple[int, ...]
    """How many each seat has had."""
    drinking: tuple[int, tuple[int, ...]] | None = None
    """A seat, and what it has just rolled for its drinks. Only shown, never rested on."""


def drunk(race: Race) -> DrunkRace:
    return cast(DrunkRace, race)


class PskanySkasyat(HaeseniChess):
    options_type = PskanyOptions
    options: PskanyOptions

    def laid_out(self, pieces: Pieces) -> DrunkRace:
        sober = (0,) * self.options.drink_lasts
        return DrunkRace(pieces, owed=(sober,) * self.players, drinks=(0,) * self.players)

    def deduction(self, race: Race, seat: int) -> int:
        return drunk(race).owed[seat][0]

    def throw(self, race: Race, turn: Turn) -> DrunkRace:
        """Every roll wears the drink off, even one that it brings to nothing."""
        race = drunk(super().throw(race, turn))
        return replace(race, owed=replaced(race.owed, race.seat, (*race.owed[race.seat][1:], 0)))

    def after_step(self, race: Race, turn: Turn) -> Race:
        if race.cast_out:
            return self.drink(drunk(race), race.cast_out.seat, 1, turn)
        if self.options.last_round and self.judge(race):
            for seat, home in enumerate(self.scores(race)):
                if home < self.options.pieces:
                    race = self.drink(drunk(race), seat, self.options.pieces - home, turn)
        return race

    def drink(self, race: DrunkRace, seat: int, count: int, turn: Turn) -> DrunkRace:
        """A drink is taken in full from each of the next two rolls, and drinks add up."""
        faces = tuple(turn.roll(self.options.drink_die) for _ in range(count))
        race = replace(
            race,
            owed=replaced(race.owed, seat, tuple(owed + sum(faces) for owed in race.owed[seat])),
            drinks=replaced(race.drinks, seat, race.drinks[seat] + count),
        )
        why = " for the pieces that never got home" if self.judge(race) else ""
        words = f"{who(seat)} drank {listed(map(str, faces))}{why}."
        turn.tell(words, show=replace(race, drinking=(seat, faces)), hold=1.7)
        return race

    def write_position(self, facts: Race) -> str:
        owed = "/".join(",".join(map(str, each)) for each in drunk(facts).owed)
        return f"{super().write_position(facts)} {owed}"

    def read_position(self, text: str) -> Race:
        """A position of Haeseni Chess, and after it, if anyone has been drinking, what each seat owes."""
        if len(fields := text.split()) != 4:
            return super().read_position(text)
        race, lasts = drunk(super().read_position(" ".join(fields[:3]))), self.options.drink_lasts
        owed = [part.split(",") for part in fields[3].split("/")]
        numbers = all(it.isdecimal() and len(it) <= 3 for each in owed for it in each)
        if not numbers or [len(each) for each in owed] != [lasts] * self.players:
            like = "/".join([",".join("0" * lasts)] * self.players)
            raise BadPosition(f"What the drinks take is written like {like}, not {quoted(fields[3])}.")
        return replace(race, owed=tuple(tuple(map(int, each)) for each in owed))
