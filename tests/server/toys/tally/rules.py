"""An open game of any length, whose moves can do each thing that a table must cope with."""

from typing import NamedTuple

from pydantic import Field

from fabletop.core import OpenGame, Options, Outcome, who


class TallyOptions(Options):
    length: int = Field(10, ge=1, le=100_000, description="Moves until the last mover wins.")


class Count(NamedTuple):
    moves: int = 0
    last: str = ""


class Tally(OpenGame):
    options_type = TallyOptions

    def setup(self, turn):
        return Count()

    def acting(self, count):
        return (count.moves % self.players,)

    def legal(self, sight, seat):
        return ("say this", "say that")

    def open_form(self, sight, seat, text):
        return text if text.startswith("say ") else None

    def apply(self, count, seat, move, turn):
        word = move.removeprefix("say ")
        if word.startswith("break"):
            raise RuntimeError(f"the rules broke on {word}")
        word = f"{turn.below(10**9)}" if word == "dice" else word
        after = Count(count.moves + 1, word)
        turn.tell(f"{who(seat)} said {word}.", show=after if word == "look" else None, hold=2)
        return after

    def judge(self, count):
        if count.moves < self.options.length:
            return None
        return Outcome.won([(count.moves - 1) % self.players], self.players, "the last word")

    def write_position(self, count):
        return f"{count.moves} {count.last}"
