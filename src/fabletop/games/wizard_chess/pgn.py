"""Portable Game Notation. It is plain chess: it is read with obedient pieces, and holds no refusal."""

from textwrap import fill

import chess

from fabletop.core import BadRecord, Entry, FabletopError, Record, State, quoted
from fabletop.core.collection import records
from fabletop.games.wizard_chess.pgn_text import Score, result_in, scores
from fabletop.games.wizard_chess.rules import WizardChess
from fabletop.kit.tag_pairs import recorded, writable, written

ROSTER = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "?", "Black": "?"}
_COMPUTED = ("result", "fen", "setup", "plycount", "variant")
_SEATS = {"Player1": "White", "Player2": "Black"}
_PLAIN_CHESS = ("standard", "chess", "normal", "classical", "from position")


def read(text: str, entry: Entry) -> list[Record]:
    games = scores(text)
    if not games:
        raise BadRecord("The file holds no game of chess.")
    rules = WizardChess(entry, temper="obedient")
    return records(games, lambda score: len(score.moves), lambda score: _record(score, rules))


def write(record: Record) -> str:
    result = result_in(record.result or "") or "*"
    tags = ROSTER | {"Result": result}
    tags |= {_SEATS.get(key, key): value for key, value in writable(record, _COMPUTED).items()}
    board: chess.Board = record.at(0).facts.board
    if board.fen() != chess.STARTING_FEN:
        tags |= {"SetUp": "1", "FEN": board.fen()}
    words: list[str] = []
    for number, move in enumerate(record.moves, 1):
        if not record.at(number).facts.refused:
            if board.turn or not words:
                words.append(f"{board.fullmove_number}{'.' if board.turn else '...'}")
            words.append(board.san_and_push(chess.Move.from_uci(move)))
    head = [written(key, value) for key, value in tags.items()]
    return "\n".join([*head, "", fill(" ".join([*words, result]), 79, break_on_hyphens=False), "", ""])


def _record(score: Score, game: WizardChess) -> Record:
    variant = score.tags.filled("Variant")
    if variant and variant.text.strip().lower() not in _PLAIN_CHESS:
        raise BadRecord(
            f"Line {variant.line}: the variant is {quoted(variant.text)}, and only standard chess is read."
        )
    final = _replayed(score, game)
    notices = ["Only the main line was read; its variations were skipped."] if score.branched else []
    declared = _declared(score, notices)
    return recorded(final, score.tags.kept(ROSTER, _COMPUTED), declared, notices)


def _replayed(score: Score, game: WizardChess) -> State:
    state = score.tags.start(game, "FEN")
    for move in score.moves:
        try:
            state = state.replay(move.text, imported=True)
        except FabletopError as error:
            whose = f"{game.seat_names[state.facts.seat]}'s move {state.facts.board.fullmove_number}"
            raise BadRecord(f"Line {move.line}, {whose} ({quoted(move.text)}): {error}") from None
    return state


def _declared(score: Score, notices: list[str]) -> str | None:
    tag = score.tags.filled("Result")
    tagged = result_in(tag.text) if tag else None
    if tag and not tagged and tag.text.strip() != "?":
        notices.append(f"The result {quoted(tag.text)} was passed over: it is not 1-0, 0-1, 1/2-1/2 or *.")
    results = [it for it in (score.result, tagged) if it not in (None, "*")]
    if len(set(results)) > 1:
        notices.append(f"The Result tag says {tagged}, but the moves end with {score.result}.")
    return results[0] if results else None
