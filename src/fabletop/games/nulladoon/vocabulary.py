"""What a unit can do, and what a card or a suit gives. Each word prints its own rule."""

from typing import Annotated, Literal, Self
from unicodedata import normalize

from pydantic import BeforeValidator, Field, model_validator

from fabletop.core import counted, listed
from fabletop.kit.effects import Counted, Effect, Gain, Harm, Heal, Lexicon, Lose

LEXICON = Lexicon(foe="the foe")
CHARGE = 2
"""The distance that makes a move a charge."""
CONDITIONS = {
    "always": "",
    "charging": f" after moving {CHARGE} or more squares away",
    "still": " if it has not moved",
    "supported": " beside a friend",
    "flanking": " when a friend is beside its foe",
    "finishing": " against the wounded",
}


def _tidied(text: object) -> object:
    """One spelling for accents and spaces, however they were typed."""
    return " ".join(normalize("NFKC", text).split()) if isinstance(text, str) else text


Name = Annotated[str, BeforeValidator(_tidied)]


class Bonus(Effect):
    do: Literal["bonus"]
    to: Literal["attack", "defence"]
    count: int = Field(1, ge=1, le=9)
    when: Literal["always", "charging", "still", "supported", "flanking", "finishing"] = "always"
    against: tuple[Name, ...] = Field((), max_length=4)

    @model_validator(mode="after")
    def _defenders_stand(self) -> Self:
        if self.to == "defence" and self.when in ("charging", "still"):
            raise ValueError(f"only an attack can be {self.when}")
        return self

    def words(self, lexicon: Lexicon) -> str:
        foes = f" against {listed(self.against, 'or')}" if self.against else ""
        return f"+{self.count} {self.to}{foes}{CONDITIONS[self.when]}"


class Trait(Effect):
    do: Literal["fly", "slip", "lob", "freeze"]

    def words(self, lexicon: Lexicon) -> str:
        return {
            "fly": "flies over water and enemies",
            "slip": "slips through enemies",
            "lob": "shoots over water",
            "freeze": "freezes the water under and beside it",
        }[self.do]


class Knack(Effect):
    do: Literal["withdraw", "riposte", "splash", "orate"]
    count: int = Field(1, ge=1, le=9)

    def words(self, lexicon: Lexicon) -> str:
        return {
            "withdraw": f"may move {self.count} after attacking",
            "riposte": f"deals {self.count} to a neighbour who misses it",
            "splash": f"a hit also deals {self.count} to each enemy beside the target",
            "orate": f"+{self.count} to its side's claim when its own fight is argued",
        }[self.do]


class Boon(Counted):
    """For every unit of one side, until the round ends."""

    do: Literal["boon"]
    to: Literal["attack", "defence", "move", "order"]

    def words(self, lexicon: Lexicon) -> str:
        amount = counted(self.count, "order") if self.to == "order" else f"{self.count} {self.to}"
        return f"{'' if self.whom == 'you' else f'{lexicon.foe}: '}+{amount}"


class Mend(Heal):
    """The weakest is the unit that has lost most health."""

    def words(self, lexicon: Lexicon) -> str:
        return f"{'' if self.whom == 'you' else 'their '}weakest heals {self.count}"


class Bruise(Harm):
    """The stoutest is the unit with most health left. A card never destroys it."""

    def words(self, lexicon: Lexicon) -> str:
        return f"{'your' if self.whom == 'you' else 'their'} stoutest takes {self.count}"


class Voice(Counted):
    do: Literal["voice"]

    def words(self, lexicon: Lexicon) -> str:
        return f"{'' if self.whom == 'you' else f'{lexicon.foe}: '}+{counted(self.count, 'argument')}"


Ability = Annotated[Bonus | Trait | Knack, Field(discriminator="do")]
Spoil = Annotated[Boon | Mend | Bruise | Voice | Gain | Lose, Field(discriminator="do")]
