"""The bots. With a clock, `medium` and `strong` ask Stockfish if it is there; otherwise the search is ours.

An `effort` must give the same move on any computer, so it never depends on what is installed.
"""

from typing import NamedTuple

import chess

from fabletop.core import Move, Thought, View
from fabletop.games.wizard_chess import stockfish
from fabletop.games.wizard_chess.evaluation import Scales
from fabletop.games.wizard_chess.search import Search
from fabletop.games.wizard_chess.table import Table, essence

USUAL_NODES = 2500
CLEAR_LEAD = 150


class Manner(NamedTuple):
    deepest: int
    whim: int
    """The most by which it misjudges a move, in hundredths of a pawn."""
    skill: int | None
    """Stockfish's level, from 0 to 20. Even its lowest is too much for a beginner."""


MANNERS = {"easy": Manner(1, 330, None), "medium": Manner(2, 25, 3), "strong": Manner(32, 3, 20)}
OPENING_MOVES = 3
OPENING_WHIM, OPENING_SKILL = 40, 15
"""Even the strongest varies among good openings. Below its top level, Stockfish picks from its best few."""


def choose(view: View[Table], thought: Thought) -> Move:
    table, manner = view.sight, _manner(view.sight, thought)
    if table.refused and table.refused[-1] in view.moves and thought.level != "easy":
        return table.refused[-1]
    orders = [order for order in view.moves if order not in table.refused] or view.moves
    board, moves = table.board, [chess.Move.from_uci(order) for order in orders]
    if len(moves) == 1:
        return orders[0]
    drawing = [move for move in moves if _leads_nowhere(table, board, move, view.game.options.quiet_plies)]
    if thought.effort is None and manner.skill is not None and (engine := stockfish.installed()):
        # The engine is not told the game's past, so a side that is winning keeps it from repeating.
        onward = (
            [move for move in moves if move not in drawing] if Scales(board).weigh(board) > CLEAR_LEAD else []
        )
        if advised := engine.ask(board, onward or moves, manner.skill, thought.deadline.at):
            return advised.uci()
    whims = [thought.rng.randint(0, manner.whim) for _ in moves]
    search = Search(board, thought.allowance(USUAL_NODES), thought.deadline)
    return search.choose(moves, drawing, whims, manner.deepest).uci()


def _manner(table: Table, thought: Thought) -> Manner:
    manner = MANNERS[thought.level]
    if table.board.fullmove_number > OPENING_MOVES or None in table.squares:
        return manner
    skill = None if manner.skill is None else min(manner.skill, OPENING_SKILL)
    return manner._replace(whim=max(manner.whim, OPENING_WHIM), skill=skill)


def _leads_nowhere(table: Table, board: chess.Board, move: chess.Move, quiet_plies: int) -> bool:
    """It returns to an earlier position, or runs out the move limit."""
    if board.is_zeroing(move):
        return False
    board.push(move)
    spent = board.halfmove_clock >= quiet_plies and not board.is_checkmate()
    again = len(table.seen) > 3 and essence(board.fen()) in table.seen
    board.pop()
    return spent or again
