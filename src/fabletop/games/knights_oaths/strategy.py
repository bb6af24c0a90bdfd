"""Knights who mind their oaths.

`easy` forgets its oaths and plays the odds, as a beginner does. The others imagine each move through to the
end of the turn, many times and on the same luck, so they understand a designer's cards as well as ours.
"""

from random import Random
from typing import cast

from fabletop.core import Move, Thought, Turn, View
from fabletop.games.knights_oaths.cards import Oath
from fabletop.games.knights_oaths.facts import LOOP, Knight, Quest
from fabletop.games.knights_oaths.honour import deeds_of, pool, stakes
from fabletop.games.knights_oaths.rules import KnightsOaths
from fabletop.games.knights_oaths.vocabulary import WAYS, Deed

USUAL_ROUNDS = 60
MOST_ROUNDS = {"medium": 10, "strong": 400}
VICTORY = 45
SQUARE = 2.0
"""In honour: the first knight round has the first try at the Final Challenge."""
# About how often in a journey a knight can do each deed if they try, or cannot avoid it.
OFTEN: dict[Deed, float] = {
    "face": 3.5, "fell": 3.5, "flee": 3.0, "faced": 2.0, "felled": 2.0, "fled": 1.8, "longshot": 3.0,
    "safest": 3.0, "defeated": 2.0, "trapped": 2.2, "enter": 1.5, "gear": 1.0, "stop": 1.0, "tarry": 2.0,
}  # fmt: skip
SELDOM = 0.6


def choose(view: View[Quest], thought: Thought) -> Move:
    game, quest, seat = cast(KnightsOaths, view.game), view.sight, view.seat
    if len(view.moves) == 1 or seat is None:
        return view.moves[0]
    if quest.stage == "draft":
        doubt = 70 if thought.level == "easy" else 4
        oaths = {move: game.cards.oaths[move.split()[1]] for move in view.moves}
        return max(view.moves, key=lambda move: promise(oaths[move]) + thought.rng.uniform(0, doubt))
    if thought.level == "easy":
        return heedless(game, quest, view.moves, thought.rng)
    totals = dict.fromkeys(view.moves, 0.0)
    for _ in thought.rounds(USUAL_ROUNDS, MOST_ROUNDS[thought.level]):
        imagined, luck = game.suppose(quest, seat, thought.rng), thought.rng.randbytes(16)
        for move in view.moves:
            totals[move] += standing(game, _through(game, imagined, seat, move, Turn(luck)), seat)
    return max(totals, key=totals.__getitem__)


def promise(oath: Oath) -> float:
    """The honour that an oath may be expected to give or take."""
    narrowed = (0.3 if oath.about else 1) * (0.45 if oath.plight else 1)
    return oath.worth * OFTEN.get(oath.when, SELDOM) * narrowed


def heedless(game: KnightsOaths, quest: Quest, moves: tuple[Move, ...], rng: Random) -> Move:
    encounter = quest.encounter
    if "enter" in moves:
        return "enter"
    if "face" in moves and encounter and rng.random() < 0.8:
        chances = {way: pool(game.cards, encounter, way).chance for way in WAYS if way != "flee"}
        return max(chances, key=chances.__getitem__)
    return rng.choice(moves)


def standing(game: KnightsOaths, quest: Quest, seat: int) -> float:
    """How far the seat is ahead of the best of the others, in honour."""
    if outcome := game.judge(quest):
        worths = [
            it.honour + VICTORY * payoff / 2
            for it, payoff in zip(quest.knights, outcome.payoffs, strict=True)
        ]
    else:
        worths = [_worth(game, knight) for knight in quest.knights]
    return worths.pop(seat) - max(worths)


def _worth(game: KnightsOaths, knight: Knight) -> float:
    progress = len(LOOP) if knight.lapped else knight.square
    gear = 3 * min(len(knight.hand), game.options.hand + knight.room) + 0.1 * game.baggage(knight)
    danger = knight.marks / game.options.marks * (3 + 0.4 * SQUARE * progress)
    return (
        knight.honour + SQUARE * progress + gear + 2.5 * knight.omen - danger - 3.5 * SQUARE * knight.asleep
    )


def _through(game: KnightsOaths, quest: Quest, seat: int, move: Move, turn: Turn) -> Quest:
    """The move, and the rest of that turn as plain habit would play it."""
    began = quest.round, quest.seat
    quest = game.apply(quest, seat, move, turn)
    while quest.stage != "over" and (quest.round, quest.seat) == began:
        actor = game.acting(quest)[0]
        quest = game.apply(quest, actor, _habit(game, quest, actor), turn)
    return quest


def _habit(game: KnightsOaths, quest: Quest, seat: int) -> Move:
    """No item is used. Otherwise, whatever the oaths and the odds favour on the face of it."""
    moves = [move for move in game.legal(quest, seat) if not move.startswith("use ")]

    def appeal(move: Move) -> float:
        honour = sum(
            points for _, points in stakes(game.cards, quest, seat, deeds_of(game.cards, quest, seat, move))
        )
        way = next((way for way in WAYS if way == move), None)
        if way is None or quest.encounter is None:
            return honour + (move == "enter")
        return honour + pool(game.cards, quest.encounter, way).chance * (4 if way == "flee" else 15)

    return moves[0] if len(moves) == 1 else max(moves, key=appeal)
