"""Each of these games is the toy Riddle with one deliberate fault, which the checker must name."""

import itertools

import pytest

from fabletop import registry
from fabletop.checker import LawBroken, check, playthrough
from fabletop.core import Entry, who
from fabletop.scene import Button, Scene
from tests.toys.riddle import rules
from tests.toys.riddle.rules import WORDS, Riddle, Words

TRUTH = {}
COUNTER = itertools.count()


class ShowsEveryWord(Riddle):
    def sight(self, facts, seat):
        return facts


class LeaksThroughItsMoves(Riddle):
    def sight(self, facts, seat):
        TRUTH["words"] = facts.words
        return super().sight(facts, seat)

    def legal(self, sight, seat):
        return sorted(super().legal(sight, seat), key=lambda move: TRUTH["words"][seat - 1] not in move)


class LeaksThroughAnEvent(Riddle):
    def apply(self, facts, seat, move, turn):
        turn.tell(f"{who(seat)} held {facts.words[seat]}.")
        return Words(facts.words, (*facts.guesses, move))


class MovesInSilence(Riddle):
    def apply(self, facts, seat, move, turn):
        return Words(facts.words, (*facts.guesses, move))


class ChangesTheOldState(Riddle):
    def setup(self, turn):
        return super().setup(turn)._replace(guesses=[])

    def apply(self, facts, seat, move, turn):
        if len(facts.guesses) % 2:
            facts.guesses[0] = move
        return super().apply(facts, seat, move, turn)._replace(guesses=[*facts.guesses, move], winner=None)


class HasChanceOfItsOwn(Riddle):
    def setup(self, turn):
        return Words((WORDS[0],) * self.players, (), None)._replace(guesses=(str(next(COUNTER)),))


class NeverEnds(Riddle):
    def judge(self, facts):
        return None


class AcceptsAnything(Riddle):
    def accept(self, sight, seat, text, legal):
        return text.strip()


class HasAPeekingBot(Riddle):
    def strategy(self, view, thought):
        return view.moves[next(COUNTER) % len(view.moves)]


@pytest.mark.parametrize(
    ("faulty", "law"),
    [
        (ShowsEveryWord, "imagining never varied them"),
        (LeaksThroughItsMoves, "Imagining changed seat"),
        (LeaksThroughAnEvent, "showed seat . something hidden"),
        (MovesInSilence, "was told nothing"),
        (ChangesTheOldState, "changed the old state"),
        (HasChanceOfItsOwn, "replays otherwise"),
        (NeverEnds, "did not end"),
        (AcceptsAnything, "is no move or open form"),
        (HasAPeekingBot, "choice rests on a secret"),
    ],
)
def test_a_faulty_game_is_caught(faulty, law, monkeypatch):
    monkeypatch.setattr(rules, "Riddle", faulty)
    monkeypatch.setattr(playthrough, "LONGEST_GAME", 200)
    with pytest.raises(LawBroken, match=law):
        check("riddle")


def test_a_move_that_the_scene_does_not_offer_is_caught(monkeypatch):
    class Partial:
        @staticmethod
        def draw(view, desk):
            return Scene(10, 10, (), buttons=[Button(move, move) for move in view.moves[1:]])

    monkeypatch.setattr(Entry, "has", lambda entry, part: part == "scene")
    monkeypatch.setattr(Entry, "module", lambda entry, part: Partial if part == "scene" else rules)
    assert registry.find("riddle").has("scene")
    with pytest.raises(LawBroken, match=r"nothing in the scene offers \['guess anvil'\]"):
        check("riddle")
