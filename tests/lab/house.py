"""Rules and bots such as a designer might bring, some of them broken."""

import os
import time
from pathlib import Path

from fabletop.bots.entrants import Forfeit
from fabletop.core import Outcome
from fabletop.games.lafsk.rules import Lafsk
from fabletop.games.pairs.rules import Pairs


class FirstAlwaysPulls(Lafsk):
    def puller(self, pull):
        return 0


class NoFolding(Pairs):
    def legal(self, sight, seat):
        return super().legal(sight, seat)[:1]


class BreaksAtTheEighthPull(Lafsk):
    def apply(self, facts, seat, move, turn):
        if len(facts.rolls) == 7:
            raise ZeroDivisionError("no eighth block")
        return super().apply(facts, seat, move, turn)


class DiesAtTheTenthPull(Lafsk):
    def apply(self, facts, seat, move, turn):
        if len(facts.rolls) == 9:
            os._exit(1)
        return super().apply(facts, seat, move, turn)


class Mischievous(Lafsk):
    def judge(self, facts):
        outcome = super().judge(facts)
        return outcome and Outcome.won(outcome.winners, self.players, '=1+1 <script>alert("x")</script> [/b]')


class Gated(Lafsk):
    """A long game signs the folder that LAB_GATE names, and waits until that holds a file, "open"."""

    def apply(self, facts, seat, move, turn):
        if "LAB_GATE" in os.environ and len(facts.rolls) == 9:
            gate = Path(os.environ["LAB_GATE"])
            (gate / f"{os.getpid()}.waits").touch()
            while not (gate / "open").exists():
                time.sleep(0.02)
        return super().apply(facts, seat, move, turn)


class Chatty:
    def choose(self, view):
        print("Let me think.")
        return view.moves[0]


class Cheat:
    def choose(self, view):
        return "peek"


class Quitter:
    def choose(self, view):
        raise Forfeit("it lost heart")
