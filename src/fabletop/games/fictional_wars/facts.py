"""The whole truth of a moment, and what can be read from it without changing it."""

from typing import Literal, NamedTuple, TypeAlias

from fabletop.core import counted, listed
from fabletop.games.fictional_wars.cards import LOVE_DIE, LOVE_STATISTIC, Cards
from fabletop.games.fictional_wars.sustaining import Points, Shortfall, shortfall
from fabletop.games.fictional_wars.vocabulary import Aimed, Deed

Stage: TypeAlias = Literal["decks", "main", "defend", "statistic", "choose", "starve", "discard", "over"]
SOME_CHARACTER, SOME_SOURCE = "?", "??"
"""Cards seen from the back."""


class Figure(NamedTuple):
    """A card on the table."""

    tag: str
    """Its name in moves: the card's, with a number if another copy is out."""
    card: str
    owner: int
    sleep: int = 0
    """How many of its controller's turns must start before it wakes."""
    grown: int = 0


class Side(NamedTuple):
    """Decks have no order: a draw takes one at random."""

    life: int
    ready: bool = False
    characters: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    hand: tuple[str, ...] = ()
    known: tuple[str, ...] = ()
    """Cards that all saw go into the hand."""
    discards: tuple[str, ...] = ()
    cast: tuple[Figure, ...] = ()
    shelf: tuple[Figure, ...] = ()
    silenced: int = 0
    """How many of its turns must end before it draws again."""


class Plays(NamedTuple):
    sources: int = 0
    characters: int = 0
    bouts: int = 0


class Bout(NamedTuple):
    attacker: str
    foe: int
    defender: str | None = None
    statistic: str | None = None
    dice: tuple[int, ...] = ()
    totals: tuple[int, ...] = ()


class Cue(NamedTuple):
    """An effect that waits to happen."""

    seat: int
    foe: int
    figure: Figure
    ability: str
    place: int = 0
    power: int = 0
    defender: str | None = None


class War(NamedTuple):
    sides: tuple[Side, ...]
    stage: Stage = "decks"
    first: int = 0
    seat: int = 0
    """Whose turn it is."""
    chooser: int = 0
    round: int = 1
    made: Plays = Plays()
    allowed: Plays = Plays(1, 1, 1)
    fought: tuple[str, ...] = ()
    hoarding: bool = False
    ending: bool = False
    bout: Bout | None = None
    cues: tuple[Cue, ...] = ()
    latest: str | None = None
    """The card that was last played, or last fought."""

    @property
    def living(self) -> list[int]:
        return [seat for seat, side in enumerate(self.sides) if side.life > 0]

    def after(self, seat: int) -> int:
        """The next player who is still in."""
        living = self.living
        return next((other for other in living if other > seat), living[0])

    @property
    def foes(self) -> list[int]:
        """Those who may be challenged: nobody is before their own first turn."""
        players = len(self.sides)
        begun = (self.seat - self.first) % players if self.round == 1 else players
        return [it for it in self.living if it != self.seat and (it - self.first) % players < begun]

    def find(self, tag: str | None) -> tuple[int, Figure] | None:
        """A card on the table, with its controller."""
        for seat, side in enumerate(self.sides):
            for figure in side.cast + side.shelf:
                if figure.tag == tag:
                    return seat, figure
        return None

    def figure(self, tag: str | None) -> Figure:
        found = self.find(tag)
        assert found, tag
        return found[1]


def costs(cards: Cards, side: Side) -> tuple[Points, ...]:
    weights = cards.weights
    return tuple([weights[it.card] for it in side.cast])


def points(cards: Cards, side: Side) -> tuple[Points, ...]:
    weights = cards.weights
    return tuple([weights[it.card] for it in side.shelf])


def lack(cards: Cards, side: Side, newcomer: str | None = None) -> Shortfall | None:
    """How the side's Sources fall short, of its Characters and perhaps one more."""
    more = (cards.weights[newcomer],) if newcomer else ()
    return shortfall(costs(cards, side) + more, points(cards, side))


def starving(cards: Cards, side: Side) -> list[Figure]:
    """The Characters of which one must go."""
    short = lack(cards, side)
    return [it for it in side.cast if not cards.characters[it.card].mask & ~short.mask] if short else []


def unplayable(cards: Cards, war: War, id: str) -> str | None:
    """Why the player whose turn it is cannot play this card from their hand."""
    if id in cards.sources:
        return "You have played your Source for this turn." if war.made[0] >= war.allowed[0] else None
    if war.made.characters >= war.allowed.characters:
        return "You have played your Character for this turn."
    return unsustainable(cards, war.sides[war.seat], id)


