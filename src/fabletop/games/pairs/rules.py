"""Pairs: take a card or fold, and try not to be the one who loses.

Nobody knows more than anybody else, so the deck has no order: each card is drawn from the unseen cards
as it is dealt, and the burnt ones are those that are never reached.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pydantic import Field

from fabletop.core import Move, OpenGame, Options, Outcome, Turn, counted, listed, quoted, who
from fabletop.kit.tuples import replaced, without

RANKS = range(1, 11)
DECK = tuple(rank for rank in RANKS for _ in range(rank))
CALAMITY = 7
REGULARS = ("Trouper", "Tinker", "Smith", "Fiddler", "Miller", "Drover", "Cooper", "Arcanist")

Cards = tuple[int, ...]


class PairsOptions(Options):
    players: int = Field(4, description="The number of seats.")
    # Up to 40, the cards kept as scores always leave enough to deal one each to eight players.
    target: int | None = Field(
        None, ge=1, le=40, description="The score that loses. Left empty, it is 60 ÷ players + 1."
    )
    continuous: bool = Field(False, description="Only the player who pairs or folds clears their stack.")
    calamities: bool = Field(False, description="A 7 is lowest for who starts; drawing one keeps the turn.")
    burn: int = Field(5, ge=0, le=10, description="The cards put aside unseen at each shuffle.")
    deck: Literal["commonwealth", "faen", "modegan"] = Field(
        "commonwealth", description="The pictures on the cards."
    )


class Play(NamedTuple):
    """What a turn came to. `source` is the seat whose stack a folding player took the card from."""

    seat: int
    kind: Literal["hit", "pair", "fold"]
    card: int
    round: int
    source: int | None = None


class Table(NamedTuple):
    stacks: tuple[Cards, ...]
    scored: tuple[Cards, ...]
    unseen: Cards = DECK
    """The deck and the burnt cards together, in rising order."""
    burnt: int = 0
    discards: Cards = ()
    seat: int = 0
    """Whose turn it is."""
    round: int = 1
    last: Play | None = None


class Pairs(OpenGame[PairsOptions, Table]):
    options_type = PairsOptions

    @property
    def seat_names(self) -> tuple[str, ...]:
        return REGULARS[: self.players]

    @property
    def target(self) -> int:
        return self.options.target or 60 // self.players + 1

    def setup(self, turn: Turn) -> Table:
        nothing = ((),) * self.players
        return self.deal(Table(nothing, nothing, burnt=self.options.burn), turn)

    def deal(self, table: Table, turn: Turn) -> Table:
        """One card each, and the lowest starts. Those who tie for it take more until the tie breaks."""
        lowest = list(range(self.players))
        while len(lowest) > 1:
            dealt: dict[int, int] = {}
            for seat in lowest:
                if set(table.unseen + table.discards) - set(table.stacks[seat]):
                    table, dealt[seat] = self.deal_safely(table, seat, turn)
            if not dealt:
                break
            cards = listed(f"{spoken(card)} to {who(seat)}" for seat, card in dealt.items())
            again = any(len(table.stacks[seat]) > 1 for seat in dealt)
            turn.tell(f"{'To break the tie, the' if again else 'The'} deal gave {cards}.")
            low = min(dealt.values(), key=self.lowness)
            lowest = [seat for seat, card in dealt.items() if card == low]
        turn.tell(f"{who(lowest[0])} had the low card.")
        return table._replace(seat=lowest[0])

    def deal_safely(self, table: Table, seat: int, turn: Turn) -> tuple[Table, int]:
        """Nobody pairs on the deal: such a card is discarded and replaced."""
        table, card = self.draw(table, turn)
        while card in table.stacks[seat]:
            turn.tell(f"{who(seat)} was dealt a second {card}, which was replaced.")
            table, card = self.draw(table._replace(discards=(*table.discards, card)), turn)
        return stacked(table, seat, card), card

    def lowness(self, card: int) -> int:
        return 0 if self.options.calamities and card == CALAMITY else card

    def draw(self, table: Table, turn: Turn) -> tuple[Table, int]:
        """The next card. The discards are shuffled back only when one is needed, and some are burnt again."""
        if not cards_left(table):
            unseen = next_cards(table)
            table = table._replace(unseen=unseen, discards=(), burnt=min(self.options.burn, len(unseen) - 1))
            turn.tell(f"The deck was reshuffled, with {counted(table.burnt, 'card')} burnt.")
        card = turn.pick(table.unseen)
        return table._replace(unseen=without(table.unseen, card)), card

    def acting(self, facts: Table) -> tuple[int, ...]:
        return (facts.seat,)

    def legal(self, sight: Table, seat: int) -> Sequence[Move]:
        return ["hit"] * bool(sight.unseen or sight.discards) + ["fold"] * any(sight.stacks)

    def refusal(self, sight: Table, seat: int, move: Move) -> str:
        if move.lower() == "hit":
            return "There is no card left to take, so you must fold."
        if move.lower() == "fold":
            return "There is no card in play to fold for, so you must hit."
        return f"{quoted(move)} is not a move in Pairs: say 'hit' or 'fold'."

    def apply(self, facts: Table, seat: int, move: Move, turn: Turn) -> Table:
        return self.hit(facts, seat, turn) if move == "hit" else self.fold(facts, seat, turn)

    def hit(self, table: Table, seat: int, turn: Turn) -> Table:
        """Take a card. If it makes a pair it is scored; otherwise play passes to the left."""
        table, card = self.draw(table, turn)
        if card in table.stacks[seat]:
            return self.score(table, Play(seat, "pair", card, table.round), turn)
        again = self.options.calamities and card == CALAMITY
        turn.tell(f"{who(seat)} took {spoken(card)}{', a calamity, and kept the turn' if again else ''}.")
        return stacked(table, seat, card)._replace(
            seat=seat if again else self.left_of(seat), last=Play(seat, "hit", card, table.round)
        )

    def fold(self, table: Table, seat: int, turn: Turn) -> Table:
        """Score the lowest card in play."""
        source, card = fold_takes(table, seat)
        table = table._replace(stacks=replaced(table.stacks, source, without(table.stacks[source], card)))
        return self.score(table, Play(seat, "fold", card, table.round, source), turn)

    def score(self, table: Table, play: Play, turn: Turn) -> Table:
        """The scored card stays out of the deck, and the round is over."""
        seat, card = play.seat, play.card
        table = table._replace(scored=replaced(table.scored, seat, (*table.scored[seat], card)), last=play)
        how = f"paired {card}s" if play.kind == "pair" else f"folded for {spoken(card)}"
        total = counted(sum(table.scored[seat]), "point")
        turn.tell(f"{who(seat)} {how}, and rose to {total}.", show=table, hold=1.8)
        if self.judge(table):
            return table
        table = table._replace(round=table.round + 1)
        if self.options.continuous:
            return cleared(table, seat)._replace(seat=self.left_of(seat))
        return self.deal(cleared(table, *range(self.players)), turn)

    def scores(self, facts: Table) -> tuple[int, ...]:
        return tuple(map(sum, facts.scored))

    def judge(self, facts: Table) -> Outcome | None:
        """Whoever reaches the target loses, and the rest survive."""
        scores = self.scores(facts)
        if max(scores) < self.target:
            return None
        survivors = [seat for seat, score in enumerate(scores) if score < self.target]
        return Outcome.won(survivors, self.players, f"{counted(self.target, 'point')} reached", scores)

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players


def stacked(table: Table, seat: int, card: int) -> Table:
    return table._replace(stacks=replaced(table.stacks, seat, (*table.stacks[seat], card)))


def cleared(table: Table, *seats: int) -> Table:
    """These seats' stacks go to the discards."""
    return table._replace(
        stacks=tuple(() if seat in seats else stack for seat, stack in enumerate(table.stacks)),
        discards=table.discards + tuple(card for seat in seats for card in table.stacks[seat]),
    )


def lowest_card(table: Table) -> int:
    return min(card for stack in table.stacks for card in stack)


def fold_takes(table: Table, seat: int) -> tuple[int, int]:
    """Whose card, and which: the folder's own if it is lowest, or else the nearest to their left."""
    card, source = lowest_card(table), seat
    while card not in table.stacks[source]:
        source = (source + 1) % len(table.stacks)
    return source, card


def cards_left(table: Table) -> int:
    return len(table.unseen) - table.burnt


def next_cards(table: Table) -> Cards:
    """The cards that the next one may be, each as likely as another."""
    return table.unseen if cards_left(table) else tuple(sorted(table.unseen + table.discards))


def odds_of_pairing(table: Table, seat: int) -> float:
    cards = next_cards(table)
    return sum(map(cards.count, table.stacks[seat])) / max(1, len(cards))


def spoken(card: int) -> str:
    return f"{'an' if card == 8 else 'a'} {card}"
