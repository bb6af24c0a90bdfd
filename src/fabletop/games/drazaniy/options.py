"""The options of Drazaniy."""

from typing import Literal, Self

from pydantic import Field, model_validator

from fabletop.core import FileText, Options
from fabletop.games.drazaniy.clues import deck


class DrazaniyOptions(Options):
    players: int = Field(4, description="The number of seats.")
    venue: Literal["apart", "room"] = Field(
        "apart", description="Apart, clues are mimed with pictures. In one room, people act them out."
    )
    drinks: Literal["written", "reversed"] = Field(
        "written", description="As written, the actor drinks when guessed. Reversed, when not guessed."
    )
    clues: FileText = Field(None, description="Your own clues: text with one to a line, or CSV.")
    seconds: int = Field(60, ge=10, le=300, description="The time for a charade.")
    ceiling: int = Field(100, ge=2, le=1000, description="The sides of everyone's first die.")
    offered: int = Field(3, ge=1, le=3, description="The clues that the actor chooses among.")
    pictures: int = Field(8, ge=1, le=8, description="The most pictures in a mime.")
    guesses: int = Field(6, ge=1, le=20, description="Each player's guesses at a mime.")
    hint: bool = Field(True, description="The audience is told the kind of clue: a person, a place.")

    @model_validator(mode="after")
    def _readable(self) -> Self:
        deck(self.clues)
        return self
