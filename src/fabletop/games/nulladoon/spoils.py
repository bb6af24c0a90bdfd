"""What taking a trick does."""

from fabletop.games.nulladoon.box import Box
from fabletop.games.nulladoon.table import Table, added
from fabletop.games.nulladoon.vocabulary import Boon, Bruise, Mend, Spoil, Voice
from fabletop.kit.effects import Gain, Lose
from fabletop.kit.tuples import replaced


def granted(box: Box, table: Table, taker: int, spoil: Spoil) -> Table:
    """Among units that are equally weak or stout, the one that was bought first is meant."""
    seat, count = taker if spoil.whom == "you" else 1 - taker, spoil.count
    match spoil:
        case Boon():
            boons = table.boons[seat]
            more = boons._replace(**{spoil.to: getattr(boons, spoil.to) + count})
            return table._replace(boons=replaced(table.boons, seat, more))
        case Mend():
            weakest = max(table.army(seat), key=lambda it: box.kinds[it.kind].health - it.health)
            health = min(weakest.health + count, box.kinds[weakest.kind].health)
            return table.with_unit(weakest._replace(health=health))
        case Bruise():
            stoutest = max(table.army(seat), key=lambda it: it.health)
            return table.with_unit(stoutest._replace(health=max(1, stoutest.health - count)))
        case Voice():
            return table._replace(arguments=added(table.arguments, seat, count))
        case Gain():
            return table.scoring(seat, count)
        case Lose():
            return table.scoring(seat, -count)
