"""What is written round the table: the trump, the score, a hand's result and the score sheet."""

from fabletop.core import View, counted, who
from fabletop.games.corners.deck import SUITS, spoken
from fabletop.games.corners.faces import ink
from fabletop.games.corners.table import HAND, SEATS, Result, Sight, Table, partner, side
from fabletop.kit.card_table import CardTable
from fabletop.scene import Badge, Drawn, Group, Label, Point, Sheet, Sprite, box

GOLD, PALE = "#f0c15e", "#cfc3a9"
WIDTH, HEIGHT = 120, 66
"""A corner panel's size on a tall table."""


def trump_panel(room: CardTable, table: Table) -> Group:
    contract, turned = table.contract, table.turned[1]
    suit = contract.trump if contract else turned
    if contract:
        heading, note = (
            "Trumps",
            f"{who(contract.maker)} alone" if contract.alone else f"made by {who(contract.maker)}",
        )
    else:
        heading, note = "Offered" if table.stage == "order" else "Refused", "no trumps yet"
    parts: list[Drawn] = [
        Sprite(f"token-{SUITS[suit]}", -35, -9, 36, 36, ink(suit), opacity=1 if contract else 0.5),
        Label(heading, -12, -18, 11.5, PALE, align="start"),
        Label(SUITS[suit].title(), -12, -2, 14, GOLD if contract else PALE, w=68, align="start", bold=True),
        Label(note, 0, 20, 12, w=WIDTH - 10),
    ]
    return _panel(room, parts, -1, key="trumps", name=f"{heading}: {SUITS[suit]}, {note}")


def score_panel(room: CardTable, view: View[Sight]) -> Group:
    table, target, ours = view.sight.table, view.game.options.target, side(room.viewer)
    tricks = [side(winner) for winner in table.winners()]
    names = ("Us", "Them") if view.seat is not None else ("N–S", "E–W")
    parts: list[Drawn] = [Label("tricks", -2, -20, 11.5, PALE), Label(f"to {target}", 37, -20, 11.5, PALE)]
    said = []
    for name, team, y in zip(names, (ours, 1 - ours), (-1, 19), strict=True):
        parts += [
            Label(name, -53, y, 12.5, align="start"),
            Label(str(tricks.count(team)), -2, y, 14),
            Label(str(table.points[team]), 37, y, 18, GOLD, bold=True),
        ]
        said.append(f"{name}: {counted(table.points[team], 'point')}, {counted(tricks.count(team), 'trick')}")
    return _panel(room, parts, 1, key="score", name="; ".join(said))


def _panel(room: CardTable, parts: list[Drawn], way: int, key: str, name: str) -> Group:
    scale, inset = room.size(1, 1.75), room.size(15, 62)
    x, y = room.x + way * (room.x - inset - scale * WIDTH / 2), inset + scale * HEIGHT / 2
    slate = box(0, 0, WIDTH, HEIGHT, 11, fill="#0c1512d9", stroke="#e3b56080")
    return Group([slate, *parts], x, y, WIDTH, HEIGHT, scale=scale, key=key, name=name)


def banner(room: CardTable, view: View[Sight], at: Point) -> Group:
    """A hand's result and its reason, and at the last the game's."""
    table = view.sight.table
    result = table.results[-1]
    scorers = f"{who(result.side)} and {who(partner(result.side))}"
    parts: list[Drawn] = [
        box(0, 0, 184, 138, 12, fill="#f7edd5", stroke="#8a6218", weight=2),
        box(0, 0, 174, 128, 8, fill="url(#card-age)", stroke="#b98b45"),
        Label("Game!" if view.outcome else _verdict(result), 0, -42, 24, "#7d2420", w=164, bold=True),
        Label(f"The makers needed 3 tricks\nand took {result.tricks}.", 0, -8, 12.5, "#3a2a18", w=164),
        Label(scorers, 0, 25, 14, "#3a2a18", w=164, bold=True),
        Label(f"+{result.points}, making {table.points[result.side]}", 0, 46, 17, "#1d5a44", bold=True),
    ]
    return Group(parts, *at, 184, 138, scale=room.size(1, 1.9), key="result", effect="pop")


def _verdict(result: Result) -> str:
    if result.side != side(result.contract.maker):
        return "Euchred!"
    if result.tricks < HAND:
        return "Made it"
    return "A lone march!" if result.contract.alone else "A march!"


def sheets(table: Table) -> list[Sheet]:
    rows, totals = [], [0, 0]
    for result in table.results:
        totals[result.side] += result.points
        maker, trump, alone = result.contract
        scores = [f"{totals[team]} (+{result.points})" if team == result.side else "" for team in (0, 1)]
        rows.append([f"{who(maker)}, {SUITS[trump]}{', alone' * alone}", str(result.tricks), *scores])
    last = [(who(seat), spoken(card)) for trick in table.taken[-1:] for seat, card in trick]
    score = Sheet("Score sheet", ("Maker", "Tricks", "N–S", "E–W"), rows)
    return [sheet for sheet in (score, Sheet("Last trick", ("Player", "Card"), last)) if sheet.rows]


def badges(table: Table) -> list[Badge]:
    winners = table.winners()
    notes = [counted(winners.count(seat), "trick") if table.contract else "" for seat in SEATS]
    return [Badge(str(table.points[side(seat)]), notes[seat]) for seat in SEATS]
