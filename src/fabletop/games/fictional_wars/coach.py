"""Why a card is of no use just now, and what is to be said for a move."""

from typing import cast

from fabletop.core import Move, View, counted, listed
from fabletop.games.fictional_wars.cards import Cards
from fabletop.games.fictional_wars.facts import Bout, Figure, War, defenders, idle, lack, strength
from fabletop.games.fictional_wars.forecast import chance, spelt_out
from fabletop.games.fictional_wars.rules import FictionalWars
from fabletop.scene import open_choices


def why_not(view: View[War], choices: tuple[str, ...]) -> str | None:
    if choices[-1] in open_choices(view):
        return None
    return idle(cast(FictionalWars, view.game).cards, view.sight, view.seat, choices[-1])


def reason(view: View[War], move: Move) -> str | None:
    game, war = cast(FictionalWars, view.game), view.sight
    assert view.seat is not None
    cards, side = game.cards, war.sides[view.seat]
    match move.split():
        case "deck", genre:
            return next((deck.plan or None for deck in cards.deck if deck.genre == genre), None)
        case "play", id:
            return _playing(cards, war, id)
        case "bout", tag, foe:
            if not defenders(cards, war.figure(tag), war.sides[int(foe) - 1]):
                return "Nobody can defend against it, so it wins without a roll."
            return "A bout costs nothing to begin, and a tie on the dice goes to you."
        case "defend", tag if war.bout and game.options.bout == "dice":
            foils = 1 - chance(game, war, war.bout._replace(defender=tag), None)
            return f"It foils the bout {foils:.0%} of the time."
        case "discard", id if id in cards.characters and (short := lack(cards, side, id)):
            return f"Your Sources are {counted(short.need - short.have, 'point')} short of sustaining it."
        case ["end"] if len(view.moves) == 1:
            return "Nothing more can be played."
        case [statistic] if war.bout:
            return _fighting(game, war, war.bout, statistic)
    return None


def _playing(cards: Cards, war: War, id: str) -> str:
    side = war.sides[war.seat]
    if id in cards.characters:
        role = "fight" if cards.characters[id].aloof else "fight and defend"
        one = "another" if side.cast else "a"
        return f"Your Sources can sustain it, and it gives you {one} Character to {role}."
    source = cards.sources[id]
    richer = side._replace(shelf=(*side.shelf, Figure(id, id, war.seat)))
    waiting = [it for it in dict.fromkeys(side.hand) if it in cards.characters and lack(cards, side, it)]
    if freed := [cards.all[it].name for it in waiting if not lack(cards, richer, it)]:
        return f"With it you can sustain {listed(freed[:3], 'or')}."
    return f"It adds {counted(source.points, 'point')} of {listed(map(str.title, source.genres), 'or')}."


def _fighting(game: FictionalWars, war: War, bout: Bout, statistic: str) -> str | None:
    cards, attacker = game.cards, war.figure(bout.attacker)
    if not (rule := cards.characters[attacker.card].scores[statistic].rule):
        return None
    defender = cards.all[war.figure(bout.defender).card].name if bout.defender else None
    effect = spelt_out(rule, strength(cards, war.sides[war.seat], attacker, statistic), defender)
    odds = f"{chance(game, war, bout, statistic):.0%} of the time" if defender else "unopposed"
    return f"It wins {odds}, and then: “{effect}”"