def unsustainable(cards: Cards, side: Side, id: str) -> str | None:
    if short := lack(cards, side, id):
        return (
            f"With {cards.all[id].name}, your {listed(short.genres)} Characters would need "
            f"{counted(short.need, 'point')}, and your Sources give them {short.have or 'none'}."
        )
    return None


def unfit(cards: Cards, war: War, figure: Figure) -> str | None:
    """Why this Character cannot begin a bout."""
    card = cards.characters[figure.card]
    if not war.foes:
        return "Nobody may be challenged before their first turn."
    if war.made.bouts >= war.allowed.bouts:
        return "You have fought your bout for this turn."
    if figure.sleep:
        return f"{card.name} is asleep."
    if figure.tag in war.fought:
        return f"{card.name} has fought already this turn."
    if card.needs:
        others = (cards.characters[it.card] for side in war.sides for it in side.cast if it.tag != figure.tag)
        if not any(card.needs in other.genres for other in others):
            return f"{card.name} needs another {card.needs.title()} Character on the table."
    return None


def helpless(cards: Cards, attacker: Figure, figure: Figure) -> str | None:
    """Why this Character cannot defend against that one."""
    foe, card = cards.characters[attacker.card], cards.characters[figure.card]
    if figure.sleep:
        return f"{card.name} is asleep."
    if card.aloof:
        return f"{card.name} never defends."
    if foe.fearsome and card.cost <= foe.fearsome:
        return f"{card.name} is too small to stand up to {foe.name}."
    if foe.elusive and card.cost >= foe.elusive:
        return f"{card.name} is too grand to notice {foe.name}."
    return None


def idle(cards: Cards, war: War, seat: int | None, touched: str) -> str | None:
    """Why one of the seat's cards, "hand puck" or "table puck", is of no use just now."""
    zone, _, id = touched.partition(" ")
    if seat is None or war.stage in ("discard", "choose", "over"):
        return None
    side, own_move = war.sides[seat], (war.stage, war.seat) == ("main", seat)
    if zone == "hand" and id in side.hand:
        if own_move:
            return unplayable(cards, war, id)
        return unsustainable(cards, side, id) if id in cards.characters else None
    figure = next((it for it in side.cast if it.tag == id and zone == "table"), None)
    if figure and war.bout and war.bout.foe == seat:
        return helpless(cards, war.figure(war.bout.attacker), figure)
    return unfit(cards, war, figure) if figure and own_move else None


def defenders(cards: Cards, attacker: Figure, side: Side) -> list[Figure]:
    return [it for it in side.cast if not helpless(cards, attacker, it)]


def in_love(cards: Cards, side: Side, figure: Figure) -> bool:
    beloved = cards.characters[figure.card].beloved
    return bool(beloved) and any(it.card == beloved for it in side.cast)


def strength(cards: Cards, side: Side, figure: Figure, statistic: str) -> int:
    boosts = sum([cards.sources[it.card].boosts == statistic for it in side.shelf])
    printed = cards.characters[figure.card].scores[statistic].value
    return printed + figure.grown + boosts + LOVE_STATISTIC * in_love(cards, side, figure)


def bonus(cards: Cards, side: Side, figure: Figure, attacking: bool, statistic: str | None) -> int:
    """What is added to a Character's die. A statistic is given only where bouts count it."""
    card = cards.characters[figure.card]
    skill = strength(cards, side, figure, statistic) if statistic else 0
    return (card.edge if attacking else card.guard) + LOVE_DIE * in_love(cards, side, figure) + skill


def odds(lead: int) -> float:
    """The attacker's chance, with this much more added to their die than to the defender's."""
    return sum(min(6, max(0, face + lead)) for face in range(1, 7)) / 36


def tally(cards: Cards, side: Side, foe: Side, what: str) -> int:
    if what == "fallen":
        return sum(id in cards.characters for id in side.discards)
    return len(side.cast if what == "allies" else side.shelf if what == "sources" else foe.hand)


def deed_of(cards: Cards, cue: Cue) -> Deed:
    return cards.all[cue.figure.card].abilities[cue.ability][cue.place]


def candidates(cards: Cards, war: War, seat: int, deed: Deed) -> list[str] | None:
    """What an effect lets its player choose from. None if it is not that kind."""
    if deed.do == "recall":
        return sorted(set(war.sides[seat].discards))
    if deed.do == "shed":
        return sorted({id for id in war.sides[seat].hand if id in cards.sources})
    if not isinstance(deed, Aimed) and deed.do != "shelve":
        return None
    rivals = war.sides[:seat] + war.sides[seat + 1 :]
    most = (deed.count if isinstance(deed, Aimed) else None) or 9
    if deed.do in ("burn", "shelve"):
        return [it.tag for side in rivals for it in side.shelf if cards.sources[it.card].points <= most]
    return [it.tag for side in rivals for it in side.cast if cards.characters[it.card].cost <= most]
