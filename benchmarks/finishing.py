"""Whether `strong` finishes won games promptly, and varies its openings: python benchmarks/finishing.py

It plays each puzzle, whose quickest win is proved, against itself; and the first six moves of each searched
board game, from 20 seeds. It thinks by effort, so the figures are the same on any computer.
"""

import fabletop
from fabletop.coach import puzzles

EFFORT = 100
OPENINGS, OPENING_PLIES, OPENING_EFFORT = 20, 6, 20


def played(state, plies, seed, effort):
    bot = fabletop.bot("strong", seed, effort=effort)
    for _ in range(plies):
        if state.to_act:
            seat = state.to_act[0]
            state = state.play(bot.choose(state.view(seat)), seat)
    return state


def prompt_wins(entry):
    wins = 0
    for puzzle in puzzles.puzzles_of(entry):
        start = puzzles.start(entry, puzzle)
        outcome = played(start, len(puzzle.solution), 0, EFFORT).outcome
        wins += bool(outcome and start.to_act[0] in outcome.winners)
    return wins


def openings(entry):
    game = fabletop.load(entry.name)
    games = (played(game.start(0), OPENING_PLIES, seed, OPENING_EFFORT) for seed in range(OPENINGS))
    return len({state.record().moves for state in games})


if __name__ == "__main__":
    for entry in fabletop.catalogue():
        if total := len(puzzles.puzzles_of(entry)):
            print(f"{entry.title}: {prompt_wins(entry)} of {total} won in the fewest moves", flush=True)
        if entry.has("appraisal"):
            print(f"{entry.title}: {openings(entry)} different openings in {OPENINGS} games", flush=True)
