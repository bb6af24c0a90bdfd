"""Orders as people give them: UCI, SAN, or words, typed or dictated. And why one cannot be carried out."""

import re
from typing import NamedTuple

import chess

from fabletop.core import IllegalMove, UnreadableMove, listed, quoted
from fabletop.core.text import straightened

_NOTATION = re.compile(r"([a-h])?([1-8])?[-x:]?([a-h][1-8])(?:[=/(]?([qrbn])\)?)?(?: ?e\.?p\.?)?")
_FIGURINES = str.maketrans("♔♕♖♗♘♚♛♜♝♞×", "KQRBNKQRBNx", "♙♟")
# With what dictation tends to make of each word.
_PIECES = {name: kind for kind, name in enumerate(chess.PIECE_NAMES) if name} | {
    "night": chess.KNIGHT,
    "horse": chess.KNIGHT,
    "castle": chess.ROOK,
    "pond": chess.PAWN,
}
_NUMBERS = ("one", "two|too", "three", "four|for", "five", "six", "seven", "eight|ate")
_PHRASE = re.compile(
    r"(?:(?P<piece>{piece}) ?)?(?:(?P<source>{square}) (?=.))??"
    r"(?:(?:(?P<victim>{piece})(?: |$))?(?P<target>{square})?)(?: (?P<promotion>{piece}))?".format(
        piece="|".join(_PIECES), square="[a-h][1-8]"
    )
)
_FILLER = re.compile(
    r"\b(?:please|move|moves|go|goes|my|the|his|her|their|that|from|on|at|to|two|too|2|and|an?|x|takes?|captures?"
    r"|promotes?|promoting|becomes?|check|checkmate|mate|en|passant)\b"
)
_CASTLING = re.compile(
    r"(?:castles? )?(?:(short|king'?s? ?side)|(long|queen'?s? ?side))(?: castles?)?|castles?"
)
_GAITS = {
    chess.PAWN: "A pawn steps straight ahead, and takes only on the slant",
    chess.KNIGHT: "A knight leaps two squares one way and one the other",
    chess.BISHOP: "A bishop keeps to open diagonals",
    chess.ROOK: "A rook keeps to open ranks and files",
    chess.QUEEN: "Even a queen needs a straight and open road",
    chess.KING: "A king goes one step at a time",
}


class Order(NamedTuple):
    """As much of a move as was said."""

    piece: chess.PieceType | None = None
    sources: chess.Bitboard = chess.BB_ALL
    target: chess.Square | None = None
    victim: chess.PieceType | None = None
    promotion: chess.PieceType | None = None

    def fits(self, board: chess.Board, move: chess.Move) -> bool:
        victim = chess.PAWN if board.is_en_passant(move) else board.piece_type_at(move.to_square)
        return (
            bool(self.sources & chess.BB_SQUARES[move.from_square])
            and self.piece in (None, board.piece_type_at(move.from_square))
            and self.target in (None, move.to_square)
            and self.victim in (None, victim)
            and self.promotion in (None, move.promotion)
        )


def understood(board: chess.Board, text: str) -> chess.Move:
    """The one legal move that the text orders. Raises `IllegalMove`, which says why there is none."""
    plain = straightened(text).translate(_FIGURINES).strip().rstrip("+#!?. ")
    readings = [] if len(plain) > 120 else _castling(board, plain) or _notated(plain) or _spoken(plain)
    if not readings:
        raise UnreadableMove(
            f"The pieces cannot make out {quoted(text)}. Try 'knight to f3', 'Nf3' or 'g1f3'."
        )
    for order in readings:
        moves = [move for move in board.legal_moves if order.fits(board, move)]
        if len(moves) == 1:
            return moves[0]
        if moves:
            raise IllegalMove(f"That could mean {listed(map(board.san, moves[:6]), 'or')}. Say which.")
    raise IllegalMove(_why_not(board, readings[0]))


def _castling(board: chess.Board, text: str) -> list[Order]:
    said = text.lower().replace("0", "o")
    said = {"o-o": "short", "oo": "short", "o-o-o": "long", "ooo": "long"}.get(said, said)
    if not (match := _CASTLING.fullmatch(said)):
        return []
    home = chess.E1 if board.turn else chess.E8
    targets = [home + 2] * (not match[2]) + [home - 2] * (not match[1])
    if len(targets) == len(list(board.generate_castling_moves())) == 2:
        raise IllegalMove("The king could castle either way. Say 'castle short' or 'castle long'.")
    return [Order(chess.KING, chess.BB_SQUARES[home], target) for target in targets]


