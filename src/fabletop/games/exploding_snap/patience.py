"""Patience: turn two cards a try, and find each one's twin before its fuse burns down."""

from fabletop.core import Turn, who
from fabletop.games.exploding_snap.table import PICTURES, Card, Result, SnapOptions, Table, draw_picture
from fabletop.kit.tuples import replaced, without

LOOK_SECONDS = 1.1


def face_down(table: Table) -> list[int]:
    return [place for place, fuse in enumerate(table.fuses) if fuse is not None and place not in table.up]


def unseen(table: Table) -> list[int]:
    return [place for place, fuse in enumerate(table.fuses) if fuse == 0]


def turn_over(table: Table, place: int, options: SnapOptions, turn: Turn) -> Table:
    picture = table.cards[place]
    if picture is None:
        table, picture = draw_picture(table, turn)
        # One more than it lasts, since this try burns it too.
        fuses = replaced(table.fuses, place, options.tries + 1)
        table = table._replace(cards=replaced(table.cards, place, picture), fuses=fuses)
    table = table._replace(up=(*table.up, place), beat=table.beat + 1)
    # The log does not say where: remembering that is the game.
    news = f"{who(table.seat)} turned up the {PICTURES[picture]}."
    if len(table.up) == 1:
        turn.tell(news, reveals=True)
        return table
    paired = table.cards[table.up[0]] == picture
    turn.tell(
        news, reveals=True, show=table, hold=LOOK_SECONDS / 2 if paired else options.paced(LOOK_SECONDS)
    )
    table = _take_pair(table, picture, turn) if paired else _pass_on(table)
    table = _burn(table, turn)
    return table if face_down(table) else table._replace(stage="over")


def _take_pair(table: Table, picture: int, turn: Turn) -> Table:
    """A pair scores a point, and earns another try."""
    seat, pair = table.seat, tuple(Card(place, picture) for place in table.up)
    table = _without(table, pair)._replace(scores=replaced(table.scores, seat, table.scores[seat] + 1), up=())
    turn.tell(
        f"{who(seat)} saved the {PICTURES[picture]}s.",
        show=table._replace(result=Result(pair, (seat,))),
        hold=0.8,
    )
    return table


def _pass_on(table: Table) -> Table:
    return table._replace(seat=(table.seat + 1) % len(table.scores), up=())


def _burn(table: Table, turn: Turn) -> Table:
    """Every lit fuse loses a try. A card whose fuse is spent explodes, and its twin goes with it."""
    spent = [table.cards[place] for place, fuse in enumerate(table.fuses) if fuse == 1]
    lost: list[Card] = []
    for picture in dict.fromkeys(it for it in spent if it is not None):
        places = [place for place, it in enumerate(table.cards) if it == picture]
        if len(places) == 1:
            places.append(turn.pick(unseen(table)))
            table = table._replace(deck=without(table.deck, picture))
        lost += [Card(place, picture) for place in places]
        table = _without(table, tuple(lost))._replace(exploded=table.exploded + 1)
    table = table._replace(fuses=tuple(fuse and fuse - 1 for fuse in table.fuses))
    if lost:
        names = " and the ".join(f"{PICTURES[card.picture]}s" for card in lost[::2])
        turn.tell(f"Bang! The {names} exploded.", show=table._replace(result=Result(tuple(lost))), hold=1.2)
    return table


def _without(table: Table, cards: tuple[Card, ...]) -> Table:
    for place, _ in cards:
        table = table._replace(
            cards=replaced(table.cards, place, None), fuses=replaced(table.fuses, place, None)
        )
    return table
