"""The score, chalked on a slate below the alley and set out in full beside it."""

from itertools import accumulate

from fabletop.core import who
from fabletop.games.werheg.rules import Match, Werheg
from fabletop.games.werheg.scoring import marks
from fabletop.kit.tavern import BLACK, CREAM, GOLD, LIVERIES, Tavern
from fabletop.scene import Drawn, Group, Label, Sheet, box, line

BOXES = 12


def entries(game: Werheg, match: Match, seat: int) -> list[tuple[str, int]]:
    """Each round's marks, and the total after it."""
    written = [marks(balls, game.options.herzenz) for balls in match.sheets[seat]]
    return list(zip(written, accumulate(game.points(match, seat)), strict=True))


def round_name(game: Werheg, index: int) -> str:
    extra = index + 1 - game.options.rounds
    return f"+{extra}" if extra > 0 else str(index + 1)


def full_sheet(game: Werheg, match: Match) -> Sheet:
    columns = [
        [f"{written} · {total}" for written, total in entries(game, match, seat)]
        for seat in range(game.players)
    ]
    rows = [
        [round_name(game, index), *(column[index] if index < len(column) else "" for column in columns)]
        for index in range(max(map(len, columns)))
    ]
    return Sheet("Score sheet", ["", *map(who, range(game.players))], rows)


def slate(tavern: Tavern, game: Werheg, match: Match, seat: int) -> Group:
    """One player's line. In a long game it shows the latest rounds."""
    count = max(game.options.rounds, match.round + 1)
    first, shown = max(0, match.round + 1 - BOXES), min(BOXES, count)
    w, h = tavern.size(378, 930), tavern.size(66, 92)
    step, written = w / shown, entries(game, match, seat)
    lefts = [-w / 2 + step * n for n in range(shown)]
    parts: list[Drawn] = [
        box(0, 0, w + 4, h + 4, 7, fill=BLACK, stroke=LIVERIES[seat].body, weight=2.5),
        box(lefts[match.round - first] + step / 2, 0, step, h, 4, fill="#4a350f"),
        line(
            *([(x, -h / 2), (x, h / 2)] for x in lefts[1:]),
            [(-w / 2, -0.2 * h), (w / 2, -0.2 * h)],
            stroke="#6b5222",
        ),
    ]
    for index, left in enumerate(lefts, first):
        x = left + step / 2
        parts.append(Label(round_name(game, index), x, -0.35 * h, tavern.size(11, 16), "#b9a479"))
        if index < len(written):
            text, total = written[index]
            cleared = text[-1] in "TL"
            parts.append(
                Label(
                    text,
                    x,
                    -0.02 * h,
                    tavern.size(14, 23),
                    GOLD if cleared else CREAM,
                    step - 3,
                    bold=cleared,
                )
            )
            parts.append(Label(str(total), x, 0.3 * h, tavern.size(14, 25), CREAM, step - 3, bold=True))
    name = f"{who(seat)}'s score: " + (
        "; ".join(f"{text}, making {total}" for text, total in written) or "nothing yet"
    )
    about = "Each round's balls, and the total. A T doubles the next round, and an L the next ball."
    y = tavern.height - h / 2 - tavern.size(7, 16)
    return Group(parts, tavern.x, y, w, h, key="slate", name=name, about=about)
