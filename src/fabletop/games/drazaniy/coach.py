"""What the pictures have to do with a clue."""

from typing import cast

from fabletop.core import Move, View, listed
from fabletop.games.drazaniy.party import Party
from fabletop.games.drazaniy.rules import Drazaniy


def reason(view: View[Party], move: Move) -> str | None:
    game, charade, (verb, _, words) = cast(Drazaniy, view.game), view.sight.charade, move.partition(" ")
    if verb == "mime":
        pictures = game.deck[charade.offer[int(words) - 1]].pictures[:3]
        return f"You could mime it with {listed(pictures)}." if pictures else None
    if verb == "show" and charade.clue is not None:
        clue = game.deck[charade.clue]
        telling = [name for name in words.split() if name in clue.pictures]
        return f"Seeing {listed(telling)} brings “{clue.text}” to mind." if telling else None
    if move in game.book:
        fitting = [
            name for name in dict.fromkeys(charade.pictures) if name in game.deck[game.book[move]].pictures
        ]
        return f"It would explain {listed(fitting)}." if fitting else None
    if move == "wait":
        return "The mime is not finished, and waiting costs none of your guesses."
    if move == "done" and charade.pictures:
        return "A bow tells the audience that there is no more to wait for."
    return None
