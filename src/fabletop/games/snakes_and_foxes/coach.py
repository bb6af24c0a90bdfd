"""Why a disc cannot go there, and what a run or a cheat gains."""

from typing import cast

from fabletop.core import Move, View, counted
from fabletop.games.snakes_and_foxes.chase import CHEATS, HONEST, WORDS, hunted, paces
from fabletop.games.snakes_and_foxes.rules import SnakesAndFoxes, parsed
from fabletop.games.snakes_and_foxes.table import Table
from fabletop.kit.advice import refused

_FIRST = {
    "sign": "A game always begins with the sign: trace it first.",
    "rhyme": "Nothing moves until the rhyme has been said.",
    "roll": "Throw the dice first. You may cheat once you have seen them.",
}


def why_not(view: View[Table], choices: tuple[str, ...]) -> str | None:
    game, table, choice = cast(SnakesAndFoxes, view.game), view.sight, choices[-1]
    if choice not in ("roll", *WORDS, *game.web.names):
        return None
    if table.stage != "run":
        return _FIRST[table.stage]
    if choice == "roll":
        return "The dice have been thrown: touch the point to run to."
    if choice in WORDS:
        return game.why_silent(table, choice)
    if choices[:-1] == ("iron",):
        return "First choose which hunter to bind."
    return refused(view, " ".join(choices[-2:]))


def reason(view: View[Table], move: Move) -> str | None:
    game, table = cast(SnakesAndFoxes, view.game), view.sight
    if table.stage != "run":
        return None
    cheat, name = parsed(move)
    web, chase, end = game.web, table.discs[table.mover].chase, game.web.names.index(name)
    if not hunted(web, chase, end, paces(table.roll, chase.homeward, cheat)):
        return None
    if chase.homeward:
        where = f"{counted(web.ring(end), 'step')} from home" if end else "at home"
    else:
        where = (
            "on the rim" if web.is_rim(end) else f"{counted(web.rings - web.ring(end), 'step')} from the rim"
        )
    if cheat and end not in game.ways(table, HONEST):
        return f"Only {CHEATS[cheat]} carries the disc so far: it ends {where}, and is safe this turn."
    if cheat and not hunted(web, chase, end, paces(table.roll, chase.homeward, HONEST)):
        return f"Played honestly, the disc would be touched there; with {CHEATS[cheat]} it is safe, {where}."
    thrift = ", and no word is spent" if game.unspent(table) and not cheat else ""
    return f"The disc ends {where}, safe from this turn's hunt{thrift}."
