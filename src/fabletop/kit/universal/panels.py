"""What is written round the table: the trump, the bids, a hand's result and the score sheet."""

from typing import Any

from fabletop.core import counted, who
from fabletop.kit.card_table import CardTable, card
from fabletop.kit.universal.deck import SUITS, spoken
from fabletop.kit.universal.faces import face
from fabletop.kit.universal.rules import BiddingGame, signed
from fabletop.kit.universal.table import Table
from fabletop.scene import Badge, Drawn, Group, Label, Point, Pose, Sheet, box

GOLD, PALE, INK = "#f0c15e", "#cfc8b4", "#3a2a18"
GOOD, BAD = "#1d6a44", "#a3241c"
WIDTH, HEIGHT = 122, 62
"""A corner panel's size on a tall table."""


def trump_panel(room: CardTable, table: Table) -> Group:
    suit = SUITS[table.trump] if table.trump else "to choose"
    parts: list[Drawn] = [
        card(face(table.turned), Pose(-36, 0, -4), 38),
        Label("Trumps", 22, -11, 12, PALE),
        Label(suit, 22, 9, 19, GOLD, w=68, bold=True),
    ]
    return _panel(room, parts, -1, "trumps", f"Trumps: {suit}. The {spoken(table.turned)} was turned up")


def hand_panel(room: CardTable, table: Table, heading: str, note: str) -> Group:
    bids = f"{table.total_bid} of {table.size} bid"
    parts: list[Drawn] = [
        Label(heading, 0, -18, 12, PALE, w=WIDTH - 10),
        Label(bids, 0, 0, 16, GOLD, w=WIDTH - 10, bold=True),
        Label(note, 0, 18, 12, w=WIDTH - 8),
    ]
    return _panel(room, parts, 1, "hand", f"{heading}: {bids}, {note}")


def _panel(room: CardTable, parts: list[Drawn], way: int, key: str, name: str) -> Group:
    scale, inset = room.size(1, 1.6), room.size(14, 54)
    x, y = room.x + way * (room.x - inset - scale * WIDTH / 2), inset + scale * HEIGHT / 2
    slate = box(0, 0, WIDTH, HEIGHT, 11, fill="#0b0d18d9", stroke="#e3b56080")
    return Group([slate, *parts], x, y, WIDTH, HEIGHT, scale=scale, key=key, name=name)


def banner(room: CardTable, game: BiddingGame[Any], table: Table, at: Point, title: str) -> Group:
    """Each side's points for the hand, why, and its total."""
    result, width, y = table.results[-1], 330, 46.0
    parts: list[Drawn] = [Label(title, 0, 24, 20, "#2c2a63", w=width - 30, bold=True)]
    said = [title]
    for side, total in enumerate(table.points):
        lines, gain = game.account(result, side), game.gain(result, side)
        high = 22 + 15 * len(lines)
        parts += [
            box(0, y + high / 2 - 2, width - 24, high - 3, 5, fill="#b98b4526"),
            Label(game.side_name(side), -146, y + 9, 14, INK, w=190, align="start", bold=True),
            Label(signed(gain), 90, y + 10, 15, GOOD if gain > 0 else BAD, align="end", bold=True),
            Label(str(total).replace("-", "−"), 146, y + 10, 18, INK, align="end", bold=True),
        ]
        for row, line in enumerate(lines):
            parts.append(Label(str(line), -146, y + 25 + 15 * row, 12.5, INK, w=292, align="start"))
        said.append(f"{game.side_name(side)}: {'; '.join(map(str, lines))}, making {total}")
        y += high
    height = y + 8
    paper: list[Drawn] = [
        box(0, 0, width, height, 12, fill="#f7edd5", stroke="#8a6218", weight=2),
        box(0, 0, width - 10, height - 10, 8, fill="url(#card-age)", stroke="#b98b45"),
        Group(parts, 0, -height / 2),
    ]
    scale = room.size(1, 1.55)
    return Group(paper, *at, width, height, scale=scale, key="result", effect="pop", name=". ".join(said))


def sheets(game: BiddingGame[Any], table: Table) -> list[Sheet]:
    """The last trick, and every hand's points with their reasons, the latest first."""
    totals, rows = [0] * len(table.points), list[tuple[str, ...]]()
    for number, result in enumerate(table.results, 1):
        hand: list[tuple[str, ...]] = []
        for side in range(len(totals)):
            totals[side] += game.gain(result, side)
            reasons = "; ".join(map(str, game.account(result, side)))
            hand.append(
                (
                    "" if side else str(number),
                    f"{game.side_name(side)} {reasons}",
                    str(totals[side]).replace("-", "−"),
                )
            )
        rows[:0] = hand
    last = [(who(seat), spoken(card)) for trick in table.taken[-1:] for seat, card in trick]
    both = (
        Sheet("Score sheet", ("Hand", "Points", "Total"), rows),
        Sheet("Last trick", ("Player", "Card"), last),
    )
    return [sheet for sheet in both if sheet.rows]


def progress(table: Table, seat: int) -> str:
    """A seat's bid, and once the play begins its tricks."""
    bid = table.bids[seat]
    if bid is None:
        return ""
    word = "blind 0" if seat in table.blind else f"bid {bid}"
    return f"{word}, took {table.won[seat]}" if table.stage in ("play", "scored") else word


def badges(table: Table) -> list[Badge]:
    seats = range(len(table.bids))
    return [Badge(str(table.points[table.side(it)]).replace("-", "−"), progress(table, it)) for it in seats]


def needs(bid: int, won: int) -> str:
    return f"{counted(bid - won, 'more trick')}" if won < bid else "no more tricks"
