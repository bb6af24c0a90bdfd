from tests.server.toys.tally.rules import Tally


class Chipped(Tally):
    def apply(self, count, seat, move, turn):
        if count.moves == 3 and turn.below(4) == 0:
            raise RuntimeError("the <b>cup</b> broke")
        return super().apply(count, seat, move, turn)
