"""What a set of oaths is worth together: some pay for the same deed twice, and some pull apart."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from statistics import fmean

from fabletop.games.knights_oaths.cards import Oath
from fabletop.games.knights_oaths.facts import Encounter, Feat, Knight, Quest
from fabletop.games.knights_oaths.honour import SUCCESSES, deeds_of, met, pool
from fabletop.games.knights_oaths.outlook import IN_PLIGHT, promise
from fabletop.games.knights_oaths.rules import KnightsOaths
from fabletop.games.knights_oaths.vocabulary import WAYS

MET = 7.0
"""The challenges that a knight meets in a journey."""
DEFEAT = 10.0
"""What one costs, in honour."""
BORNE = 0.6
"""The share of defeats that are paid for with a mark."""

Likely = tuple[tuple[float, Feat], ...]
"""The deeds that one way through a challenge may lead to, each with its chance."""


def code_worth(game: KnightsOaths, oaths: Sequence[str]) -> float:
    """The honour that they bring in a journey, to a knight who meets each challenge in the best way."""
    ways = _ways(game)
    pays = {id: _pay(game, id) for id in oaths}
    worths = [
        sum(paid) - DEFEAT * next(chance for chance, feat in likely if feat.deed == "defeated")
        for likely, *paid in zip(ways, *pays.values(), strict=True)
    ]
    best = [max(worths[at : at + len(WAYS)]) for at in range(0, len(worths), len(WAYS))]
    return MET * fmean(best) + sum(promise(game.cards.oaths[id]) for id in oaths if not any(pays[id]))


@lru_cache(maxsize=256)
def _pay(game: KnightsOaths, id: str) -> list[float]:
    oath = game.cards.oaths[id]
    worth = oath.worth * (IN_PLIGHT if oath.plight else 1)
    return [worth * sum(chance for chance, feat in likely if _touches(feat, oath)) for likely in _ways(game)]


def _touches(feat: Feat, oath: Oath) -> bool:
    return oath.when == feat.deed and oath.about in (None, *feat.traits)


@lru_cache(maxsize=4)
def _ways(game: KnightsOaths) -> list[Likely]:
    """For each challenge in turn, each of its ways."""
    return [likely for card in game.cards.challenge for likely in _through(game, card.id)]


def _through(game: KnightsOaths, card: str) -> Iterator[Likely]:
    cards, encounter = game.cards, Encounter(card, 0, (0,) * len(WAYS))
    quest = Quest((Knight(),), 0, 0, "approach", encounter=encounter)
    for way in WAYS:
        chance = pool(cards, encounter, way).chance
        yield (
            *((1.0, feat) for feat in deeds_of(cards, quest, 0, way)),
            (chance, met(cards, quest, SUCCESSES[way])),
            (1 - chance, met(cards, quest, "defeated")),
            (BORNE * (1 - chance), met(cards, quest, "bear")),
        )
