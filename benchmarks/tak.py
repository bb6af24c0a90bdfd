"""Tak's engine and bots, each beside a yardstick measured in the same run.

python benchmarks/tak.py [--games N] [--effort N] [--tinue FILE] [--nodes N] [--only PART]
    [--peer COMMAND] [--size N] [--seconds S]

The parts are speed, clock, levels, tinue and match. FILE is a JSON list of forced wins, each with its size,
komi, position (TPS) and plies. Each gets five seconds, or else --nodes. COMMAND starts a TEI engine.
"""

import argparse
import json
import os
import shlex
from collections import Counter
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from random import Random
from time import monotonic, process_time

import fabletop
from fabletop.bridges.engines.outside import Tei
from fabletop.core import LEVELS, Deadline, Game
from fabletop.games.tak.strategy import SEARCH
from fabletop.lab import intervals, playtest

TINUE_SECONDS = 5
MIDGAME = "x4,2,1/x3,1,2,x/x3,1,2,x/x,1,1,1,1,2/x2,2,x,1C,x/2,x3,2112,x 2 11"


def rate(work):
    began = process_time()
    return work() / (process_time() - began)


def speed(_):
    game = fabletop.load("tak", size=6)
    start, middle = game.start(), game.start(position=MIDGAME).facts
    game.perft(start, 2)
    plain, compiled = rate(lambda: Game.perft(game, start, 3)), rate(lambda: game.perft(start, 5))
    print(f"perft, 6×6: {compiled / 1e6:,.0f} million a second, {compiled / plain:,.0f} × through State")
    nodes = rate(lambda: SEARCH.think(game.engine, middle, Random(0), nodes=2_000_000).nodes)
    print(f"search, 6×6: {nodes / 1e6:.1f} million nodes a second")


def clock(_):
    view, bot, late = (
        fabletop.load("tak", size=6).start(position=MIDGAME).view(1),
        fabletop.bot("strong", 0, 0.2),
        [],
    )
    for _ in range(15):
        began = monotonic()
        bot.choose(view)
        late.append(monotonic() - began - 0.2)
    print(f"a bot given 200 ms was at most {max(late) * 1000:.0f} ms late")


def levels(asked):
    game = fabletop.load("tak")
    for below, level in pairwise(LEVELS):
        found = playtest(
            game,
            bots=(level, below),
            games=asked.games,
            effort=asked.effort,
            opening=2,
            skill=False,
            workers=1,
        )
        bot = next(it for it in found["bots"] if it["name"] == level)
        low, high = bot["interval"]
        print(
            f"{level} against {below}: {bot['score']:.0%} of {bot['games']} games ({low:.0%} to {high:.0%})"
        )


def tinue(asked):
    if not asked.tinue:
        print("forced wins: not run without --tinue FILE")
        return
    puzzles, solved = json.loads(asked.tinue.read_text()), 0
    for puzzle in puzzles:
        game = fabletop.load("tak", size=puzzle["size"], komi=puzzle["komi"])
        position = game.start(position=puzzle["position"]).facts
        deadline = None if asked.nodes else Deadline.after(TINUE_SECONDS)
        found = SEARCH.think(game.engine, position, Random(0), nodes=asked.nodes, deadline=deadline)
        if found.decided and found.score > 0:
            solved += 1
        else:
            print(f"missed, in {puzzle['plies']} plies: {puzzle['position']}")
    budget = f"{asked.nodes:,} nodes" if asked.nodes else f"{TINUE_SECONDS} s"
    print(f"forced wins: {solved} of {len(puzzles)} found in {budget} each")


def match(asked):
    """At equal CPU time. An engine may leave much of its time unused, so it is granted what makes that up.

    Each opening of two random moves is played from both sides. A forfeit stops the match.
    """
    if not asked.peer:
        print("a match: not run without --peer COMMAND")
        return
    game, scores, endings = fabletop.load("tak", size=asked.size), intervals.Sums(), Counter()
    ours, theirs = Account(), Account()
    for seed in range(asked.games // 2):
        opening, rng, score = game.start(), Random(seed), 0
        for _ in range(2):
            opening = opening.play(rng.choice(opening.moves()))
        for seat in (0, 1):
            granted = asked.seconds * ours.share / theirs.share
            bot, state, before = fabletop.bot("strong", seed, asked.seconds), opening, children_time()
            with closing(Tei(shlex.split(asked.peer), granted)) as peer:
                while not state.outcome:
                    view, began = state.view(state.to_act[0]), process_time()
                    if view.seat == seat:
                        move = bot.choose(view)
                        ours.charge(asked.seconds, process_time() - began)
                    else:
                        move = peer.choose(view)
                        theirs.charge(granted, 0)
                    state = state.play(move)
            theirs.used += children_time() - before
            result = "won" if seat in state.outcome.winners else "lost" if state.outcome.winners else "drew"
            endings[f"{result} ({state.outcome.reason})"] += 1
            score += {"won": 1, "drew": 0.5, "lost": 0}[result]
        scores.add(score, 2)
    score, low, high = intervals.rate(scores)
    print(f"strong scores {score:.1%} of {scores.n:g} games ({low:.0%} to {high:.0%})")
    print(", ".join(f"{ending} {times}" for ending, times in sorted(endings.items())))
    print(f"a move of ours: {ours}; of theirs: {theirs}")


class Account:
    """One side's seconds: on the clock, and of CPU time."""

    moves = granted = used = 0

    def charge(self, granted, used):
        self.moves += 1
        self.granted += granted
        self.used += used

    @property
    def share(self):
        return self.used / self.granted if self.used else 1

    def __str__(self):
        return (
            f"{1000 * self.used / self.moves:.0f} ms of CPU in {1000 * self.granted / self.moves:.0f} granted"
        )


def children_time():
    """Of those that have ended."""
    return os.times().children_user + os.times().children_system


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, clock, levels, tinue, match)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--effort", type=int, default=100)
    parser.add_argument("--tinue", type=Path)
    parser.add_argument("--nodes", type=int)
    parser.add_argument("--peer")
    parser.add_argument("--size", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=0.1)
    parser.add_argument("--only", choices=parts)
    asked = parser.parse_args()
    fabletop.load("tak").prepare(lambda done: None)
    for name, part in parts.items():
        if asked.only in (None, name):
            part(asked)
