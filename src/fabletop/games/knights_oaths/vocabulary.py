"""The words that the cards are written in: what a card can do, and what an oath can care about."""

from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import Field

from fabletop.core import counted
from fabletop.kit.effects import Discard, Draw, Effect, Gain, Harm, Heal, Lexicon, Lose

Way: TypeAlias = Literal["face", "flee", "fell"]
WAYS: tuple[Way, ...] = get_args(Way)
Trait: TypeAlias = Literal["beast", "knave", "noble", "peasant", "sorcery", "cleric"]
Manner: TypeAlias = Literal["humble", "proud", "honest", "sly"]
Plight: TypeAlias = Literal["wounded", "empty-handed", "leading", "trailing"]
Deed: TypeAlias = Literal[
    "face", "flee", "fell", "faced", "fled", "felled", "longshot", "safest", "defeated", "bear", "pay",
    "gear", "aid", "attack", "defend", "stop", "shun", "enter", "tarry", "trapped", "routed",
    Manner,
]  # fmt: skip

DEEDS: dict[Deed, str] = {
    "face": "try to Face{}",
    "flee": "try to Flee{}",
    "fell": "try to Fell{}",
    "faced": "succeed in Facing{}",
    "fled": "succeed in Fleeing{}",
    "felled": "succeed in Felling{}",
    "longshot": "take the worst odds{}",
    "safest": "take the best odds{}",
    "defeated": "are defeated{}",
    "bear": "take a mark for a defeat{}",
    "pay": "give up an item for a defeat{}",
    "gear": "use an item in your own challenge{}",
    "aid": "aid another knight{}",
    "attack": "use an Offence item",
    "defend": "ward off a trap or attack",
    "stop": "stop early at a set challenge",
    "shun": "ride past a set challenge",
    "enter": "enter the centre",
    "tarry": "ride on with the centre open to you",
    "trapped": "spring a trap",
    "routed": "are carried back to the start",
    "humble": "answer a trap humbly",
    "proud": "answer a trap proudly",
    "honest": "answer a trap honestly",
    "sly": "answer a trap slyly",
}
"""How each completes "when you …". A trait goes in the braces."""


def deed_words(deed: Deed, about: Trait | None) -> str:
    words = DEEDS[deed]
    link = " " if "F" in words else " by " if deed == "defeated" else " against "
    return words.format(link + someone(about) if about else "")


def someone(trait: Trait) -> str:
    return trait if trait == "sorcery" else f"a {trait}"


class Aimed(Effect):
    whom: Literal["you", "foe"] = "you"

    def says(self, lexicon: Lexicon, to_you: str, of_foe: str) -> str:
        return to_you if self.whom == "you" else f"{lexicon.foe} {of_foe}"


class Ride(Aimed):
    """Nothing happens on the square where it ends."""

    do: Literal["ride"]
    squares: int = Field(ge=-12, le=12)

    def words(self, lexicon: Lexicon) -> str:
        far = f"{'on' if self.squares > 0 else 'back'} {counted(abs(self.squares), 'square')}"
        return self.says(lexicon, f"go {far}", f"goes {far}")


class Sleep(Aimed):
    do: Literal["sleep"]

    def words(self, lexicon: Lexicon) -> str:
        return self.says(lexicon, "miss a turn", "misses a turn")


class Omen(Aimed):
    do: Literal["omen"]
    dice: int = Field(ge=-5, le=5)

    def words(self, lexicon: Lexicon) -> str:
        dice = f"{counted(abs(self.dice), 'die', 'dice')} {'more' if self.dice > 0 else 'fewer'}"
        return self.says(
            lexicon, f"roll {dice} in your next challenge", f"rolls {dice} in their next challenge"
        )


class Steal(Aimed):
    """`whom` is the thief."""

    do: Literal["steal"]

    def words(self, lexicon: Lexicon) -> str:
        return self.says(lexicon, f"take an item from {lexicon.foe}", "takes an item from you")


class Swap(Effect):
    do: Literal["swap"]

    def words(self, lexicon: Lexicon) -> str:
        return f"change places with {lexicon.foe}"


class Room(Effect):
    do: Literal["room"]

    def words(self, lexicon: Lexicon) -> str:
        return "from now on, hold one item more"


class Dice(Effect):
    do: Literal["dice"]
    count: int = Field(1, ge=-5, le=5)
    way: Way | None = None
    about: Trait | None = None

    def words(self, lexicon: Lexicon) -> str:
        dice = f"{'+' if self.count > 0 else '−'}{counted(abs(self.count), 'die', 'dice')}"
        foe = f" {'against ' * (self.way is None)}{someone(self.about)}" if self.about else ""
        return dice + (f" to {self.way.capitalize()}" if self.way else "") + foe


KnackName: TypeAlias = Literal["ease", "luck", "reroll", "shield"]


class Knack(Effect):
    """A change to the rules of the challenge at hand."""

    do: KnackName

    def words(self, lexicon: Lexicon) -> str:
        return {
            "ease": "one success fewer is needed",
            "luck": "threes succeed too",
            "reroll": "failed dice are rolled again",
            "shield": "a defeat costs nothing",
        }[self.do]


class Exchange(Effect):
    do: Literal["exchange"]

    def words(self, lexicon: Lexicon) -> str:
        return "meet another challenge instead, unless it is the Final one"


class Ward(Effect):
    """Against the trap or the attack at hand."""

    do: Literal["cancel", "deflect"]

    def words(self, lexicon: Lexicon) -> str:
        return "it misses" if self.do == "cancel" else f"it strikes {lexicon.foe} instead"


Plain: TypeAlias = Annotated[
    Draw | Discard | Harm | Heal | Gain | Lose | Ride | Sleep | Omen | Steal | Swap | Room,
    Field(discriminator="do"),
]


class Gamble(Effect):
    """One die, which succeeds on 4, 5 or 6."""

    do: Literal["roll"]
    success: tuple[Plain, ...] = ()
    failure: tuple[Plain, ...] = ()

    def words(self, lexicon: Lexicon) -> str:
        ends = [("on 4 to 6", self.success), ("on 1 to 3", self.failure)]
        told = [f"{when}, {' and '.join(it.words(lexicon) for it in then)}" for when, then in ends if then]
        return f"roll a die: {'; '.join(told)}"


Doing: TypeAlias = Annotated[Plain | Dice | Knack | Exchange | Ward | Gamble, Field(discriminator="do")]
