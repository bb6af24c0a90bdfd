"""Why a touch is refused, and what is to be said for a move."""

from typing import cast

from fabletop.core import Move, View, counted
from fabletop.games.nulladoon import argument, battle, muster, words
from fabletop.games.nulladoon.argument import CLAIMS
from fabletop.games.nulladoon.box import Box
from fabletop.games.nulladoon.land import DISTANCE, HILL, NAMES
from fabletop.games.nulladoon.rules import Nulladoon
from fabletop.games.nulladoon.table import Sight, Table, Unit
from fabletop.games.nulladoon.vocabulary import LEXICON
from fabletop.kit.advice import refused
from fabletop.scene import open_choices


def why_not(view: View[Sight], choices: tuple[str, ...]) -> str | None:
    game, table, seat = cast(Nulladoon, view.game), view.sight.table, view.seat
    *chosen, touched = choices
    if seat is None or touched in chosen or touched in open_choices(view, choices[:-1]):
        return None
    verb, _, word = touched.partition(" ")
    if verb == "buy" and table.stage == "muster" and word in game.box.kinds:
        return muster.bad_buy(game.box, game.options, table, seat, word)
    if verb == "lay" and table.stage == "lay" and word in muster.LAID:
        return None if muster.tiles_left(game.options, table.land)[word] else f"No {word} is left to lay."
    if verb == "play" and table.stage == "trick" and word in view.sight.hand:
        return game.refusal(view.sight, seat, touched)
    tried = _tried(table, seat, chosen, touched) if touched in NAMES else None
    return refused(view, tried) if tried else None


def _tried(table: Table, seat: int, chosen: list[str], square: str) -> Move | None:
    """The move that touching a square was meant to make. None if it was only touched to be read."""
    unit = table.unit_on(NAMES.index(square))
    if table.stage in ("lay", "muster"):
        return f"{chosen[0]} {square}" if chosen else None
    if table.stage == "withdraw":
        return None if unit else f"{NAMES[table.fight.attacker.square]}-{square}"
    if table.stage != "order":
        return None
    if unit and unit.seat == seat:
        return square if unit.spent else None
    if not chosen:
        return None
    return f"{'-'.join(chosen)}x{square}" if unit else f"{chosen[0]}-{square}"


def reason(view: View[Sight], move: Move) -> str | None:
    game, table, seat = cast(Nulladoon, view.game), view.sight.table, view.seat
    assert seat is not None
    box, word = game.box, move.partition(" ")[2]
    match table.stage:
        case "muster":
            kind = box.kinds[word[:-3]]
            figures = f"attack {kind.attack}, defence {kind.defence} and health {kind.health}"
            return f"For {kind.cost} it brings {figures}."
        case "trick":
            return _playing(box, table, seat, word)
        case "dispute" if move == "accept":
            return f"It keeps your {counted(table.arguments[seat], 'argument')} for a bigger moment."
        case "dispute":
            missed = table.fight.attacker.seat == seat
            prize = f"turns the miss into a hit for {game.options.sway}" if missed else "saves your unit"
            return f"Winning the argument {prize}, and scores {counted(argument.PRIZE, 'point')}."
        case "claim":
            worth = argument.truths(box, game.options, table, seat)[word]
            answered = CLAIMS[CLAIMS[word].answers].title
            return f"It is worth {worth} to you, and {game.options.answer} more if they claim {answered}."
        case "order" | "withdraw" if move not in ("pass", "stay"):
            return _ordering(box, table, battle.order_of(move))
    return None


def _playing(box: Box, table: Table, seat: int, card: str) -> str:
    if not table.trick:
        suit = box.suit_of(card)
        return f"Whoever takes it moves first, with the boon of {suit.name}: {suit.boon.words(LEXICON)}."
    trick = (*table.trick, (seat, card))
    if box.order.winning(trick)[0] == seat:
        return f"It takes the trick, and so the first order and this: “{words.spoils(box, trick)}”"
    return f"It leaves the trick to the enemy, with all that it reads: “{words.spoils(box, trick)}”"


def _ordering(box: Box, table: Table, order: battle.Order) -> str | None:
    unit = table.occupant(order.start).at(order.end)
    if order.target is not None:
        foe = table.occupant(order.target)
        attack, defence = battle.modifiers(box, table, unit, foe, DISTANCE[order.start][order.end])
        odds = battle.odds(attack - defence, foe.health)
        kills = f", and is deadly {odds.kill:.0%} of the time" * bool(odds.kill)
        return f"It hits the {box.kinds[foe.kind].name} {odds.hit:.0%} of the time{kills}."
    if table.land[order.end] == HILL:
        return "It takes elevation, which adds 1 to its attack and its defence."
    before, after = (_nearest_foe(table, unit, square) for square in (order.start, order.end))
    if before == after:
        return None
    verb = "closes" if after < before else "draws off"
    return f"It {verb} to {counted(after, 'step')} from the nearest enemy."


def _nearest_foe(table: Table, unit: Unit, square: int) -> int:
    return min(DISTANCE[square][foe.square] for foe in table.army(1 - unit.seat))
