"""Bots that read their cards, so that they understand a designer's as well as ours.

`medium` plays by habit: it prices each effect in points of life. `easy` often forgets to look. `strong`
plays its likeliest moves on for a round, many times and on the same luck, and weighs where they lead.
"""

from typing import cast

from fabletop.core import Move, Thought, Turn, View
from fabletop.games.fictional_wars.cards import Cards
from fabletop.games.fictional_wars.facts import (
    Figure,
    Side,
    War,
    bonus,
    candidates,
    deed_of,
    defenders,
    lack,
    odds,
    strength,
    tally,
)
from fabletop.games.fictional_wars.rules import FictionalWars
from fabletop.games.fictional_wars.vocabulary import STATISTICS, Deed, Plain, Toll
from fabletop.kit.effects import Counted

BLUNDERS = 0.45
CANDIDATES = 4
USUAL_ROUNDS = 14
MOST_ROUNDS = 400
TRUST = 3.0
"""Habit's first choice starts this far ahead, so that a few lucky trials do not overrule it."""
VICTORY = 40
LEADER = 0.03
"""How much more a bout is worth for each point of the opponent's life, so that the leader draws the fire."""
PRICES = {
    "draw": 0.6, "discard": -0.7, "harm": -1.0, "research": 0.7, "recall": 0.9, "shed": -1.0,
    "hoard": 0.2, "silence": 1.8, "encore": 1.5, "invite": 0.5, "publish": 0.6, "grow": 1.0, "shelve": 2.0,
    "burn": 3.0, "lull": 1.2,
}  # fmt: skip
"""In life, for each one that falls to the card's own player."""
ODDS = {lead: odds(lead) for lead in range(-6, 7)}


def choose(view: View[War], thought: Thought) -> Move:
    game, war, seat = cast(FictionalWars, view.game), view.sight, view.seat
    if war.stage == "decks" or seat is None or len(view.moves) == 1:
        return thought.rng.choice(view.moves)
    if thought.level == "easy" and thought.rng.random() < BLUNDERS:
        return thought.rng.choice([move for move in view.moves if move != "end"])
    shuffled = thought.rng.sample(view.moves, len(view.moves))  # or ties would fall on the lowest seat
    ranked = sorted(shuffled, key=lambda move: -appeal(game, war, seat, move))[:CANDIDATES]
    if thought.level != "strong" or (ranked[0].startswith("play") and "end" in ranked and len(ranked) == 2):
        return ranked[0]
    totals = dict.fromkeys(ranked, 0.0) | {ranked[0]: TRUST}
    for _ in thought.rounds(USUAL_ROUNDS, MOST_ROUNDS):
        imagined, luck = game.suppose(war, seat, thought.rng), thought.rng.randbytes(16)
        for move in ranked:
            totals[move] += standing(game.cards, _played_on(game, imagined, seat, move, luck), seat)
    return max(totals, key=totals.__getitem__)


def _played_on(game: FictionalWars, war: War, seat: int, move: Move, luck: bytes) -> War:
    """By habit, to the end of the next player's turn. Each turn has its own luck, whatever came before."""
    for number in range(2):
        turn, playing = Turn(luck, 100 * number), war.seat
        while war.stage != "over" and war.seat == playing:
            if not move:
                seat = war.chooser
                move = _habit(game, war, seat)
            war, move = game.apply(war, seat, move, turn), ""
    return war


def _habit(game: FictionalWars, war: War, seat: int) -> Move:
    moves = game.legal(war, seat)
    if war.stage == "main" and moves[0].startswith("play"):
        moves = [move for move in moves if move.startswith("play")]
    return moves[0] if len(moves) == 1 else max(moves, key=lambda move: appeal(game, war, seat, move))


def standing(cards: Cards, war: War, seat: int) -> float:
    """How far the seat is ahead of the others' mean, in life."""
    worths = [_worth(cards, side) for side in war.sides]
    if war.stage == "over":
        worths = [VICTORY * (it.life == max(side.life for side in war.sides)) for it in war.sides]
    return worths.pop(seat) - sum(worths) / len(worths)


def _worth(cards: Cards, side: Side) -> float:
    if side.life <= 0:
        return 0
    company = sum(_body(cards, it) for it in side.cast)
    library = sum(0.5 + 0.4 * cards.sources[it.card].points for it in side.shelf)
    return side.life + 0.4 * min(side.life, 6) + company + library + 0.4 * min(5, len(side.hand))


def _body(cards: Cards, figure: Figure) -> float:
    return 0.9 + 0.55 * cards.characters[figure.card].cost + 0.6 * figure.grown - 0.4 * bool(figure.sleep)


