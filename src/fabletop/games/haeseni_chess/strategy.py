"""Bots that count the race in squares still to run, and what each piece stands to lose where it is.

`easy` sees a piece to cast out or to bring on, but no danger. `medium` sees the danger, and judges it
roughly. `strong` judges it well, and looks through the coming rolls.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import cast

from fabletop.core import Move, Thought, View
from fabletop.games.haeseni_chess import track
from fabletop.games.haeseni_chess.rules import HaeseniChess, Race
from fabletop.games.haeseni_chess.track import DEEPEST, OUT, SIX, START, TRACK, Pieces, Step
from fabletop.kit.tuples import replaced

WAIT_FOR_A_SIX = 14
"""What a piece loses by being out, in squares, beyond the lap itself."""
LAST_STRETCH = 4
"""What getting safely home is worth, in squares."""
WON = 1000.0
MISJUDGEMENT = 5.0
"""In squares: about how far `medium` is out in its opinion of a move."""
USUAL_POSITIONS = 5000
DEEPEST_SEARCH = 6

Worths = list[float]


class OutOfTimeError(Exception):
    pass


def choose(view: View[Race], thought: Thought) -> Move:
    if len(view.moves) == 1:
        return view.moves[0]
    game, race = cast(HaeseniChess, view.game), view.sight
    steps = game.steps(race)
    if thought.level == "easy":
        return max(steps, key=lambda move: (*first_glance(race.pieces, steps[move]), thought.rng.random()))
    search = Search(game, race, thought.rounds(USUAL_POSITIONS))
    worths = search.moves(0)
    if thought.level == "medium":
        return max(worths, key=lambda move: worths[move] + thought.rng.gauss(0, MISJUDGEMENT))
    with suppress(OutOfTimeError):
        for depth in range(1, DEEPEST_SEARCH + 1):
            worths = search.moves(depth)
    return max(worths, key=worths.__getitem__)


def first_glance(pieces: Pieces, step: Step) -> tuple[bool, bool]:
    return track.victim(pieces, step) is not None, step.source == OUT


class Search:
    """Expectimax over the coming rolls, in which each seat plays for itself."""

    def __init__(self, game: HaeseniChess, race: Race, budget: Iterator[int]) -> None:
        self.game, self.race, self.budget = game, race, budget

    def moves(self, depth: int) -> dict[Move, float]:
        game, race = self.game, self.race
        steps, following = game.steps(race), game.next_seat(race.seat, race.roll)
        less = tuple(game.deduction(race, seat) for seat in range(game.players))
        return {
            move: self.worths(after(race.pieces, step), following, less, depth)[race.seat]
            for move, step in steps.items()
        }

    def worths(self, pieces: Pieces, seat: int, less: tuple[int, ...], depth: int) -> Worths:
        """What the position is worth to each, with `seat` to roll. `less` comes off each one's next roll."""
        if any(min(own) >= TRACK for own in pieces):
            return [WON if min(own) >= TRACK else -WON for own in pieces]
        if not depth:
            return leads([work(pieces, each, less) for each in range(len(pieces))])
        game, later, results = self.game, replaced(less, seat, 0), []
        for face in range(1, SIX + 1):
            roll = face - less[seat]
            steps = track.steps(pieces[seat], seat, roll, game.options.exact_home) if roll > 0 else []
            choices = []
            for position in [after(pieces, step) for step in steps] or [pieces]:
                if next(self.budget, None) is None:
                    raise OutOfTimeError
                choices.append(self.worths(position, game.next_seat(seat, roll), later, depth - 1))
            results.append(max(choices, key=lambda worths: worths[seat]))
        return [sum(each) / SIX for each in zip(*results, strict=True)]


def after(pieces: Pieces, step: Step) -> Pieces:
    return track.taken(pieces, step, track.victim(pieces, step))


def leads(works: list[float]) -> Worths:
    """Each seat's lead over its rivals, of whom the foremost matters most."""
    rivals = [works[:seat] + works[seat + 1 :] for seat in range(len(works))]
    return [(min(it) + sum(it) / len(it)) / 2 - own for own, it in zip(works, rivals, strict=True)]


def work(pieces: Pieces, seat: int, less: tuple[int, ...]) -> float:
    """The squares that a seat can expect still to run."""
    total = 0.0
    for place in pieces[seat]:
        if place == OUT:
            total += TRACK + LAST_STRETCH + WAIT_FOR_A_SIX
        elif place >= TRACK:
            # A piece in the mouth of the home row is in the way of the rest.
            total += (DEEPEST - place) / 2
        else:
            total += (
                TRACK + LAST_STRETCH - place + danger(pieces, seat, place, less) * (place + WAIT_FOR_A_SIX)
            )
    return total


def danger(pieces: Pieces, seat: int, place: int, less: tuple[int, ...]) -> float:
    """Roughly the chance of being cast out: by the next rolls, or later by a piece that is further behind."""
    players, faces = len(pieces), 0.0
    square = track.square(players, seat, place)
    for rival, theirs in enumerate(pieces):
        if rival == seat:
            continue
        target, reach = track.place_of(players, rival, square), SIX - less[rival]
        if target == START:
            faces += OUT in theirs and reach == SIX
        for chaser in theirs:
            if START <= chaser < target:
                faces += 1 if target - chaser <= reach else 0.3 if target - chaser <= 2 * SIX else 0
    return min(1, faces / SIX)
