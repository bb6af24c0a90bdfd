"""Why a touch is refused, and what is to be said for a tap or a card."""

from fabletop.core import Move, View, counted
from fabletop.games.exploding_snap import races
from fabletop.games.exploding_snap.table import PICTURES, Table


def why_not(view: View[Table], choices: tuple[str, ...]) -> str | None:
    table, touched = view.sight, choices[-1]
    if touched in view.moves or touched.split(" ")[0] not in ("tap", "turn", "wait"):
        return None
    if table.stage == "ready":
        return "Nothing is turned until everyone is ready: touch Ready."
    if table.stage == "pause":
        return view.game.refusal(table, table.seat, touched)
    if touched in (f"turn {place + 1}" for place in table.up):
        return "That card is face up already: turn over another."
    return None


def reason(view: View[Table], move: Move) -> str | None:
    table = view.sight
    if table.stage == "try":
        return _turning(table, int(move.split()[1]) - 1)
    if table.stage != "race":
        return None
    twins = races.twins(table)
    if not twins:
        return "No two cards match, so a tap would be false." if move == "wait" else None
    right = ("tap", *(f"tap {races.LETTERS[twin.place]}" for twin in twins))
    return f"The {PICTURES[twins[0].picture]}s match." if move.rstrip(" 0123456789") in right else None


def _turning(table: Table, place: int) -> str | None:
    picture, fuse = table.cards[place], table.fuses[place]
    if picture is None:
        return "Nobody has seen this card yet."
    if table.up:
        return f"It is the other {PICTURES[picture]}." if table.cards[table.up[0]] == picture else None
    if table.cards.count(picture) == 2:
        return f"Both {PICTURES[picture]}s have been seen, and this is one."
    return f"It has {counted(fuse or 0, 'try', 'tries')} left before it explodes."
