"""Unity on paper."""

from fabletop.games.unity.rules import Unity
from fabletop.kit.printables import Kit
from fabletop.kit.stationery import score_sheet
from fabletop.kit.universal.printing import universal_deck

HANDS_A_SHEET = 22


def kit(game: Unity) -> Kit:
    options = game.options
    columns = [
        it for side in "ABC"[: len(game.teams)] for it in (f"Side {side} bid", "Took", "Score", "Total")
    ]
    note = (
        f"{options.trick} for each trick bid, won or lost, and 1 for each extra. "
        f"A zero is worth {options.zero}, and a blind zero {options.blind_zero}. "
        f"The first to {options.target} wins."
    )
    sheet = score_sheet("Hand", range(1, min(options.hands, HANDS_A_SHEET) + 1), columns, note)
    return Kit([universal_deck(), sheet], needs=["A pencil"])
