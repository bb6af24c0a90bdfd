"""How a journey looks likely to end: who will resolve the Final Challenge, and who will then win."""

from collections.abc import Sequence
from math import exp, sqrt

from fabletop.games.knights_oaths.cards import Oath
from fabletop.games.knights_oaths.facts import LOOP, Knight, Quest
from fabletop.games.knights_oaths.rules import KnightsOaths
from fabletop.games.knights_oaths.vocabulary import Deed

PACE = 3.0
"""Squares a turn, allowing for halts and mishaps."""
LAP = len(LOOP) / PACE
GATE = 1.5
"""The turns between nearly finishing a lap and a first try at the centre, with the mishaps that they risk."""
SLEEP = 1.5
"""What a missed turn costs, in turns: it loses that turn's honour too."""
MARKS_LAST = 0.6
"""Below 1, since a mark taken early in the lap is still there when a rout would cost more."""
FINALE = 2
"""The turns that the Final Challenge takes."""
ITEM, OMEN = 4.0, 1.7
"""In honour."""
HASTE = 0.5
"""The turns that an item or a die saves."""
UNSURE = 0.02
"""No journey is won or lost until it is over, so a leader ends it."""
PRIDE = 1e-4
"""What a point of honour adds to a chance of winning, so that one far ahead or behind still cares."""
# About how often in a journey a knight can do each deed if they try, or cannot avoid it.
OFTEN: dict[Deed, float] = {
    "face": 5.0, "fell": 5.0, "flee": 3.5, "faced": 3.0, "felled": 2.7, "fled": 2.7, "longshot": 4.0,
    "safest": 3.0, "defeated": 3.3, "trapped": 2.1, "bear": 1.7, "enter": 1.5, "gear": 1.0, "stop": 1.3,
    "shun": 1.0, "tarry": 1.0,
}  # fmt: skip
SELDOM = 0.35


def promise(oath: Oath) -> float:
    """The honour that an oath may be expected to give or take."""
    narrowed = (0.3 if oath.about else 1) * (0.45 if oath.plight else 1)
    return oath.worth * OFTEN.get(oath.when, SELDOM) * narrowed


def race(game: KnightsOaths, quest: Quest) -> list[float]:
    """Each knight's chance to be the one who resolves the Final Challenge."""
    if quest.stage == "over":
        return [float(seat == quest.seat and quest.encounter is not None) for seat in range(game.players)]
    return _race(_turns_to_go(game, quest))


def standing(game: KnightsOaths, quest: Quest, seat: int) -> float:
    """The seat's chance of winning, and a little for its honour."""
    honours = game.scores(quest)
    pride = PRIDE * (honours[seat] - max(it for at, it in enumerate(honours) if at != seat))
    if outcome := game.judge(quest):
        return (outcome.payoffs[seat] + 1) / 2 + pride
    turns = _turns_to_go(game, quest)
    left = max(0, min(turns)) + FINALE
    hopes = [it + _to_come(game, knight, left) for it, knight in zip(honours, quest.knights, strict=True)]
    doubt, prize, chance = 4 + 5 * sqrt(left), game.options.prize, 0.0
    for finisher, likelihood in enumerate(_race(turns)):
        ends = [hope + prize * (at == finisher) for at, hope in enumerate(hopes)]
        chance += likelihood * _shares(ends, doubt)[seat]
    return UNSURE + (1 - 2 * UNSURE) * chance + pride


def _turns_to_go(game: KnightsOaths, quest: Quest) -> list[float]:
    """Until each knight's first try at the centre, with the risk of being carried back to the start."""
    turns, players = [], len(quest.knights)
    for seat, knight in enumerate(quest.knights):
        road = 0 if knight.lapped else (len(LOOP) - knight.square) / PACE + GATE
        rout = 0.4 ** (game.options.marks - knight.marks) * (LAP - MARKS_LAST * road)
        wait = (seat - quest.seat) % players / players + SLEEP * knight.asleep
        turns.append(road + rout + wait - HASTE * (len(knight.hand) + max(-3, min(3, knight.omen))))
    return turns


def _race(turns: list[float]) -> list[float]:
    return _shares([-it for it in turns], 3.2 + 0.2 * max(0, min(turns)))


def _to_come(game: KnightsOaths, knight: Knight, turns: float) -> float:
    oaths = sum([promise(game.cards.oaths[id]) for id in knight.oaths]) * turns / (3 * LAP)
    return oaths + ITEM * len(knight.hand) + OMEN * knight.omen


def _shares(merits: Sequence[float], doubt: float) -> list[float]:
    """Each one's chance of coming out best, when luck adds about so much doubt."""
    best = max(merits)
    weights = [exp((merit - best) / doubt) for merit in merits]
    total = sum(weights)
    return [weight / total for weight in weights]
