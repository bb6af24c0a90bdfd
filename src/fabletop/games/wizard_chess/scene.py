"""The table: a marble board in a torchlit chamber, carved pieces, and what they have to say."""

from statistics import fmean
from typing import NamedTuple

import chess

from fabletop.core import View, counted, who
from fabletop.games.wizard_chess import chatter
from fabletop.games.wizard_chess.bubbles import Area, bubbles
from fabletop.games.wizard_chess.options import FULL_TRUST
from fabletop.games.wizard_chess.peril import WORTH
from fabletop.games.wizard_chess.rules import WizardChess
from fabletop.games.wizard_chess.table import SET, Table
from fabletop.games.wizard_chess.voices import Remark
from fabletop.kit.board_table import RED, Occupant, Squares, near_seat
from fabletop.kit.grid import Grid
from fabletop.scene import Ask, Badge, Button, Desk, Drawn, Group, Label, Scene, Sprite, Tone, Zone, box, disc

GRID = Grid(8)
STONES = (Tone("#f1e9d6", "#4d4130", "#1f7fd0"), Tone("#3a3d4a", "#08080d", "#ffb347"))
LIT_STONES = (STONES[0], STONES[1]._replace(body="#666b80"))
"""For pieces seen against the dark of the room."""
GOLD, PALE = "#f0c66c", "#d9d4c6"
HUSH = "hush"
MOODS = ("mutinous", "sullen", "wary", "wary", "doubtful", "willing", "willing", "loyal", "loyal", "devoted")
MOVES = {
    chess.PAWN: "A pawn steps ahead (two at first), takes on the slant, and is promoted at the far rank.",
    chess.KNIGHT: "A knight leaps two squares one way and one the other, over anything.",
    chess.BISHOP: "A bishop goes any distance along an open diagonal.",
    chess.ROOK: "A rook goes any distance along an open rank or file.",
    chess.QUEEN: "A queen goes any distance along an open rank, file or diagonal.",
    chess.KING: "A king goes one step any way, and never into check. Checkmate him to win.",
}
PROMOTIONS = (chess.QUEEN, chess.ROOK, chess.BISHOP, chess.KNIGHT)


class _Layout(NamedTuple):
    width: int
    height: int
    cell: int
    letters: int


WIDE, TALL = _Layout(1120, 760, 86, 20), _Layout(760, 990, 88, 24)


def draw(view: View[Table], desk: Desk) -> Scene:
    game, table, layout = view.game, view.sight, WIDE if desk.shape == "wide" else TALL
    assert isinstance(game, WizardChess)
    board, near = table.board, near_seat(view, desk)
    squares = Squares(GRID, layout.width / 2, layout.height / 2, layout.cell, turned=near == 1)
    side = squares.width * 870 / 800
    elements = [
        _chamber(layout),
        Sprite("chessboard", squares.x, squares.y, side, side),
        *squares.coordinates(layout.letters - 2, "#cdb98a", gap=15),
        *(thing for seat in range(2) for thing in _camp(view, game, seat, seat == near, layout)),
        *_marks(table, board, squares),
        *_pieces(table, board, squares, desk),
        squares.board(lambda square: squares.spot(square, _occupant(game, table, board, square))),
        *([Zone("The pieces", _speech(view, board, squares, desk, layout))] if game.alive else []),
    ]
    ask = (
        Ask("Give an order: “knight to f3”", submit="Order")
        if view.seat is not None and not view.outcome
        else None
    )
    badges = [_badge(game, table, board, seat) for seat in range(2)]
    buttons = _buttons(view, game, desk)
    return Scene(
        layout.width,
        layout.height,
        elements,
        _prompt(view, board, desk),
        buttons,
        ask,
        badges=badges,
        previews=True,
    )


def _chamber(layout: _Layout) -> Group:
    """The wall, with an alcove for each torch and one for each side's fallen, and candles afloat between."""
    w, h = layout.width, layout.height
    parts: list[Drawn] = [box(w / 2, h / 2, w, h, 14, fill="url(#ashlar)", stroke="#494b5e", weight=2)]
    for x in (92, w - 92) if layout is WIDE else ():
        parts += [Sprite("alcove", x, 157, 180, 290), Sprite("alcove", x, 569, 180, 366)]
        parts += [
            Sprite("candle", x + 54 * n, 350 - 14 * (n == 0), 56, 75, effect="float") for n in (-1, 0, 1)
        ]
    for y in () if layout is WIDE else (56, h - 56):
        parts.append(box(w / 2, y, w - 12, 100, 12, fill="url(#recess)", stroke="#494b5e", weight=3))
    return Group(parts, 0, 0, key="chamber")


