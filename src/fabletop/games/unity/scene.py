"""The partners' table, on plum."""

from fabletop.core import View, who
from fabletop.kit.universal.panels import needs
from fabletop.kit.universal.scene import RuneTable
from fabletop.kit.universal.table import Sight
from fabletop.kit.words import figure
from fabletop.scene import Desk, Scene


def draw(view: View[Sight], desk: Desk) -> Scene:
    return UnityTable(view, desk).scene()


class UnityTable(RuneTable):
    cloth = "#54284f"

    def heading(self) -> tuple[str, str]:
        points, ours = self.table.points, self.table.side(self.viewer)
        totals = map(figure, (*points[ours:], *points[:ours]))
        return f"Hand {self.table.number}, to {self.game.options.target}", " v ".join(totals)

    def bidding_task(self) -> str:
        partner = self.table.partner(self.viewer)
        if partner is None:
            return "bid the least tricks you will take, or zero to take none"
        if self.table.bids[partner] is None:
            return f"bid your tricks, and your partner {who(partner)} will add theirs"
        return f"bid the tricks you will add to your partner {who(partner)}'s {self.table.bids[partner]}"

    def aim(self) -> str:
        table, team = self.table, self.game.teams[self.table.side(self.viewer)]
        if table.bids[self.viewer] == table.won[self.viewer] == 0:
            return "you must take no trick"
        bid, won = sum(table.bids[seat] or 0 for seat in team), sum(table.won[seat] for seat in team)
        if won >= bid:
            return "your bid is made"
        return f"{'your side needs' if len(team) > 1 else 'you need'} {needs(bid, won)}"

    def spoiled(self, seat: int) -> bool:
        return self.table.bids[seat] == 0
