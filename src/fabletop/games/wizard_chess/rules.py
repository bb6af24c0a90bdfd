"""Wizard Chess: the laws of chess are python-chess's, and the pieces' tempers are here."""

from collections.abc import Mapping, Sequence

import chess

from fabletop.core import IllegalMove, Move, OpenGame, Outcome, State, Turn, who
from fabletop.games.wizard_chess import chatter
from fabletop.games.wizard_chess.options import FULL_TRUST, ChessOptions
from fabletop.games.wizard_chess.orders import understood
from fabletop.games.wizard_chess.peril import doom, menace
from fabletop.games.wizard_chess.table import SET, Deed, Table, essence, followed, laid_out, victim_square

NULL_MOVES = ("0000", "--", "Z0")
ACQUAINTANCE = 20
"""The plies that a game must last for the pieces to know their player better."""


def balks(trust: int, turn: Turn) -> bool:
    """A piece without trust refuses nine times in ten, and each point of trust makes that one fewer."""
    return trust < FULL_TRUST and turn.below(10) < FULL_TRUST - trust


def swayed(table: Table, square: chess.Square, change: int) -> Table:
    trust, piece = list(table.trust), table.piece_on(square)
    trust[piece] = min(FULL_TRUST, max(0, trust[piece] + change))
    return table._replace(trust=tuple(trust))