def _notated(text: str) -> list[Order]:
    """A leading b is a file before it is a bishop, and a leading B is a bishop unless all is in capitals."""
    lower, readings = text.lower(), []
    if not text.startswith("B") or text.isupper():
        readings += _notation(lower, None)
    if lower[:1] in chess.PIECE_SYMBOLS:
        readings += _notation(lower[1:], chess.PIECE_SYMBOLS.index(lower[0]))
    return readings[::-1] if text.startswith("B") else readings


def _notation(text: str, piece: chess.PieceType | None) -> list[Order]:
    if not (match := _NOTATION.fullmatch(text)):
        return []
    file, rank, target, promotion = match.groups()
    if piece is None and not (file and rank):
        piece, file = chess.PAWN, file or (None if "x" in text else target[0])
    sources = chess.BB_FILES[chess.FILE_NAMES.index(file)] if file else chess.BB_ALL
    sources &= chess.BB_RANKS[int(rank) - 1] if rank else chess.BB_ALL
    becomes = chess.PIECE_SYMBOLS.index(promotion) if promotion else None
    return [Order(piece, sources, chess.parse_square(target), None, becomes)]


def _spoken(text: str) -> list[Order]:
    said = re.sub(r"[-,.!=]", " ", text.lower())
    for rank, words in enumerate(_NUMBERS, 1):
        said = re.sub(rf"\b([a-h]) *(?:{rank}|{words})\b", rf"\g<1>{rank}", said)
    match = _PHRASE.fullmatch(" ".join(_FILLER.sub(" ", said).split()))
    if not match or not (match["target"] or match["victim"]):
        return []
    piece, victim, promotion = (_PIECES.get(match[part]) for part in ("piece", "victim", "promotion"))
    source, target = (chess.parse_square(it) if it else None for it in match.group("source", "target"))
    if source is None:
        bare = None if piece or victim or re.search(r"take|capture", said) else chess.PAWN
        order = Order(piece or bare, chess.BB_ALL, target, victim, promotion)
        # "Bishop on c4 takes knight" has the same shape as "pawn to e8, knight".
        swapped = (
            [Order(piece, chess.BB_SQUARES[target], None, promotion)]
            if promotion and target is not None
            else []
        )
        return [*swapped, order] if re.search(r"[1-8] +(take|capture)", said) else [order]
    return [Order(piece, chess.BB_SQUARES[source], target, victim, promotion)]


def _why_not(board: chess.Board, order: Order) -> str:
    side, noun = chess.COLOR_NAMES[board.turn].capitalize(), chess.PIECE_NAMES[order.piece or 0] or "piece"
    own = board.pieces_mask(order.piece, board.turn) if order.piece else board.occupied_co[board.turn]
    squares = list(chess.SquareSet(own & order.sources))
    kind = order.piece or (board.piece_type_at(squares[0]) if len(squares) == 1 else None)
    home = chess.E1 if board.turn else chess.E8
    if (
        kind == chess.KING
        and order.sources == chess.BB_SQUARES[home]
        and order.target in (home - 2, home + 2)
    ):
        return _why_not_castle(board, order.target == home + 2)
    if not squares:
        return f"{side} has no {noun} {'left' if order.sources == chess.BB_ALL else 'placed'} to obey that."
    if any(order.fits(board, move) for move in board.pseudo_legal_moves):
        if kind == chess.KING:
            return "The king will not walk into check."
        return (
            "The king is in check, and that would not save him."
            if board.is_check()
            else "That would leave the king in check."
        )
    if order.target is None or order.victim not in (None, board.piece_type_at(order.target)):
        return f"No {noun} of {side}'s can take a {chess.PIECE_NAMES[order.victim or 0]} like that."
    target = chess.square_name(order.target)
    if board.color_at(order.target) == board.turn:
        return f"One of {side}'s own pieces is standing on {target}, and will not budge."
    if order.promotion and not (kind == chess.PAWN and chess.BB_SQUARES[order.target] & chess.BB_BACKRANKS):
        return "Only a pawn that reaches the far rank is promoted."
    if order.promotion in (chess.PAWN, chess.KING):
        return "A pawn becomes a queen, a rook, a bishop or a knight."
    return (
        f"{_GAITS[kind]}: it cannot reach {target}." if kind else f"No piece of {side}'s can reach {target}."
    )


def _why_not_castle(board: chess.Board, short: bool) -> str:
    allowed = board.has_kingside_castling_rights if short else board.has_queenside_castling_rights
    if not allowed(board.turn):
        return "There is no castling once the king or that rook has moved."
    home = chess.E1 if board.turn else chess.E8
    if board.occupied & chess.between(home, home + 3 if short else home - 4):
        return "To castle, the squares between the king and the rook must be empty."
    return "The king will not castle out of check, through it or into it."
