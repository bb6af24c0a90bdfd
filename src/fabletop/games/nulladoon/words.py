"""What the table says."""

from fabletop.core import who
from fabletop.games.nulladoon.argument import CLAIMS, victor
from fabletop.games.nulladoon.battle import called
from fabletop.games.nulladoon.box import Box, Kind
from fabletop.games.nulladoon.table import Combat, Table
from fabletop.games.nulladoon.vocabulary import LEXICON
from fabletop.kit.effects import printed
from fabletop.kit.tricks import Card, Trick

TILE_RULES = {
    "water": "Only drakes cross it. Archers and Slingers shoot over.",
    "elevation": "+1 attack and +1 defence for a unit on it.",
    "ice": "Frozen by an Ice Drake. It counts as land.",
}


def spoken(box: Box, card: Card) -> str:
    return f"the {box.cards[card].rank} of {box.suit_of(card).name} ({box.cards[card].name})"


def about_card(box: Box, card: Card) -> str:
    suit, data = box.suit_of(card), box.cards[card]
    own = f" To whoever takes this card: {printed(data.taken, LEXICON)}" if data.taken else ""
    boon = f"The boon of {suit.name}, if led: {printed([suit.boon], LEXICON)}"
    return f"{data.name}. {boon}{own} {data.quip}".strip()


def about_kind(kind: Kind) -> str:
    figures = f"Attack {kind.attack}, defence {kind.defence}, move {kind.move}, range {kind.range}"
    return " ".join(f"{kind.name}. {figures}, health {kind.health}. {kind.rule} {kind.quip}".split())


def spoils(box: Box, trick: Trick) -> str:
    return printed(box.spoils(trick[0][1], trick[1][1]), LEXICON)


def taken(box: Box, trick: Trick, taker: int) -> str:
    return f"{who(taker)} took the trick, which read: “{spoils(box, trick)}”"


def rolled(box: Box, combat: Combat) -> str:
    ours, theirs = (f"{die} + {more}" for die, more in zip(combat.dice, combat.modifiers, strict=True))
    return f"{called(box, combat.attacker)} attacked {called(box, combat.defender)}: {ours} against {theirs}."


def argued(combat: Combat) -> str:
    units, winner = (combat.attacker, combat.defender), victor(combat)
    first, second = (
        f"{who(unit.seat)} claimed {CLAIMS[claim].title} ({strength})"
        for unit, claim, strength in zip(units, combat.claims, combat.strengths, strict=True)
    )
    upshot = "the dice stood" if winner is None else f"{who(winner)} won the argument"
    return f"{first} and {second}, so {upshot}."


def debt(table: Table, winner: int | None) -> str:
    """The loser owes the nulla that they staked."""
    if winner is None or not table.nulla[1 - winner]:
        return ""
    return f"{who(1 - winner)} owes {who(winner)} {table.nulla[1 - winner]}."
