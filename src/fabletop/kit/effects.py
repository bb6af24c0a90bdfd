"""What cards do: the words that games with cards of their own share.

A game's vocabulary is a union of these and of its own subclasses of `Effect`, told apart by `do`:

    Deed = Annotated[Draw | Harm | Steal, Field(discriminator="do")]

Its rules carry each out in one `match`, and a card's printed rule is `printed` from the same data, so the
two cannot differ.
"""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Literal, NamedTuple

from pydantic import Field

from fabletop.core import counted
from fabletop.kit.datafile import Data
from fabletop.kit.words import capital


class Lexicon(NamedTuple):
    """A game's own words for what the shared effects touch. Each is a singular and a plural."""

    card: tuple[str, str] = ("card", "cards")
    wound: tuple[str, str] = ("damage", "damage")
    health: tuple[str, str] = ("life", "life")
    point: tuple[str, str] = ("point", "points")
    foe: str = "the enemy"


class Effect(Data):
    @abstractmethod
    def words(self, lexicon: Lexicon) -> str:
        """One clause, without a capital or a full stop."""


class Counted(Effect):
    """So much of something, for the card's player or for a foe."""

    count: int = Field(1, ge=1, le=50)
    whom: Literal["you", "foe"] = "you"

    def clause(self, verb: str, nouns: tuple[str, str], lexicon: Lexicon) -> str:
        subject = verb if self.whom == "you" else f"{lexicon.foe} {verb}s"
        return f"{subject} {counted(self.count, *nouns)}"


class Draw(Counted):
    do: Literal["draw"]

    def words(self, lexicon: Lexicon) -> str:
        return self.clause("draw", lexicon.card, lexicon)


class Discard(Counted):
    do: Literal["discard"]

    def words(self, lexicon: Lexicon) -> str:
        return self.clause("discard", lexicon.card, lexicon)


class Harm(Counted):
    do: Literal["harm"]

    def words(self, lexicon: Lexicon) -> str:
        return self.clause("take", lexicon.wound, lexicon)


class Heal(Counted):
    do: Literal["heal"]

    def words(self, lexicon: Lexicon) -> str:
        return self.clause("recover", lexicon.health, lexicon)


class Gain(Counted):
    do: Literal["gain"]

    def words(self, lexicon: Lexicon) -> str:
        return self.clause("gain", lexicon.point, lexicon)


class Lose(Counted):
    do: Literal["lose"]

    def words(self, lexicon: Lexicon) -> str:
        return self.clause("lose", lexicon.point, lexicon)


def printed(effects: Iterable[Effect], lexicon: Lexicon) -> str:
    """The effects as a card prints them: a sentence each."""
    return " ".join(f"{capital(effect.words(lexicon))}." for effect in effects)
