"""What may be argued over, and the decks that options fix."""

from typing import Literal, Self, TypeAlias

from pydantic import Field, model_validator

from fabletop.core import FileText, Options
from fabletop.games.fictional_wars import decks
from fabletop.games.fictional_wars.cards import read_cards
from fabletop.games.fictional_wars.vocabulary import Genre

Choice: TypeAlias = Literal["choose", Genre]


class WarsOptions(Options):
    life: int = Field(20, ge=1, le=40, description="The life that each player starts with.")
    hand: int = Field(5, ge=3, le=7, description="The cards dealt, and the most kept at the end of a turn.")
    rounds: int = Field(60, ge=3, le=60, description="The rounds after which the most life wins.")
    bout: Literal["dice", "statistics"] = Field(
        "dice", description="Whether a bout is the dice alone, or each adds the statistic to their die."
    )
    deck1: Choice = Field("choose", description="A ready deck for the first seat.")
    deck2: Choice = Field("choose", description="A ready deck for the second seat.")
    deck3: Choice = Field("choose", description="A ready deck for the third seat, if there is one.")
    deck4: Choice = Field("choose", description="A ready deck for the fourth seat, if there is one.")
    list1: FileText = Field(None, description="A deck list for the first seat, in place of deck1.")
    list2: FileText = Field(None, description="A deck list for the second seat, in place of deck2.")
    list3: FileText = Field(None, description="A deck list for the third seat, in place of deck3.")
    list4: FileText = Field(None, description="A deck list for the fourth seat, in place of deck4.")
    cards: FileText = Field(None, description="Your own cards, in the form of the game's cards.toml.")

    def fixed(self, seat: int) -> decks.Deck | None:
        """The seat's deck, unless its player is to choose."""
        cards, number = read_cards(self.cards), seat + 1
        ready, text = getattr(self, f"deck{number}"), getattr(self, f"list{number}")
        if text:
            try:
                return decks.whole(cards, decks.read(cards, text))
            except decks.BadList as error:
                raise ValueError(f"list{number}: {error}") from None
        if ready != "choose" and ready not in cards.ready:
            raise ValueError(f"deck{number}: these cards have no {ready} deck")
        return cards.ready.get(ready)

    @model_validator(mode="after")
    def _decks_are_legal(self) -> Self:
        for seat in range(4):
            self.fixed(seat)
        return self
