"""Odds and oaths: what a choice is likely to do, and what it says of the knight who makes it.

The rules score a move by `deeds_of`, and the table shows the same beforehand.
"""

from functools import cache
from math import comb
from typing import NamedTuple

from fabletop.core import Move, Turn, who
from fabletop.games.knights_oaths.cards import Cards
from fabletop.games.knights_oaths.facts import CHALLENGE, LOOP, Encounter, Feat, Quest
from fabletop.games.knights_oaths.vocabulary import WAYS, Deed, Plight, Way
from fabletop.kit.words import signed

MOST_DICE = 6
SUCCESSES: dict[Way, Deed] = {"face": "faced", "flee": "fled", "fell": "felled"}


class Pool(NamedTuple):
    dice: int
    need: int
    least: int
    """The lowest face that succeeds."""
    reroll: bool

    @property
    def chance(self) -> float:
        return _chance(*self)


@cache
def _chance(dice: int, need: int, least: int, reroll: bool) -> float:
    miss = ((least - 1) / 6) ** (1 + reroll)
    return sum(comb(dice, n) * (1 - miss) ** n * miss ** (dice - n) for n in range(need, dice + 1))


def pool(cards: Cards, encounter: Encounter, way: Way) -> Pool:
    """A pool holds one to six dice, and needs at least one success."""
    odds, knacks = cards.challenges[encounter.card].odds(way), encounter.knacks
    dice = max(1, min(MOST_DICE, odds.dice + encounter.extra[WAYS.index(way)]))
    return Pool(dice, max(1, odds.need - knacks.count("ease")), 4 - ("luck" in knacks), "reroll" in knacks)


def stops(quest: Quest) -> list[int]:
    """How far away each challenge is, new or set, that the roll would carry the knight past."""
    passed = {far: (quest.knight.square + far) % len(LOOP) for far in range(1, quest.die)}
    return [
        far for far, square in passed.items() if LOOP[square] == CHALLENGE and square not in quest.vanished
    ]


def set_stops(quest: Quest) -> list[int]:
    """Oaths care only for a challenge that somebody has left unfinished."""
    standing = dict(quest.standing)
    return [far for far in stops(quest) if (quest.knight.square + far) % len(LOOP) in standing]


def met(cards: Cards, quest: Quest, deed: Deed) -> Feat:
    """A deed done in the challenge at hand."""
    assert quest.encounter
    return Feat(deed, cards.challenges[quest.encounter.card].traits, quest.encounter.card)


def deeds_of(cards: Cards, quest: Quest, seat: int, move: Move) -> list[Feat]:
    """The deeds that lie in choosing a move, whatever comes of it."""
    verb, *words = move.split()
    match quest.stage, verb:
        case "ride", "ride":
            return [Feat("tarry")] * quest.knight.lapped
        case "ride", "enter":
            return [Feat("enter")]
        case "ride", "use":
            return [Feat("attack")]
        case "halt", "go":
            far, waiting = int(words[0]), set_stops(quest)
            return [Feat("stop")] * (far in waiting) + [Feat("shun")] * any(far > it for it in waiting)
        case "ward", "use" if quest.threat and quest.threat.victim == seat:
            return [Feat("defend")]
        case "answer", "answer" if quest.threat:
            return [Feat(it.manner) for it in cards.traps[quest.threat.card].answers if it.manner == words[0]]
        case "approach" | "aid", "use":
            return [met(cards, quest, "gear" if seat == quest.seat else "aid")]
        case "approach", "face" | "flee" | "fell":
            return [met(cards, quest, deed) for deed in _attempt(cards, quest, way_of(verb))]
        case "forfeit", "bear" | "pay":
            return [met(cards, quest, "bear" if verb == "bear" else "pay")]
    return []


def way_of(word: str) -> Way:
    return next(way for way in WAYS if way == word)


def _attempt(cards: Cards, quest: Quest, way: Way) -> list[Deed]:
    assert quest.encounter
    chances = {it: round(pool(cards, quest.encounter, it).chance, 9) for it in WAYS}
    chosen = chances.pop(way)
    if chosen < min(chances.values()):
        return [way, "longshot"]
    return [way, "safest"] if chosen > max(chances.values()) else [way]


def stakes(cards: Cards, quest: Quest, seat: int, feats: list[Feat]) -> list[tuple[str, int]]:
    """Each of the knight's oaths that these deeds would touch, with the honour that it gives or takes."""
    sworn = [cards.oaths[id] for id in quest.knights[seat].oaths]
    return [
        (oath.id, oath.worth)
        for feat in feats
        for oath in sworn
        if oath.when == feat.deed
        and oath.about in (None, *feat.traits)
        and (oath.plight is None or _is(quest, seat, oath.plight))
    ]


def promised(cards: Cards, quest: Quest, seat: int, move: Move) -> float:
    """The honour that the knight's oaths give or take for a move, on average over a challenge's dice."""
    likely = [(1.0, deeds_of(cards, quest, seat, move))]
    if move in WAYS and quest.encounter:
        chance = pool(cards, quest.encounter, way := way_of(move)).chance
        likely += [
            (chance, [met(cards, quest, SUCCESSES[way])]),
            (1 - chance, [met(cards, quest, "defeated")]),
        ]
    return sum(
        [chance * points for chance, feats in likely for _, points in stakes(cards, quest, seat, feats)]
    )


def reckon(cards: Cards, quest: Quest, seat: int, feats: list[Feat], turn: Turn) -> Quest:
    """Write the deeds into the knight's story, and score them against their oaths."""
    if not feats:
        return quest
    knight = quest.knights[seat]
    kept = list(knight.kept)
    for id, points in stakes(cards, quest, seat, feats):
        kept[knight.oaths.index(id)] += points
        verb = "kept" if points > 0 else "broke"
        turn.tell(f"{who(seat)} {verb} the oath “{cards.oaths[id].name}”: {signed(points)} honour.")
    return quest.changed(seat, kept=tuple(kept), feats=(*knight.feats, *feats))


def _is(quest: Quest, seat: int, plight: Plight) -> bool:
    knight = quest.knights[seat]
    lead = knight.honour - max(other.honour for at, other in enumerate(quest.knights) if at != seat)
    states = {
        "wounded": knight.marks,
        "empty-handed": not knight.hand,
        "leading": lead > 0,
        "trailing": lead < 0,
    }
    return bool(states[plight])
