"""Our own chess search: alpha-beta, deepened step by step, with captures played out at its leaves."""

from collections.abc import Collection, Sequence

import chess

from fabletop.core import Deadline
from fabletop.games.wizard_chess.evaluation import VALUES, Scales

MATE = 100_000
LONGEST_EXCHANGE = 6
HOPELESS = 150
"""A capture is passed over if it would fall short of the best line so far by this much."""


class _Spent(Exception):
    """The time or the nodes have run out."""


class Search:
    def __init__(self, board: chess.Board, nodes: int | None, deadline: Deadline) -> None:
        self.board, self.scales = board.copy(), Scales(board)
        self.nodes, self.deadline = nodes, deadline
        self.thrifty = False
        """The first ply is searched whatever the nodes, so that no budget overlooks a mate in one."""
        self.best: dict[tuple[int, int, int], chess.Move] = {}
        self.killers: dict[int, chess.Move] = {}
        self.score = 0
        """For the mover, by the deepest search that was finished."""

    def choose(
        self, moves: Sequence[chess.Move], drawing: Collection[chess.Move], whims: Sequence[int], deepest: int
    ) -> chess.Move:
        """`drawing` are the moves that count as draws, and `whims` are added to the moves' scores."""
        board, standing = self.board, self.scales.weigh(self.board)
        bias = dict(zip(moves, whims, strict=True))
        order = sorted(moves, key=lambda move: -self.scales.gain(board, move) - bias[move])
        try:
            for depth in range(1, deepest + 1):
                alpha = -2 * MATE
                for move in order.copy():
                    worth = standing + self.scales.gain(board, move)
                    board.push(move)
                    drawn = board.is_insufficient_material() or (move in drawing and not board.is_checkmate())
                    score = 0 if drawn else -self._node(depth - 1, 1, -worth, -2 * MATE, bias[move] - alpha)
                    board.pop()
                    if score + bias[move] > alpha:
                        alpha = score + bias[move]
                        order.insert(0, order.pop(order.index(move)))
                self.thrifty, self.score = True, alpha
                if abs(alpha) > MATE // 2:
                    break
        except _Spent:
            pass
        return order[0]

    def _node(self, depth: int, ply: int, worth: int, alpha: int, beta: int) -> int:
        self._spend()
        board = self.board
        checked = board.is_check()
        if depth <= 0 and (not checked or depth <= -LONGEST_EXCHANGE):
            if self._stalemated():
                return 0
            standing = worth + self.scales.net(board)
            if standing >= beta or depth <= -LONGEST_EXCHANGE:
                return standing
            alpha = max(alpha, standing)
            moves = self._captures(alpha - standing - HOPELESS)
        else:
            moves = list(board.generate_legal_moves())
            if not moves:
                return ply - MATE if checked else 0
        key = board.occupied_co[board.turn], board.occupied, board.pawns
        tried = {self.killers.get(ply): 90, self.best.get(key): MATE}
        gains = [(self.scales.gain(board, move), move) for move in moves]
        for gain, move in sorted(gains, key=lambda it: -it[0] - tried.get(it[1], 0)):
            board.push(move)
            score = -self._node(depth - 1, ply + 1, -worth - gain, -beta, -alpha)
            board.pop()
            if score > alpha:
                alpha, self.best[key] = score, move
                if alpha >= beta:
                    self.killers[ply] = move
                    break
        return alpha

    def _captures(self, least: int) -> list[chess.Move]:
        """Promotions, and captures that win at least so much and do not give a greater piece for a lesser."""
        board, moves = self.board, []
        for move in board.generate_legal_captures():
            prize = VALUES[board.piece_type_at(move.to_square) or chess.PAWN]
            stake = VALUES[board.piece_type_at(move.from_square) or chess.PAWN]
            if prize >= least and not (
                stake > prize + 50 and board.is_attacked_by(not board.turn, move.to_square)
            ):
                moves.append(move)
        if (
            ready := board.pawns
            & board.occupied_co[board.turn]
            & (chess.BB_RANK_7 if board.turn else chess.BB_RANK_2)
        ):
            moves += board.generate_legal_moves(ready, ~board.occupied & chess.BB_ALL)
        return [move for move in moves if move.promotion in (None, chess.QUEEN)]

    def _stalemated(self) -> bool:
        """Looked for only where a side has nothing but its king and pawns."""
        board = self.board
        bare = not board.occupied_co[board.turn] & ~(board.kings | board.pawns)
        return bare and not any(board.generate_legal_moves())

    def _spend(self) -> None:
        if self.nodes is not None:
            self.nodes -= 1
            if self.nodes < 0 and self.thrifty:
                raise _Spent
        if self.deadline.passed:
            raise _Spent
