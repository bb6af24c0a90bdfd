"""What is written round the table: the trump, the bids, a hand's result and the score sheet."""

from typing import Any

from fabletop.core import counted
from fabletop.kit.card_table import GOLD, CardTable, card
from fabletop.kit.trick_panels import PANEL_WIDTH, corner_panel, last_trick, parchment
from fabletop.kit.universal.deck import SUITS, spoken
from fabletop.kit.universal.faces import face
from fabletop.kit.universal.rules import BiddingGame, gained
from fabletop.kit.universal.table import Table
from fabletop.kit.words import figure
from fabletop.scene import Badge, Drawn, Group, Label, Point, Pose, Sheet, box

PALE, INK = "#cfc8b4", "#3a2a18"
GOOD, BAD = "#1d6a44", "#a3241c"
NAMED_COLUMNS = 4
"""The most sides whose names fit across the score sheet."""


def trump_panel(room: CardTable, table: Table) -> Group:
    suit = SUITS[table.trump] if table.trump else "to choose"
    parts: list[Drawn] = [
        card(face(table.turned), Pose(-36, 0, -4), 38),
        Label("Trumps", 22, -11, 12, PALE),
        Label(suit, 22, 9, 19, GOLD, w=68, bold=True),
    ]
    name = f"Trumps: {suit}. The {spoken(table.turned)} was turned up"
    about = "The suit of the turned card is trumps, with both universals. A trump beats any other suit."
    return corner_panel(room, parts, -1, key="trumps", name=name, about=about)


def hand_panel(room: CardTable, table: Table, heading: str, note: str) -> Group:
    bids = f"{table.total_bid} of {table.size} bid"
    parts: list[Drawn] = [
        Label(heading, 0, -18, 12, PALE, w=PANEL_WIDTH - 10),
        Label(bids, 0, 0, 16, GOLD, w=PANEL_WIDTH - 10, bold=True),
        Label(note, 0, 18, 12, w=PANEL_WIDTH - 8),
    ]
    about = f"This hand has {counted(table.size, 'trick')}, and the bids add up to {table.total_bid}."
    return corner_panel(room, parts, 1, key="hand", name=f"{heading}: {bids}, {note}", about=about)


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
            Label(gained(gain), 90, y + 10, 15, GOOD if gain > 0 else BAD, align="end", bold=True),
            Label(figure(total), 146, y + 10, 18, INK, align="end", bold=True),
        ]
        for row, line in enumerate(lines):
            parts.append(Label(str(line), -146, y + 25 + 15 * row, 12.5, INK, w=292, align="start"))
        said.append(f"{game.side_name(side)}: {'; '.join(map(str, lines))}, making {total}")
        y += high
    height = y + 8
    paper = [*parchment(width, height), Group(parts, 0, -height / 2)]
    scale = room.size(1, 1.55)
    return Group(paper, *at, width, height, scale=scale, key="result", effect="pop", name=". ".join(said))


def sheets(game: BiddingGame[Any], table: Table) -> list[Sheet]:
    """The last trick, the last hand's points with their reasons, and the running totals, the latest first."""
    sides, rows = range(len(table.points)), list[list[str]]()
    totals = [0 for _ in sides]
    for number, result in enumerate(table.results, 1):
        totals = [total + game.gain(result, side) for side, total in enumerate(totals)]
        rows.insert(0, [str(number), *map(figure, totals)])
    heads = [game.side_name(it) if len(sides) <= NAMED_COLUMNS else f"#{it + 1}" for it in sides]
    reasons = [
        (game.side_name(side), "; ".join(map(str, game.account(result, side))))
        for result in table.results[-1:]
        for side in sides
    ]
    every = (
        last_trick(table.taken, spoken),
        Sheet("Last hand", (), reasons),
        Sheet("Score sheet", ("Hand", *heads), rows),
    )
    return [sheet for sheet in every if sheet.rows]


def progress(table: Table, seat: int) -> str:
    """A seat's bid, and once the play begins its tricks."""
    bid = table.bids[seat]
    if bid is None:
        return ""
    word = "blind 0" if seat in table.blind else f"bid {bid}"
    return f"{word}, took {table.won[seat]}" if table.stage in ("play", "scored") else word


def badges(table: Table) -> list[Badge]:
    seats = range(len(table.bids))
    return [Badge(figure(table.points[table.side(it)]), progress(table, it)) for it in seats]


def needs(bid: int, won: int) -> str:
    return f"{counted(bid - won, 'more trick')}" if won < bid else "no more tricks"
