"""Bots for Drazaniy. They mime honestly, whoever is to drink, and never learn a clue that they must guess.

A bot knows the list of clues, and what each brings to mind. It weighs the pictures on the stage against them,
and makes at most one guess for each new picture until the actor has finished. `easy` knows few of the clues,
mimes in a muddle and blurts out guesses; `medium` knows most; `strong` knows all, and uses every guess.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, cast
from zlib import crc32

from fabletop.core import Move, Thought, View
from fabletop.games.drazaniy.clues import Clue
from fabletop.games.drazaniy.palette import PICTURES
from fabletop.games.drazaniy.party import Party
from fabletop.games.drazaniy.rules import Drazaniy

KINSHIP = 0.55
"""The worth of a picture that shares an idea with the right one, which is worth 1."""
HUNCH = 0.7
"""The likeness at which a bot guesses without waiting for more."""


class Wit(NamedTuple):
    recall: float
    """The share of the clues that come to mind in a round."""
    muddle: float
    tries: int
    pictures: int


WITS = {"easy": Wit(0.3, 0.15, 5, 4), "medium": Wit(0.7, 0.06, 3, 4), "strong": Wit(1, 1e-6, 20, 5)}


def choose(view: View[Party], thought: Thought) -> Move:
    game, charade = cast(Drazaniy, view.game), view.sight.charade
    if charade.stage == "choose":
        return f"mime {charade.offer.index(favourite(game, charade.offer, thought)) + 1}"
    if charade.stage != "mime":
        # A bot that stands in for an actor in the room has heard no guess.
        return view.moves[-1]
    if view.seat != charade.actor:
        return guess(game, view, thought)
    assert charade.clue is not None
    pictures = list(game.deck[charade.clue].pictures)
    if charade.pictures or not pictures:
        return "done"
    if thought.level == "easy":
        thought.rng.shuffle(pictures)
    return " ".join(["show", *pictures[: min(WITS[thought.level].pictures, game.options.pictures)]])


def favourite(game: Drazaniy, offer: Sequence[int], thought: Thought) -> int:
    """A clue that it can mime. `strong` takes the one most or least like another, as the drinks favour."""
    able = [clue for clue in offer if game.deck[clue].pictures] or offer
    if thought.level != "strong":
        return thought.rng.choice(able)

    def confusion(clue: int) -> float:
        alike = likenesses(game.deck, game.deck[clue].pictures)
        return max(it for other, it in enumerate(alike) if other != clue)

    return (max if game.options.drinks == "written" else min)(able, key=confusion)


def guess(game: Drazaniy, view: View[Party], thought: Thought) -> Move:
    party, wit = view.sight, WITS[thought.level]
    charade, idle = party.charade, "give up" if party.charade.done else "wait"
    mine = [it for it in charade.wrong if it.seat == view.seat]
    if len(mine) >= wit.tries:
        return "give up"
    last_try = min(wit.tries, game.options.guesses) - len(mine) == 1
    hasty = len(charade.pictures) < (4 if last_try else 2) or any(
        it.seen == len(charade.pictures) for it in mine
    )
    if hasty and not charade.done:
        return "wait"
    # What slips its mind stays forgotten for the round, however often it is asked.
    recalled = [
        clue
        for clue in game.possible(party)
        if crc32(f"{view.seat} {party.round} {clue}".encode()) % 100 < 100 * wit.recall
    ]
    alike = likenesses(game.deck, charade.pictures)
    best = max(recalled, key=lambda clue: alike[clue] + thought.rng.gauss(0, wit.muddle), default=None)
    if best is None or not (charade.done or alike[best] >= HUNCH or len(charade.pictures) >= 4):
        return idle
    return f"guess {game.deck[best].text}"


def likenesses(deck: tuple[Clue, ...], pictures: Sequence[str]) -> list[float]:
    """For each clue, how much of this mime it explains, from 0 to 1."""
    return [sum(fits.get(name, 0) for name in pictures) / max(1, len(pictures)) for fits in _fits(deck)]


@lru_cache(maxsize=16)
def _fits(deck: tuple[Clue, ...]) -> list[dict[str, float]]:
    """For each clue, the pictures that suit it: its own, the most telling first, and their kin."""
    found = []
    for clue in deck:
        ideas = {idea for name in clue.pictures for idea in PICTURES[name].ideas}
        kin = {name: KINSHIP for name, picture in PICTURES.items() if ideas.intersection(picture.ideas)}
        found.append(kin | {name: 0.97**rank for rank, name in enumerate(clue.pictures)})
    return found
