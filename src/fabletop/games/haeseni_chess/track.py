"""The track, and where a roll can take a piece.

A piece's *place* is counted from its own start: 0 is the start, 39 the last square, and 40 to 43 are home.
"""

from typing import NamedTuple

from fabletop.kit.tuples import replaced

OUT, START, TRACK, HOME = -1, 0, 40, 4
DEEPEST = TRACK + HOME - 1
SIX = 6
SIDES = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}
"""The side of the board that each seat takes, by the number of players."""
SIDE = TRACK // 4

Places = tuple[int, ...]
Pieces = tuple[Places, ...]
"""Each seat's places."""


class Step(NamedTuple):
    seat: int
    piece: int
    source: int
    target: int


def on_track(place: int) -> bool:
    return START <= place < TRACK


def square(players: int, seat: int, place: int) -> int:
    """The square, counted from 0 at the first seat's start, of a place on the track."""
    return (SIDES[players][seat] * SIDE + place) % TRACK


def place_of(players: int, seat: int, square: int) -> int:
    return (square - SIDES[players][seat] * SIDE) % TRACK


def landing(own: Places, place: int, roll: int, exact_home: bool) -> int | None:
    """Pieces jump over others, but never land on their own. None if the piece cannot move."""
    if place == OUT:
        return START if roll == SIX and START not in own else None
    reached = place + roll
    if reached < TRACK or exact_home:
        return reached if reached <= DEEPEST and reached not in own else None
    return deepest_free_tile(own, place, reached)


def deepest_free_tile(own: Places, place: int, reached: int) -> int | None:
    tiles = range(min(reached, DEEPEST), max(place, TRACK - 1), -1)
    return next((tile for tile in tiles if tile not in own), None)


def steps(own: Places, seat: int, roll: int, exact_home: bool) -> list[Step]:
    """The legal steps, hindmost first. While pieces wait, one on the start must clear it if it can."""
    found = [
        Step(seat, own.index(place), place, target)
        for place in sorted(set(own))
        if (target := landing(own, place, roll, exact_home)) is not None
    ]
    clearing = [step for step in found if step.source == START]
    return clearing if clearing and OUT in own else found


def victim(pieces: Pieces, step: Step) -> Step | None:
    """The way back to the out area of another player's piece that the step lands on."""
    if on_track(step.target):
        players = len(pieces)
        landed = square(players, step.seat, step.target)
        for seat, places in enumerate(pieces):
            if seat != step.seat and (place := place_of(players, seat, landed)) in places:
                return Step(seat, places.index(place), place, OUT)
    return None


def taken(pieces: Pieces, *steps: Step | None) -> Pieces:
    for step in filter(None, steps):
        pieces = replaced(pieces, step.seat, replaced(pieces[step.seat], step.piece, step.target))
    return pieces


def at_home(own: Places) -> int:
    return sum(place >= TRACK for place in own)
