"""Why an order cannot be carried out, and what one achieves."""

import chess

from fabletop.core import IllegalMove, Move, View, listed
from fabletop.games.wizard_chess.peril import doom, menace
from fabletop.games.wizard_chess.table import Table, victim_square

CENTRE = (chess.D4, chess.E4, chess.D5, chess.E5)


def why_not(view: View[Table], choices: tuple[str, ...]) -> str | None:
    if len(choices) > 2 or not set(choices) <= set(chess.SQUARE_NAMES):
        return None
    board, square = view.sight.board, chess.parse_square(choices[-1])
    if choices[0] == choices[-1] or board.color_at(square) == board.turn:
        return _why_still(view, board, square)
    try:
        view.game.open_form(view.sight, view.sight.seat, "".join(choices))
    except IllegalMove as refusal:
        return str(refusal)
    return None


def _why_still(view: View[Table], board: chess.Board, square: chess.Square) -> str | None:
    """Why the piece on a square cannot be picked up."""
    piece, alone = board.piece_at(square), chess.BB_SQUARES[square]
    if not piece or any(move.startswith(chess.square_name(square)) for move in view.moves):
        return None
    name = chess.piece_name(piece.piece_type)
    if piece.color != board.turn:
        return f"That {name} takes orders only from {chess.COLOR_NAMES[piece.color].capitalize()}."
    if any(board.generate_legal_moves(alone)):
        return f"The {name} has refused every move that it has, and is too unruly to be overruled."
    if not any(board.generate_pseudo_legal_moves(alone)):
        return f"The {name} is hemmed in, and has nowhere to go."
    if piece.piece_type == chess.KING:
        return "Every square that the king could step to is attacked."
    if board.is_check():
        return f"The king is in check, and this {name} cannot save him."
    return f"The {name} is pinned: moving it would leave the king in check."


def reason(view: View[Table], move: Move) -> str | None:
    board, order = view.sight.board, chess.Move.from_uci(move)
    name = _name(board, order.from_square)
    deeds = _deeds(board, order) or _quiet_deeds(board, order)
    if not deeds:
        return None
    risk = f", though the {name} can then be taken" if doom(board, order) is not None else ""
    return f"It {listed(deeds)}{risk}."


def _name(board: chess.Board, square: chess.Square) -> str:
    return chess.piece_name(board.piece_type_at(square) or chess.PAWN)


def _deeds(board: chess.Board, order: chess.Move) -> list[str]:
    deeds = ["gets the king out of check"] * board.is_check()
    if (victim := victim_square(board, order)) is not None:
        deeds.append(f"takes the {_name(board, victim)}")
    if order.promotion:
        deeds.append(f"makes a {chess.piece_name(order.promotion)}")
    if board.is_castling(order):
        deeds.append("castles, moving the king from the middle and bringing out a rook")
    if menace(board, order.from_square) is not None and doom(board, order) is None:
        deeds.append(f"leads the {_name(board, order.from_square)} out of danger")
    return deeds + ["gives check"] * board.gives_check(order)


def _quiet_deeds(board: chess.Board, order: chess.Move) -> list[str]:
    """The threats that a move makes and meets; failing those, the virtues of an opening."""
    side, kind, after = board.turn, board.piece_type_at(order.from_square), board.copy()
    after.push(order)
    struck = after.attacks(order.to_square)
    deeds = [
        f"threatens the {_name(after, square)} on {chess.square_name(square)}"
        for square in struck & after.occupied_co[not side]
        if menace(after, square) == order.to_square
    ]
    after.push(chess.Move.null())
    deeds += [
        f"guards the {_name(after, square)} on {chess.square_name(square)}"
        for square in struck & after.occupied_co[side]
        if menace(board, square) is not None and menace(after, square) is None
    ]
    if kind == chess.PAWN and order.to_square in CENTRE:
        deeds.append("puts a pawn in the centre")
    at_home = chess.square_rank(order.from_square) == (0 if side else 7)
    if kind in (chess.KNIGHT, chess.BISHOP) and at_home:
        deeds.append(f"brings a {_name(board, order.from_square)} off the back rank")
    return deeds