class WizardChess(OpenGame[ChessOptions, Table]):
    options_type = ChessOptions
    seat_names = ("White", "Black")

    @property
    def alive(self) -> bool:
        return self.options.temper != "obedient"

    def setup(self, turn: Turn) -> Table:
        return self.read_position(chess.STARTING_FEN)

    def acting(self, facts: Table) -> tuple[int, ...]:
        return (facts.seat,)

    def legal(self, sight: Table, seat: int) -> Sequence[Move]:
        """An unruly piece's refusal stands for the rest of the turn."""
        barred = sight.refused if self.options.temper == "unruly" else ()
        return sorted(order for move in sight.board.legal_moves if (order := move.uci()) not in barred)

    def apply(self, facts: Table, seat: int, move: Move, turn: Turn) -> Table:
        board, order = facts.board, chess.Move.from_uci(move)
        if self.alive and not turn.imported:
            if self._refuses(facts, board, order, turn):
                said = chatter.refusal(board, order)
                where = chess.square_name(order.from_square)
                turn.tell(f"{who(seat)}'s {said.speaker} on {where} refused: “{said.words}”")
                return facts._replace(refused=(*facts.refused, move))
            facts = self._reckon_trust(facts, board, order)
        table = self._carry_out(facts, board, order, turn)
        return table if turn.imported else table._replace(drawn=self._limit_reached(table, board))

    def _refuses(self, table: Table, board: chess.Board, order: chess.Move, turn: Turn) -> bool:
        """Only an order that plainly loses the piece, not given twice, and not the only one there is."""
        if (
            order.uci() in table.refused
            or doom(board, order) is None
            or len(self.legal(table, table.seat)) == 1
        ):
            return False
        return balks(table.trust[table.piece_on(order.from_square)], turn)

    def _reckon_trust(self, table: Table, board: chess.Board, order: chess.Move) -> Table:
        """Insisting costs trust. Giving way to a piece earns it, and so does leading one out of danger."""
        safe = doom(board, order) is None
        objectors = {chess.parse_square(refused[:2]) for refused in table.refused}
        if order.uci() in table.refused:
            table = swayed(table, order.from_square, -self.options.rancour)
        heeded = objectors if self.options.temper == "wilful" else set()
        rescued = {order.from_square} if menace(board, order.from_square) is not None else set()
        for square in (heeded | rescued) - (set() if safe else {order.from_square}):
            table = swayed(table, square, +1)
        return table

    def _carry_out(self, table: Table, board: chess.Board, move: chess.Move, turn: Turn) -> Table:
        """The move is pushed on the board."""
        seat, square = table.seat, victim_square(board, move) if move else None
        victim = None if square is None else board.piece_at(square)
        mover = board.piece_type_at(move.from_square) or chess.PAWN
        deed = Deed(
            move.uci(), mover, victim.piece_type if victim else None, square, move.uci() in table.refused
        )
        squares = followed(table.squares, board, move) if move else table.squares
        board.push(move)
        fen = board.fen()
        after = table._replace(
            fen=fen,
            squares=squares,
            seen=(*(table.seen if board.halfmove_clock else ()), essence(fen)),
            refused=(),
            last=deed if move else None,
            fallen=table.fallen + (victim.symbol() if victim else ""),
            played=table.played + 1,
        )
        spoken = self.alive and bool(deed.forced or victim)
        story = f"{_story(seat, deed, board)}." if move else f"{who(seat)} passed."
        turn.tell(story, show=after if spoken else None, hold=1.4)
        if spoken and victim:
            said = chatter.last_words(board, deed)
            turn.tell(f"The {said.speaker} was dragged off in pieces: “{said.words}”")
        return after

    def _limit_reached(self, table: Table, board: chess.Board) -> str | None:
        if table.seen.count(table.seen[-1]) >= self.options.repetitions:
            return "repetition"
        return "move limit" if board.halfmove_clock >= self.options.quiet_plies else None

    def judge(self, facts: Table) -> Outcome | None:
        board = facts.board
        if not any(board.legal_moves):
            mated = board.is_check()
            return Outcome.won([1 - facts.seat], 2, "checkmate") if mated else Outcome.drawn(2, "stalemate")
        reason = "insufficient material" if board.is_insufficient_material() else facts.drawn
        return Outcome.drawn(2, reason) if reason else None

    # Between games.

    def keepsake(self, facts: Table, seat: int) -> str | None:
        """A proper game played together raises the trust of the whole set, the fallen included."""
        bonus = int(facts.played >= ACQUAINTANCE)
        digits = "".join(str(min(FULL_TRUST, trust + bonus)) for trust in facts.trust[SET * seat :][:SET])
        return digits if self.alive and self.options.remember and facts.played else None

    def keepsake_options(self, seat: int, keepsake: str | None) -> Mapping[str, str]:
        return {("white_trust", "black_trust")[seat]: keepsake if keepsake and self.options.remember else ""}

    # Notation.

    def path(self, sight: Table, seat: int, move: Move) -> tuple[str, ...]:
        return (move[:2], move[2:4], *move[4:])

    def open_form(self, sight: Table, seat: int, text: str) -> Move:
        """Any other way of giving a listed order."""
        if text.lower().rstrip(".!") in ("insist", "i insist"):
            if not sight.refused:
                raise IllegalMove("No piece has refused, so there is nothing to insist on.")
            text = sight.refused[-1]
        move = understood(sight.board, text).uci()
        if move not in self.legal(sight, seat):
            raise IllegalMove(
                "That piece has refused, and an unruly piece is not overruled. Order something else."
            )
        return move

    def foreign(self, facts: Table, seat: int | None, text: str) -> tuple[int, Move] | None:
        """Files hold null moves, and games that go on when neither side can mate."""
        board = facts.board
        if seat not in (None, facts.seat) or not any(board.legal_moves):
            return None
        if text in NULL_MOVES:
            if board.is_check():
                raise IllegalMove("A null move cannot answer a check.")
            return facts.seat, NULL_MOVES[0]
        return (facts.seat, understood(board, text).uci()) if board.is_insufficient_material() else None

    def read_position(self, text: str) -> Table:
        return laid_out(text, (*self.options.trust_of(0), *self.options.trust_of(1)))

    def write_position(self, facts: Table) -> str:
        return facts.fen

    def result(self, outcome: Outcome) -> str:
        return ("1-0", "0-1")[outcome.winners[0]] if outcome.winners else "1/2-1/2"

    def perft(self, state: State, depth: int) -> int:
        """Of plain chess, as it is published: nobody refuses, and nothing is drawn."""
        return _perft(state.facts.board, depth) if depth else 1


def _perft(board: chess.Board, depth: int) -> int:
    if depth == 1:
        return board.legal_moves.count()
    count = 0
    for move in board.legal_moves:
        board.push(move)
        count += _perft(board, depth - 1)
        board.pop()
    return count


def _story(seat: int, deed: Deed, after: chess.Board) -> str:
    move, target = chess.Move.from_uci(deed.move), deed.move[2:4]
    did = f"took the {chess.piece_name(deed.victim)} on" if deed.victim else "went to"
    did = f"{did} {target if deed.victim_square is None else chess.square_name(deed.victim_square)}"
    if deed.victim and deed.victim_square != move.to_square:
        did += " in passing"
    if deed.mover == chess.KING and abs(move.to_square - move.from_square) == 2:
        did = f"castled {'short' if move.to_square > move.from_square else 'long'}"
    if move.promotion:
        did += f" and became a {chess.piece_name(move.promotion)}"
    owner = f"{who(seat)} insisted, and the" if deed.forced else f"{who(seat)}'s"
    check = ": checkmate" if after.is_checkmate() else ": check" if after.is_check() else ""
    return f"{owner} {chess.piece_name(deed.mover)} on {deed.move[:2]} {did}{check}"
