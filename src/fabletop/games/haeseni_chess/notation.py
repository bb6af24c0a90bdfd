"""Places, moves and the pieces of a position, as text."""

from fabletop.core import BadPosition, Move, counted, quoted
from fabletop.games.haeseni_chess.track import DEEPEST, OUT, TRACK, Pieces, Step, on_track, square

RIVAL = "rival"
"""The choice of another player's piece, which is never open."""


def label(players: int, seat: int, place: int) -> str:
    """`out`, a square from 1 to 40, or a home tile from `h1` to `h4`."""
    if on_track(place):
        return str(square(players, seat, place) + 1)
    return "out" if place == OUT else f"h{place - TRACK + 1}"


def places_by_label(players: int, seat: int) -> dict[str, int]:
    return {label(players, seat, place): place for place in range(OUT, DEEPEST + 1)}


def spoken(players: int, seat: int, place: int) -> str:
    if on_track(place):
        return f"square {label(players, seat, place)}"
    return "the out area" if place == OUT else f"home tile {place - TRACK + 1}"


def written(players: int, step: Step) -> Move:
    return f"{label(players, step.seat, step.source)}-{label(players, step.seat, step.target)}"


def write_pieces(pieces: Pieces) -> str:
    return "/".join(
        ",".join(label(len(pieces), seat, place) for place in sorted(own)) for seat, own in enumerate(pieces)
    )


def read_pieces(text: str, players: int, count: int) -> Pieces:
    lists = [part.split(",") for part in text.lower().split("/")]
    if len(lists) != players:
        raise BadPosition(f"The game has {players} players, but the position has pieces for {len(lists)}.")
    pieces, filled = [], set[str]()
    for seat, names in enumerate(lists):
        if len(names) != count:
            raise BadPosition(f"Player {seat + 1} needs {counted(count, 'piece')}, but has {len(names)}.")
        places = places_by_label(players, seat)
        for name in names:
            if name not in places:
                raise BadPosition(f"{quoted(name)} is no place: write out, 1 to 40, or h1 to h4.")
            where = spoken(players, seat, places[name]) + ("" if name.isdigit() else f" of player {seat + 1}")
            if where in filled and places[name] != OUT:
                raise BadPosition(f"Two pieces stand on {where}.")
            filled.add(where)
        pieces.append(tuple(places[name] for name in names))
    return tuple(pieces)
