"""Bots for Weo Ovare.

`easy` asks whatever might help and guesses too soon. `medium` halves the field. `strong` also watches the
race: ahead it plays safe, and behind it gambles on a lopsided question or an early guess.
"""

from functools import cache
from typing import cast

from fabletop.core import Move, Thought, View
from fabletop.games.weo_ovare.rules import Gallery, WeoOvare
from fabletop.kit.lists import folded

SMALL_TALK = (
    "is are does do has have got your the this their his her he she it they card person figure "
    "one a an any wear wears wearing carry carries carrying with"
)
"""The words that a plain question about a trait is wrapped in."""


def choose(view: View[Gallery], thought: Thought) -> Move:
    gallery, game, seat, rng = view.sight, cast(WeoOvare, view.game), view.seat, thought.rng
    assert seat is not None
    if not gallery.picked[seat]:
        return rng.choice(view.moves)
    if gallery.pending:
        return reply(game, gallery.pending.words, gallery.secrets[seat])
    suspects = gallery.suspects[seat]
    left, theirs = len(suspects), len(gallery.suspects[1 - seat])
    guess = f"guess {game.court.figures[rng.choice(sorted(suspects))].name}"
    splits = [(len(suspects & holders), f"ask {trait}") for trait, holders in game.holders.items()]
    splits = [(yes, move) for yes, move in splits if 0 < yes < left]
    rng.shuffle(splits)
    if left <= 2:
        return guess
    if thought.level == "easy":
        return guess if rng.random() < 2 / left else splits[0][1]
    if thought.level == "medium":
        return min(splits, key=lambda it: abs(2 * it[0] - left))[1]
    yes, question = max(splits, key=lambda it: after_asking(it[0], left, theirs))
    return question if after_asking(yes, left, theirs) > after_guessing(left, theirs) else guess


def reply(game: WeoOvare, question: str, card: int | None) -> Move:
    """The truth, if the question plainly asks for one trait or one name. A bot never bluffs an answer."""
    known = {**game.holders, **{name: frozenset({at}) for name, at in game.cards.items()}}
    meant = [holders for words, holders in known.items() if gist(words) == gist(question)]
    if len(meant) != 1:
        return "pass"
    return "yes" if card in meant[0] else "no"


def gist(text: str) -> set[str]:
    return {word.removesuffix("s") for word in folded(text).split() if word not in SMALL_TALK.split()}


@cache
def winning(mine: int, theirs: int) -> float:
    """The chance of the player to move, by the suspects that each has left, if any split could be asked."""
    asking = (after_asking(yes, mine, theirs) for yes in range(1, mine // 2 + 1))
    return max([after_guessing(mine, theirs), *asking])


def after_asking(yes: int, mine: int, theirs: int) -> float:
    return sum(left / mine * (1 - winning(theirs, left)) for left in (yes, mine - yes))


def after_guessing(mine: int, theirs: int) -> float:
    return 1.0 if mine == 1 else (1 + (mine - 1) * (1 - winning(theirs, mine - 1))) / mine
