"""What is written round the table: the trump, the score, a hand's result and the score sheet."""

from fabletop.core import View, counted, listed, who
from fabletop.games.corners.deck import DECK, SUITS, spoken
from fabletop.games.corners.faces import INKS, ink, pip
from fabletop.games.corners.table import HAND, SEATS, Result, Sight, Table, partner, side
from fabletop.kit.card_table import GOLD, CardTable
from fabletop.kit.trick_panels import PANEL_HEIGHT, PANEL_WIDTH, corner_panel, last_trick, parchment
from fabletop.scene import Badge, Drawn, Group, Label, Point, Sheet, Sprite, box

PALE = "#cfc3a9"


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
        Label(note, 0, 20, 12, w=PANEL_WIDTH - 10),
    ]
    about = "A trump beats any card of another suit. The side that makes trumps needs three tricks."
    return corner_panel(room, parts, -1, key="trumps", name=f"{heading}: {SUITS[suit]}, {note}", about=about)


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
    about = f"Each side's tricks in this hand, and its points. The first to {target} wins."
    return corner_panel(room, parts, 1, key="score", name="; ".join(said), about=about)


def trump_ladder(room: CardTable, table: Table) -> list[Drawn]:
    """Every trump from the highest down, dimmed once it has been played."""
    trump = table.order.trump
    if trump is None or table.stage == "scored":
        return []
    ranked = sorted((it for it in DECK if table.order.suit[it] == trump), key=table.order.power, reverse=True)
    played, parts = table.played(), list[Drawn]()
    for index, shown in enumerate(ranked):
        rung: list[Drawn] = [
            box(0, 0, 15.5, 26, 3, fill="#fdf7e7", stroke=GOLD if shown[0] == "J" else "none"),
            Label(shown[0].replace("T", "10"), 0, -6, 11.5, INKS[shown[1]], w=14, bold=True),
            pip(shown[1], 0, 6, 10),
        ]
        parts.append(Group(rung, 17.4 * (index - 3), 0, opacity=0.25 if shown in played else 1))
    scale, inset = room.size(1, 1.7), room.size(14, 56)
    x, y = inset + scale * PANEL_WIDTH / 2, inset + scale * (PANEL_HEIGHT + 17)
    name = f"Trumps not yet played: {listed(spoken(it) for it in ranked if it not in played) or 'none'}"
    about = "The seven trumps, from the highest down. Those that have been played are dim."
    return [Group(parts, x, y, PANEL_WIDTH, 26, scale=scale, key="ladder", name=name, about=about)]


def banner(room: CardTable, view: View[Sight], at: Point) -> Group:
    """A hand's result and its reason, and at the last the game's."""
    table = view.sight.table
    result = table.results[-1]
    scorers = f"{who(result.side)} and {who(partner(result.side))}"
    parts: list[Drawn] = [
        *parchment(184, 138),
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
    score = Sheet("Score sheet", ("Maker", "Tricks", "N–S", "E–W"), rows)
    return [sheet for sheet in (score, last_trick(table.taken, spoken)) if sheet.rows]


def badges(table: Table) -> list[Badge]:
    winners = table.winners()
    notes = [counted(winners.count(seat), "trick") if table.contract else "" for seat in SEATS]
    return [Badge(str(table.points[side(seat)]), notes[seat]) for seat in SEATS]
