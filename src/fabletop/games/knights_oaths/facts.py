"""How a journey stands.

No deck has an order: a card is drawn from those that are neither in play nor spent. So the only secrets are
the items in hand and sealed answers, and a sight is a `Quest` with HIDDEN in their place.
"""

from typing import Any, Literal, NamedTuple, TypeAlias

from fabletop.games.knights_oaths.vocabulary import Deed, KnackName, Trait, Way
from fabletop.kit.tuples import replaced

PLAIN, ITEM, TRAP, CHALLENGE = ".itc"
LOOP = ".i.ct.cict.cictc.ic.tc.ictc.ictc"
CENTRE = -1
HIDDEN = "?"

Stage: TypeAlias = Literal["draft", "ride", "halt", "ward", "answer", "approach", "aid", "forfeit", "over"]


class Feat(NamedTuple):
    deed: Deed
    traits: tuple[Trait, ...] = ()
    card: str = ""


class Knight(NamedTuple):
    square: int = 0
    lapped: bool = False
    marks: int = 0
    hand: tuple[str, ...] = ()
    room: int = 0
    """How many items more than usual they may hold."""
    asleep: bool = False
    omen: int = 0
    """Dice more or fewer in their next challenge."""
    oaths: tuple[str, ...] = ()
    kept: tuple[int, ...] = ()
    """The honour that each oath has given or taken."""
    renown: int = 0
    """Honour from cards on the way."""
    glory: int = 0
    """Honour from the Final Challenge and its bonus."""
    feats: tuple[Feat, ...] = ()

    @property
    def honour(self) -> int:
        return sum(self.kept) + self.renown + self.glory


class Encounter(NamedTuple):
    card: str
    square: int
    extra: tuple[int, ...]
    """Dice more or fewer, for each way."""
    knacks: tuple[KnackName, ...] = ()
    geared: bool = False
    """Whether a Challenge item has been used."""
    way: Way | None = None
    rolled: tuple[int, ...] = ()


class Threat(NamedTuple):
    """A trap, or with an `attacker` an Offence item, on its way to its victim."""

    card: str
    victim: int
    attacker: int | None = None
    ward: Literal["cancel", "deflect"] | None = None


class Quest(NamedTuple):
    knights: tuple[Knight, ...]
    first: int
    seat: int
    stage: Stage = "draft"
    round: int = 1
    die: int = 0
    """The last roll for movement."""
    attacked: bool = False
    standing: tuple[tuple[int, str], ...] = ()
    """The set challenges by square, oldest first."""
    vanished: tuple[int, ...] = ()
    final: str = ""
    spent: tuple[str, ...] = ()
    encounter: Encounter | None = None
    threat: Threat | None = None
    answers: tuple[str | None, ...] = ()
    """While the table is asked for items: None from a seat yet to answer, then an item, or "" for a pass."""

    @property
    def knight(self) -> Knight:
        """The one whose turn it is."""
        return self.knights[self.seat]

    def changed(self, seat: int, **fields: Any) -> "Quest":
        return self._replace(knights=replaced(self.knights, seat, self.knights[seat]._replace(**fields)))

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.knights)