def appeal(game: FictionalWars, war: War, seat: int, move: Move) -> float:
    """How good a move looks on its face. Sources come first, then Characters, then the bout."""
    cards, side = game.cards, war.sides[seat]
    match move.split():
        case "play", id if id in cards.sources:
            return 200 + cards.sources[id].points
        case "play", id:
            arrival = _price(cards, war, seat, war.after(seat), Figure("", id, seat), "arrives", None)
            return 100 + cards.characters[id].cost + arrival
        case "bout", tag, number:
            foe, attacker = int(number) - 1, war.figure(tag)
            able = defenders(cards, attacker, war.sides[foe])
            likeliest = min(able, key=lambda it: _exposure(cards, it), default=None)
            best = max(_gain(game, war, foe, attacker, likeliest, it) for it in STATISTICS)
            return best * (1 + LEADER * war.sides[foe].life)
        case "defend", tag if war.bout:
            attacker, defender = war.figure(war.bout.attacker), war.figure(tag)
            threat = max(_gain(game, war, seat, attacker, defender, it) for it in STATISTICS)
            return 0.5 * len(cards.characters[defender.card].foils) - threat
        case "lose", tag:
            return -_body(cards, war.figure(tag))
        case "discard", id:
            return -_keeping(cards, side, id)
        case "choose", choice:
            do = deed_of(cards, war.cues[0]).do
            if do in ("recall", "shed"):
                return _keeping(cards, side, choice) * (1 if do == "recall" else -1)
            figure = war.figure(choice)
            return cards.sources[figure.card].points if do in ("burn", "shelve") else _body(cards, figure)
        case [statistic] if war.bout:
            guard = war.figure(war.bout.defender) if war.bout.defender else None
            return _gain(game, war, war.bout.foe, war.figure(war.bout.attacker), guard, statistic)
    return 0


def _exposure(cards: Cards, figure: Figure) -> float:
    card = cards.characters[figure.card]
    return card.cost - 2 * card.guard


def _keeping(cards: Cards, side: Side, id: str) -> float:
    if id in cards.sources:
        return 3 + cards.sources[id].points - 2 * sum(it in cards.sources for it in side.hand)
    short = lack(cards, side, id)
    return cards.characters[id].cost - (1.2 * max(0, short.need - short.have - 2) if short else 0)


def _gain(
    game: FictionalWars, war: War, foe: int, attacker: Figure, defender: Figure | None, statistic: str
) -> float:
    """What the player whose turn it is may expect from a bout."""
    cards, prize = game.cards, _price(game.cards, war, war.seat, foe, attacker, statistic, defender)
    if not defender or not prize:
        return prize
    added = statistic if game.options.bout == "statistics" else None
    lead = bonus(cards, war.sides[war.seat], attacker, True, added)
    lead -= bonus(cards, war.sides[foe], defender, False, added)
    return prize * ODDS[max(-6, min(6, lead))]


def _price(
    cards: Cards, war: War, seat: int, foe: int, figure: Figure, ability: str, defender: Figure | None
) -> float:
    side, rival, card = war.sides[seat], war.sides[foe], cards.characters[figure.card]
    total, damage = 0.0, 0
    for deed in card.abilities.get(ability, ()):
        among = candidates(cards, war, seat, deed)
        count = 1 if isinstance(deed, Plain) else deed.count or 1
        theirs = isinstance(deed, Counted) and deed.whom == "foe"
        if among is not None:
            if not among and deed.do == "shed":
                break
            total += _aim(cards, war, deed, among) if among else 0
        elif deed.do in ("attack", "bounce") and defender:
            total += _body(cards, defender) * (1 if deed.do == "attack" else 0.6)
        elif deed.do in ("attack", "wound"):
            damage += strength(cards, side, figure, ability)
        elif isinstance(deed, Toll):
            damage += min(count, tally(cards, side, rival, deed.what))
        elif deed.do == "harm" and (theirs or count >= side.life):
            damage, total = (damage + count, total) if theirs else (damage, total - VICTORY)
        elif deed.do == "mend":
            total += _relief(side) * strength(cards, side, figure, ability)
        elif deed.do == "heal":
            total += -_relief(rival) * count if theirs else _relief(side) * count
        elif deed.do in ("escape", "perish"):
            total -= _body(cards, figure) * (0.4 if deed.do == "escape" else 0.8)
        else:
            total += PRICES.get(deed.do, 0) * (-count if theirs else count)
    return total + damage * (1 + _relief(side) * card.drains) + VICTORY * (damage >= rival.life)


def _relief(side: Side) -> float:
    """What a point of life regained is worth: less, the more there is already."""
    return min(0.8, 7 / max(1, side.life))


def _aim(cards: Cards, war: War, deed: Deed, among: list[str]) -> float:
    if deed.do in ("slay", "seize"):
        return max(_body(cards, war.figure(tag)) for tag in among) * (1.3 if deed.do == "seize" else 1)
    return PRICES[deed.do]
