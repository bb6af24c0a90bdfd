"""Finds a game's puzzles in bot games, proves them, and rewrites the end of its puzzles.toml.

    python scripts/find_puzzles.py GAME [--seed S]

The head of that file says which games to play, how many puzzles of each length are wanted, and what their
themes are called. A game takes a few minutes on one core.

Each bot game is walked back from its end for as long as the winner has a forced win. In a game of chance,
every other draw that would have won at once is a candidate too. A position is kept if at most two first moves
give the quickest win, or only one where that is at once. It is preferred if few others win a move later, if
many lose outright, if the defender has as much play as the solver, and if its solution is unlike those chosen
already. No game gives two puzzles.

Puzzles are ordered by length and then by `difficulty`, which adds up, in bits, along the solution:

    each of the solver's moves    log2(legal moves / winning moves × the touches that it takes), and the
                                  rarity of its kind (its event, less the squares) among all the candidates'
    each defence                  log2(the replies that do not lose to the very next move), if there are any
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from math import log2
from random import Random
from typing import NamedTuple

import fabletop
from fabletop import registry
from fabletop.bots.proof import OutOfNodes
from fabletop.coach import puzzles
from fabletop.coach.puzzles import Book, Puzzle, Source
from fabletop.coach.referee import Referee, position_of
from fabletop.core import Entry, State

MARK = "# scripts/find_puzzles.py writes all that follows."
PLAYERS = (("easy", 100), ("medium", 100), ("medium", 100), ("strong", 1), ("strong", 3))
"""Levels and efforts. Stronger bots lose slowly, to nothing that a puzzle could show."""
LONGEST_GAME = 160
MOST_WINNERS = 2
PROOF_NODES = 4_000_000
"""To find a puzzle and prove all of it. It keeps the referee quick, and the tests."""
SLOWER_NODES = 30_000
"""For each other first move, to see whether it wins a move later."""
SURPLUS = 5
"""Once a side has this many candidates for each puzzle wanted of a length, it seeks only shorter ones."""


class Candidate(NamedTuple):
    puzzle: Puzzle
    """Its difficulty still lacks the rarity."""
    game: int
    seat: int
    kinds: tuple[str, ...]
    theme: str | None
    appeal: float


def bot_game(entry: Entry, source: Source, rng: Random) -> State:
    state = registry.build(entry, source.options).start(rng.getrandbits(32))
    bots = [
        fabletop.bot(level, rng.getrandbits(32), effort=effort) for level, effort in rng.sample(PLAYERS, 2)
    ]
    for _ in range(LONGEST_GAME):
        if state.outcome:
            break
        seat = state.to_act[0]
        state = state.play(bots[seat].choose(state.view(seat)), seat)
    return state


def turns(final: State) -> Iterator[State]:
    """A game's states from the last back, while there is a position before them to show."""
    state = final
    while (before := state.previous) and before.position:
        yield state
        state = before


def other_draws(final: State) -> Iterator[State]:
    """The states that the game passed by, only because something else was drawn."""
    for state in turns(final) if final.game.entry.chance else ():
        assert state.previous
        drawn = puzzles.futures(state.previous, puzzles.move_of(puzzles.step_to(state)))
        yield from (it for it in drawn if it.position != state.position)


def candidates(book: Book, source: Source, game: int, run: Iterable[State], most: int) -> Iterator[Candidate]:
    """From a run of states, up to the first whose mover has no win in `most` plies."""
    plies = 1
    for played in run:
        assert played.previous and played.previous.position
        position, after = played.previous.position, puzzles.step_to(played)
        state = puzzles.taken(played.game.start(0, position), after)
        referee, seat = Referee(state, PROOF_NODES), state.to_act[0]
        try:
            # Nearly all the time goes on the search that fails, so it looks little farther than the last.
            plies = referee.prover.quickest(position_of(state), seat, min(most, max(5, plies + 2))) or 0
            if not plies:
                return
            winners = referee.prover.winners(position_of(state), plies)
            if plies % 2 == 0 or len(winners) > min(plies, MOST_WINNERS):
                continue
            states = [state, *referee.line(state, seat, plies)]
            bits = reading(referee, states)
        except OutOfNodes:
            return
        steps = tuple(map(puzzles.step_to, states[1:]))
        yield Candidate(
            Puzzle(options=source.options, position=position, after=after, solution=steps, difficulty=bits),
            game,
            seat,
            tuple(map(kind_of, states[1::2])),
            book.theme_of(states),
            appeal(referee, state, plies, winners),
        )


def reading(referee: Referee, states: Sequence[State]) -> float:
    """The difficulty of a solution, but for the rarity of its moves."""
    prover, engine, seat, bits = referee.prover, referee.engine, states[0].to_act[0], 0.0
    for done, state in enumerate(states[:-1]):
        position = position_of(state)
        codes = engine.codes(position)
        if state.to_act == (seat,):
            touches = state.view(seat).path(puzzles.move_of(puzzles.step_to(states[done + 1])))
            bits += log2(len(codes) / len(prover.winners(position, len(states) - 1 - done)) * len(touches))
        else:
            bits += log2(max(1, sum(not prover.wins(engine.play(position, it), seat, 1) for it in codes)))
    return bits