def _prompt(view: View[Table], board: chess.Board, desk: Desk) -> str:
    if not view.moves or view.seat is None:
        return ""
    name, refused = who(view.seat), view.sight.refused
    if len(desk.chosen) == 2:
        return f"{name}: choose what the pawn becomes."
    if desk.chosen:
        return f"{name}: touch the square to send the {_kind(board, desk.chosen[0])} to."
    if refused:
        choice = "insist and lose its trust, or order" if refused[-1] in view.moves else "order"
        return f"{name}'s {_kind(board, refused[-1][:2])} refuses: {choice} something else."
    return f"{name} {'is in check' if board.is_check() else 'to play'}: touch a piece, or give it an order."


def _kind(board: chess.Board, square: str) -> str:
    return chess.piece_name(board.piece_type_at(chess.parse_square(square)) or chess.PAWN)


def _buttons(view: View[Table], game: WizardChess, desk: Desk) -> list[Button]:
    table = view.sight
    buttons = [
        Button(name.capitalize(), chess.piece_symbol(kind), art=name, tone=LIT_STONES[table.seat])
        for kind in PROMOTIONS
        for name in [chess.piece_name(kind)]
    ]
    if table.refused and table.refused[-1] in view.moves and not desk.chosen:
        buttons.append(Button("Insist", move=table.refused[-1], primary=True))
    if game.alive and view.moves and not desk.chosen:
        hushed = desk.draft == HUSH
        buttons.append(Button("Hush", draft="" if hushed else HUSH, pressed=hushed))
    return buttons


def _trust(table: Table, seat: int) -> float:
    """Of the pieces that are still standing."""
    return fmean(
        table.trust[it] for it in range(SET * seat, SET * seat + SET) if table.squares[it] is not None
    )


def _badge(game: WizardChess, table: Table, board: chess.Board, seat: int) -> Badge:
    lead = sum(WORTH[it.piece_type] * (-1 if it.color == seat else 1) for it in board.piece_map().values())
    note = MOODS[round(_trust(table, seat))] if game.alive else ""
    return Badge(f"+{lead}" if lead > 0 else "", note, "king", LIT_STONES[seat])


