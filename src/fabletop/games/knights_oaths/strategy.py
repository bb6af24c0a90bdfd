"""Knights who mind their oaths.

`easy` forgets its oaths and plays the odds, as a beginner does. The others imagine each move through to the
end of the turn, on the same cards, so they understand a designer's cards as well as ours. `medium`
imagines few cards, and misjudges by a few points of honour what it sees.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeAlias, cast

from fabletop.core import Move, Thought, Turn, View
from fabletop.games.knights_oaths.facts import CENTRE, HIDDEN, Quest
from fabletop.games.knights_oaths.honour import pool, promised, way_of
from fabletop.games.knights_oaths.outlook import promise, standing
from fabletop.games.knights_oaths.rules import KnightsOaths
from fabletop.games.knights_oaths.vocabulary import WAYS, Way

USUAL_ROUNDS = 40
MOST_ROUNDS = {"medium": 2, "strong": 200}
DOUBT = {"easy": 70, "medium": 25, "strong": 8}
"""In honour: how far a knight may misjudge an oath in the draft."""
MISJUDGEMENT = 0.03
"""How far `medium` is out in its chance of winning, while the journey is even. Less, when it is lopsided."""

Worth: TypeAlias = Callable[[KnightsOaths, Quest, int], float]


class Plan(NamedTuple):
    move: Move
    way: Way | None = None
    """The way that is meant for the challenge to follow."""


class Loaded(Turn):
    """Every die shows one face, so that two throws stand for all that the dice can do."""

    __slots__ = ("face", "thrown")

    def __init__(self, luck: bytes, face: int) -> None:
        super().__init__(luck)
        self.face, self.thrown = face, False

    def roll(self, sides: int = 6) -> int:
        self.thrown = True
        return self.face


def choose(view: View[Quest], thought: Thought, worth: Worth = standing) -> Move:
    game, quest, seat = cast(KnightsOaths, view.game), view.sight, view.seat
    if len(view.moves) == 1 or seat is None:
        return view.moves[0]
    if quest.stage == "draft":
        oaths, doubt = {move: game.cards.oaths[move.split()[1]] for move in view.moves}, DOUBT[thought.level]
        return max(view.moves, key=lambda move: promise(oaths[move]) + thought.rng.uniform(0, doubt))
    if thought.level == "easy":
        return _beginner(game, quest, view.moves, thought.rng)
    totals = dict.fromkeys(_plans(quest, view.moves), 0.0)
    dreamt = 0
    for _ in thought.rounds(USUAL_ROUNDS, MOST_ROUNDS[thought.level]):
        dreamt += 1
        daydream = Daydream(game, game.suppose(quest, seat, thought.rng), seat, thought.rng.randbytes(16))
        for plan in totals:
            totals[plan] += sum(chance * worth(game, end, seat) for chance, end in daydream.ends(plan))
        if not daydream.lucky and HIDDEN not in quest.answers:
            break
    if thought.level == "medium":
        hope = min(1, max(0, max(totals.values()) / dreamt))
        blur = MISJUDGEMENT * 4 * hope * (1 - hope) * dreamt
        totals = {plan: total + thought.rng.gauss(0, blur) for plan, total in totals.items()}
    return max(totals, key=totals.__getitem__).move


def _beginner(game: KnightsOaths, quest: Quest, moves: tuple[Move, ...], rng: Random) -> Move:
    encounter = quest.encounter
    if "enter" in moves:
        return "enter"
    if "face" in moves and encounter and rng.random() < 0.8:
        chances = {way: pool(game.cards, encounter, way).chance for way in WAYS if way != "flee"}
        return max(chances, key=chances.__getitem__)
    return rng.choice(moves)


def _plans(quest: Quest, moves: Sequence[Move]) -> list[Plan]:
    """An item is judged by the best way that it opens. One may enter the centre only to Flee."""
    plans = [Plan(move) for move in moves]
    if quest.stage == "approach":
        plans += [Plan(move, way) for move in moves if move.startswith("use ") for way in WAYS]
    return plans + [Plan("enter", "flee")] * ("enter" in moves)


class Daydream:
    """The rest of one turn, on one imagined deal and one run of cards."""

    def __init__(self, game: KnightsOaths, quest: Quest, seat: int, luck: bytes) -> None:
        self.game, self.quest, self.seat, self.luck = game, quest, seat, luck
        self.lucky = False
        """Whether a card or a roll to ride came into it, so that another daydream might differ."""

    def ends(self, plan: Plan) -> list[tuple[float, Quest]]:
        """How the turn ends if the dice succeed and if they fail, each with its chance."""
        success = self._through(plan, high := Loaded(self.luck, 6))
        if not high.thrown:
            return [(1, success)]
        shown = (told.show.encounter for told in high.told if told.show)
        fought = next((it for it in shown if it and it.rolled), None)
        chance = pool(self.game.cards, fought, fought.way).chance if fought else 0.5
        return [(chance, success), (1 - chance, self._through(plan, Loaded(self.luck, 1)))]

    def _through(self, plan: Plan, turn: Loaded) -> Quest:
        game, quest, actor, move = self.game, self.quest, self.seat, plan.move
        while True:
            quest = game.apply(quest, actor, move, Turn(self.luck[::-1]) if move == "ride" else turn)
            self.lucky |= move == "ride" or turn.count > 0
            if quest.stage == "over" or (quest.round, quest.seat) != (self.quest.round, self.quest.seat):
                return quest
            actor = game.acting(quest)[0]
            move = _habit(game, quest, actor, plan.way)


def _habit(game: KnightsOaths, quest: Quest, seat: int, meant: Way | None) -> Move:
    """No item is used. Otherwise, whatever the oaths and the odds favour on the face of it."""
    if quest.answers and not game.laden(quest):
        return "pass"
    moves = [move for move in game.legal(quest, seat) if not move.startswith("use ")]
    if meant in moves:
        return meant

    def appeal(move: Move) -> float:
        honour, encounter = promised(game.cards, quest, seat, move), quest.encounter
        if move not in WAYS or encounter is None:
            return honour + (move in ("enter", f"go {quest.die}"))
        reward = game.options.prize * (encounter.square == CENTRE and move != "flee")
        return honour + pool(game.cards, encounter, way_of(move)).chance * (8 + reward)

    return moves[0] if len(moves) == 1 else max(moves, key=appeal)