def kind_of(state: State) -> str:
    words = puzzles.telling(state)
    for name in state.game.seat_names:
        words = words.replace(name, "")
    return re.sub(r"\b[a-z][0-9]+\b", "", words)


def appeal(referee: Referee, state: State, plies: int, winners: list[int]) -> float:
    prover, engine, seat, position = referee.prover, referee.engine, state.to_act[0], position_of(state)
    others = [engine.play(position, code) for code in engine.codes(position) if code not in winners]
    slower = losing = 0
    for after in others:
        prover.nodes = SLOWER_NODES
        with suppress(OutOfNodes):
            losing += prover.wins(after, 1 - seat, 1)
            slower += prover.wins(after, seat, plies + 1)
    assert state.previous
    play = min(1, len(state.previous.moves()) / len(state.moves()))
    return (
        3 * play + 1.5 * losing / max(1, len(others)) - 2 * len(winners) - log2(1 + slower) - 9 * (not others)
    )


def mine(entry: Entry, book: Book, seed: int) -> list[Candidate]:
    rng, found = Random(seed), list[Candidate]()
    sources = [source for source in book.source for _ in range(source.games)]
    rng.shuffle(sources)
    for game, source in enumerate(sources):
        final = bot_game(entry, source, rng)
        if winners := final.outcome and final.outcome.winners:
            have = Counter(it.puzzle.moves for it in found if it.seat in winners)
            lacking = [moves for moves, many in enumerate(book.wanted, 1) if have[moves] < SURPLUS * many]
            run = (state for state in turns(final) if state.to_act == winners)
            found += candidates(book, source, game, run, 2 * max(lacking, default=1) - 1)
        for state in other_draws(final):
            found += candidates(book, source, game, [state], 1)
        if game % 50 == 0:
            print(f"{len(found)} candidates from {game + 1} of {len(sources)} games", flush=True)
    return found


def choose(found: Sequence[Candidate], book: Book) -> list[Puzzle]:
    chosen: list[Candidate] = []

    def worth(candidate: Candidate) -> float:
        return candidate.appeal - sum(likeness(candidate, it) for it in chosen)

    for moves, many in reversed(list(enumerate(book.wanted, 1))):
        for _ in range(many):
            games, lines = {it.game for it in chosen}, {bare(it.puzzle) for it in chosen}
            pool = [it for it in found if it.puzzle.moves == moves and it.game not in games]
            themes = Counter(it.theme for it in chosen if it.puzzle.moves == moves)
            spent = {it.name for it in book.theme if it.most and themes[it.name] >= it.most}
            pool = [it for it in pool if bare(it.puzzle) not in lines and it.theme not in spent]
            if not pool:
                raise SystemExit(f"There are too few wins in {moves}: play more games, or want fewer.")
            chosen.append(max(pool, key=worth))
    kinds = Counter(kind for it in found for kind in it.kinds)
    graded = []
    for it in chosen:
        rarity = sum(log2(kinds.total() / kinds[kind]) for kind in it.kinds)
        graded.append(it.puzzle.model_copy(update={"difficulty": round(it.puzzle.difficulty + rarity, 1)}))
    return sorted(graded, key=lambda it: (it.moves, it.difficulty))


def likeness(one: Candidate, other: Candidate) -> float:
    if one.puzzle.moves != other.puzzle.moves:
        return 0
    moves, rules = one.kinds == other.kinds, one.puzzle.options == other.puzzle.options
    return (
        (2.5 + 3 * rules) * moves
        + 0.25 * rules
        + 0.75 * (one.theme == other.theme)
        + 0.5 * (one.seat == other.seat)
    )


def bare(puzzle: Puzzle) -> tuple[str, ...]:
    """The solver's moves. Two puzzles that share them are too alike."""
    return tuple(map(puzzles.move_of, puzzle.solution[::2]))


def write(entry: Entry, chosen: Sequence[Puzzle]) -> None:
    file = entry.folder / puzzles.FILE
    lines = [file.read_text(encoding="utf-8").partition(MARK)[0].rstrip(), "", MARK]
    for puzzle in chosen:
        options = ", ".join(f"{name} = {json.dumps(value)}" for name, value in puzzle.options.items())
        lines += ["", "[[puzzle]]", *([f"options = {{ {options} }}"] if options else [])]
        lines += [f"{name} = {json.dumps(value)}" for name, value in puzzle if name != "options"]
    file.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    try:
        entry = registry.find(given.game)
        book = puzzles.book_of(entry)
    except fabletop.FabletopError as error:
        raise SystemExit(str(error)) from None
    if not (book and book.wanted and book.source):
        raise SystemExit(f"{entry.title} needs a {puzzles.FILE} that gives `wanted` and a `[[source]]`.")
    chosen = choose(mine(entry, book, given.seed), book)
    write(entry, chosen)
    print(f"Wrote {len(chosen)} puzzles to {entry.folder / puzzles.FILE}.")


if __name__ == "__main__":
    main()