def _camp(view: View[Table], game: WizardChess, seat: int, near: bool, layout: _Layout) -> list[Drawn]:
    """Beside the board: a torch that burns on the seat's turn, its pieces' trust, and its fallen."""
    table, wide = view.sight, layout is WIDE
    x, y = (92 if near else layout.width - 92, 100) if wide else (54, layout.height - 56 if near else 56)
    lit, torch = seat == table.seat and not view.outcome, 150 if wide else 104
    things: list[Drawn] = [Sprite("sconce", x, y, torch, torch)]
    if lit:
        things.append(Sprite("flame", x, y, torch, torch, key=f"flame {seat}", effect="sway"))
    x, y = (x, 205) if wide else (190, y - 28)
    things.append(Label(who(seat), x, y, 27, GOLD if lit else PALE, w=170, bold=True))
    if game.alive:
        trust = round(_trust(table, seat))
        gems = [
            Sprite("gem" if it < trust else "socket", 16.5 * it - 66, 0, 18, 23) for it in range(FULL_TRUST)
        ]
        mood = Label(MOODS[trust].capitalize(), 0, 28, layout.letters - 1, PALE, italic=True)
        name, about = (
            f"{who(seat)}'s trust: {trust} of {FULL_TRUST}",
            "The mean trust of the pieces that still stand. The more they have, the less they refuse.",
        )
        things.append(Group([*gems, mood], x, y + 32, 170, 50, name=name, about=about))
    letters = [it for it in table.fallen if it.islower() == bool(seat)]
    for place, letter in enumerate(letters):
        at = (x - 48 + 48 * (place % 3), 704 - 57 * (place // 3)) if wide else (318 + 28.5 * place, y + 30)
        art, tilt = chess.piece_name(chess.PIECE_SYMBOLS.index(letter.lower())), (place * 47) % 50 - 25
        parts = [
            Sprite(art, 0, -4, 66, 66, LIT_STONES[seat], angle=tilt),
            Sprite("rubble", 0, 0, 66, 66, LIT_STONES[seat]),
        ]
        things.append(Group(parts, *at, key=f"fallen {seat} {place}", delay=0.5, opacity=0.85))
    return things


def _marks(table: Table, board: chess.Board, squares: Squares) -> list[Drawn]:
    marks: list[Drawn] = []
    if table.last:
        move = chess.Move.from_uci(table.last.move)
        marks += squares.last_move(move.from_square, move.to_square)
    if board.is_check():
        marks.append(
            disc(*squares.centre(board.king(board.turn) or 0), squares.cell * 0.7, fill="url(#alarm)")
        )
    refused = {chess.parse_square(order[2:4]) for order in table.refused}
    return [*marks, *(squares.outline(square, RED, dash=7) for square in sorted(refused))]


def _pieces(table: Table, board: chess.Board, squares: Squares, desk: Desk) -> list[Drawn]:
    things: list[Drawn] = []
    pieces, balking = board.piece_map(), [order[:2] for order in table.refused[-1:]]
    for square in squares.from_the_back(pieces):
        piece, name = pieces[square], squares.name(square)
        lift = 0.2 if desk.chosen[:1] == (name,) else 0.09
        sprite = squares.piece(
            chess.piece_name(piece.piece_type), square, 1.14, lift, key=f"piece {table.piece_on(square)}"
        )
        sprite.tone, sprite.effect = STONES[not piece.color], "shake" if name in balking else None
        if piece == chess.Piece(chess.KING, board.turn) and board.is_checkmate():
            sprite.angle, sprite.delay = -72, 0.6
        things.append(sprite)
    if table.last and table.last.victim_square is not None:
        shards = Sprite("shards", *squares.centre(table.last.victim_square), 190, 190, STONES[table.seat])
        shards.key, shards.effect, shards.delay = f"shards {table.played}", "burst", 0.25
        things.append(shards)
    return things


def _occupant(game: WizardChess, table: Table, board: chess.Board, square: chess.Square) -> Occupant | None:
    if not (piece := board.piece_at(square)):
        return None
    name, trust = (
        f"{chess.COLOR_NAMES[piece.color]} {chess.piece_name(piece.piece_type)}",
        table.trust[table.piece_on(square)],
    )
    odds = f"refuses {counted(FULL_TRUST - trust, 'time')} in ten" if trust < FULL_TRUST else "never refuses"
    temper = f" This one is {MOODS[trust]}, with trust {trust} of {FULL_TRUST}: sent to its doom, it {odds}."
    wilful = game.alive and piece.piece_type != chess.KING
    return Occupant(name, piece.symbol(), MOVES[piece.piece_type] + temper * wilful)


def _remarks(view: View[Table], board: chess.Board, desk: Desk) -> list[Remark]:
    """A player hears its own pieces' counsel, and everyone hears what is said of the last move."""
    table, deed = view.sight, view.sight.last
    if view.outcome:
        return chatter.farewells(board, view.outcome.winners)
    if desk.chosen:
        return []
    refusals = [chatter.refusal(board, chess.Move.from_uci(order)) for order in table.refused[-1:]]
    if desk.draft == HUSH:
        return refusals
    if view.to_act and view.seat in (None, table.seat):
        return chatter.counsel(table, view.game.legal(table, table.seat))
    if refusals or not deed:
        return refusals
    if deed.victim and not deed.forced and table.played % 3:
        return [chatter.last_words(board, deed)]
    return [it for it in [chatter.reaction(board, deed)] if it]


def _speech(
    view: View[Table], board: chess.Board, squares: Squares, desk: Desk, layout: _Layout
) -> list[Drawn]:
    said, cell = [], squares.cell
    remarks = _remarks(view, board, desk)
    for remark in remarks:
        x, y = squares.centre(remark.square)
        said.append((remark, (x, y - 0.2 * cell), f"The {remark.speaker} on {squares.name(remark.square)}"))
    spoken_of = [
        chess.parse_square(it[2:4]) for it in (*view.sight.refused, *(it.wish for it in remarks)) if it
    ]
    clear = [Area(*squares.centre(square), cell, cell) for square in (*board.piece_map(), *spoken_of)]
    camps = [(92, 235), (1028, 235)] if layout is WIDE else [(190, 56), (190, layout.height - 56)]
    clear += [Area(x, y, 150, 50) for x, y in camps]
    return bubbles(said, clear, (layout.width, layout.height), layout.letters)
