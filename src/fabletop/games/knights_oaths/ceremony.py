"""The table during the draft: the knight who is to swear, and the oaths on offer."""

from fabletop.core import listed, who
from fabletop.games.knights_oaths import draft
from fabletop.games.knights_oaths.board import SIZE, WIDE
from fabletop.games.knights_oaths.facts import Quest
from fabletop.games.knights_oaths.panels import INK, oath_strip
from fabletop.games.knights_oaths.pictures import landscape, rider
from fabletop.games.knights_oaths.rules import KnightsOaths
from fabletop.scene import Drawn, Label, Scene, Sprite


def draw(game: KnightsOaths, quest: Quest, tall: bool) -> Scene:
    cards = game.cards
    offered = draft.on_offer(cards, quest, game.options.oaths)
    columns = (1 if len(offered) < 9 else 2) if tall else (2 if len(offered) < 13 else 3)
    rows, width = -(-len(offered) // columns), SIZE if tall else WIDE
    size = (23 if columns == 1 else 20) if tall else (23 if columns == 2 else 19)
    w, h = width / columns, size * 4.3
    height = max(1000 if tall else 760, 130 + rows * h)
    top = min(330, height - rows * h - 4)
    slots = listed(map(str.title, draft.PICKS[game.options.oaths][len(quest.knight.oaths)]), "or")
    heading = f"{who(quest.seat)} swears {'an' if slots[0] == 'H' else 'a'} {slots} oath"
    things = _before_the_castle(quest.seat, heading, width, top - 6)
    for index, id in enumerate(offered):
        (row, column), oath = divmod(index, columns), cards.oaths[id]
        opacity = 0.35 if draft.clash(cards, quest.knight.oaths, id) else 1
        x, y, note = w * (column + 0.5), top + h * (row + 0.5), oath.dichotomy or ""
        things.append(oath_strip(oath, x, y, w - 8, h - 6, size, note, key=id, choice=id, opacity=opacity))
    return Scene(width, top + rows * h + 4, things)


def _before_the_castle(seat: int, heading: str, w: float, h: float) -> list[Drawn]:
    side = min(0.86 * h, 0.34 * w)
    return [
        *landscape(w / 2, h / 2 + 1, w - 12, h - 4),
        *(Sprite("tree", w * at, 0.62 * h, side / 2, side / 2) for at in (0.06, 0.94)),
        Sprite("castle", 0.74 * w, 0.88 * h - side / 2, side * 1.1, side),
        rider(seat, 0.2 * w, 0.91 * h - side / 2, side),
        Sprite("scroll-banner", w / 2, h - 30, 470, 62),
        Label(heading, w / 2, h - 35, 26, INK, 380, bold=True),
    ]
