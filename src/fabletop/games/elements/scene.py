"""The students' table, on the Mage School's midnight blue."""

from fabletop.core import View, counted
from fabletop.games.elements.rules import Elements
from fabletop.kit.universal.panels import needs
from fabletop.kit.universal.scene import RuneTable
from fabletop.kit.universal.table import Sight
from fabletop.scene import Desk, Scene


def draw(view: View[Sight], desk: Desk) -> Scene:
    return ElementsTable(view, desk).scene()


class ElementsTable(RuneTable):
    cloth = "#22406b"
    game: Elements

    def heading(self) -> tuple[str, str]:
        table, hands = self.table, self.game.hands
        which = f"Hand {table.number} of {hands}" if table.number <= hands else "Breaking the tie"
        spare = table.size - table.total_bid
        if None in table.bids:
            return which, f"{table.bids.count(None)} yet to bid"
        return (
            which,
            f"{spare} unwanted" if spare > 0 else f"{-spare} too few to go round" if spare else "just enough",
        )

    def bidding_task(self) -> str:
        barred = [tricks for tricks in range(self.table.size + 1) if self.game.bad_bid(self.table, tricks)]
        return "bid the exact tricks you will take" + "".join(f"; as dealer, not {it}" for it in barred)

    def aim(self) -> str:
        bid, won = self.table.bids[self.viewer] or 0, self.table.won[self.viewer]
        return f"you are {counted(won - bid, 'trick')} over" if won > bid else f"you want {needs(bid, won)}"

    def spoiled(self, seat: int) -> bool:
        return True
