"""Elements on paper."""

from fabletop.games.elements.rules import Elements
from fabletop.kit.printables import Kit
from fabletop.kit.stationery import score_sheet
from fabletop.kit.universal.printing import universal_deck


def kit(game: Elements) -> Kit:
    sizes = map(game.hand_size, range(game.hands))
    note = f"In each box, the bid and then the total. An exact bid scores {game.options.bonus} more than it."
    sheet = score_sheet("Cards", sizes, [""] * max(game.entry.players), note)
    return Kit([universal_deck(), sheet], needs=["A pencil"])
