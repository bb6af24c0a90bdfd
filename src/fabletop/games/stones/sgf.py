"""Games in the Smart Game Format, through sgfmill."""

import re
from collections.abc import Iterator
from typing import Any, TypeAlias

from sgfmill import sgf_grammar, sgf_properties

from fabletop.core import BadRecord, Entry, FabletopError, Record, State, quoted
from fabletop.core.collection import records
from fabletop.games.stones import count, notation
from fabletop.games.stones.kernels import BLACK, EMPTY, WHITE
from fabletop.games.stones.notation import COLOURS, MARKS, PASS
from fabletop.games.stones.options import StonesOptions
from fabletop.games.stones.points import Points
from fabletop.games.stones.referee import COUNTED, Facts
from fabletop.games.stones.rules import Stones
from fabletop.games.stones.sgf_text import as_utf8, in_capitals

Node: TypeAlias = dict[str, list[bytes]]

SETTERS = {"AE": EMPTY, "AB": BLACK, "AW": WHITE}
ABOUT_THE_GAME = re.compile(r"AN|B[RT]|CP|DT|EV|G[CN]|HA|O[NT]|P[BCW]|R[OU]|SO|TM|US|W[RT]")
OUR_PROPERTY = "XF"
"""A private property for the options that SGF has none for: `XF[scoring:captures]`."""
OUR_OPTIONS = ("scoring", "dead_stones", "moves_per_point")
USUAL_SIZE = 19
MOST_NODES = 250_000
_PLAYERS = {"player1": "PB", "black": "PB", "player2": "PW", "white": "PW"}
_NO_FIRST_SEMICOLON = re.compile(rb"\A(\s*\()(?=\s*[A-Z]+\s*\[)", re.I)


def read(data: bytes, entry: Entry) -> list[Record]:
    notices = list[str]()
    text = _NO_FIRST_SEMICOLON.sub(rb"\1;", as_utf8(data, notices))
    if max(text.count(b";"), text.count(b"(")) > MOST_NODES:
        raise BadRecord(f"The file holds over {MOST_NODES:,} nodes or branches. Split it.")
    try:
        trees = sgf_grammar.parse_sgf_collection(in_capitals(text))
    except ValueError as error:
        broken = re.sub(r"error parsing game (\d+)", lambda it: f"in game {int(it[1]) + 1}", str(error))
        raise BadRecord(f"The SGF is broken or cut short: {broken}.") from None
    shared = dict.fromkeys(notices)
    return records(trees, _length, lambda tree: _record(tree, entry, list(shared)))


def write(record: Record) -> str:
    game, start = record.game, record.at(0).facts
    assert isinstance(game, Stones)
    options, board = game.options, game.points
    about = {_PLAYERS.get(key.lower(), key): text for key, text in record.tags.items()}
    about = {"RU": "Chinese", **{key: text for key, text in about.items() if ABOUT_THE_GAME.fullmatch(key)}}
    about |= {"FF": "4", "GM": "1", "CA": "UTF-8", "SZ": str(options.size), "KM": f"{options.komi:g}"}
    if options.handicap and record.source.position is None:
        about["HA"] = str(options.handicap)
    if record.result:
        about["RE"] = record.result
    root: Node = {
        key: [sgf_grammar.escape_text(text.encode(errors="replace"))] for key, text in about.items()
    }
    changed = options.model_dump(exclude_defaults=True)
    if ours := [f"{name}:{changed[name]}".encode() for name in OUR_OPTIONS if name in changed]:
        root[OUR_PROPERTY] = ours
    stones = {point: content for point, content in enumerate(start.grid) if content != EMPTY}
    if stones or start.mover:
        root |= _setting(stones, board) | {"PL": [b"W" if start.mover else b"B"]}
    tree = sgf_grammar.Coarse_game_tree()
    tree.sequence = [root, *_played(record, board)]
    tree.sequence[-1] |= _territory(record.final.facts, board)
    text: str = sgf_grammar.serialise_game_tree(tree).decode()
    return text


def _played(record: Record, board: Points) -> Iterator[Node]:
    for step in record.steps:
        name, *edits = step.move.split()
        if name == PASS or name in board.named:
            yield {"BW"[step.seat]: [b"" if name == PASS else _letters(board.named[name], board)]}
            if edits:
                yield _setting(notation.read_edits(edits, board.size), board)


def _setting(changes: dict[int, int], board: Points) -> Node:
    return {
        key: where
        for key, content in SETTERS.items()
        if (where := [_letters(point, board) for point in changes if changes[point] == content])
    }


def _territory(facts: Facts, board: Points) -> Node:
    """SGF shows the dead by the territory that lies over them."""
    if facts.ending.stage != COUNTED:
        return {}
    owners = count.owners(facts.grid, facts.ending.dead or ())
    return {
        key: where
        for key, colour in (("TB", BLACK), ("TW", WHITE))
        if (
            where := [_letters(at, board) for at, own in enumerate(owners) if own == colour != facts.grid[at]]
        )
    }


def _letters(point: int, board: Points) -> bytes:
    letters: bytes = sgf_properties.serialise_go_point(divmod(point, board.size), board.size)
    return letters


def _length(tree: Any) -> int:
    """The moves of the main line. A stone that is set up counts as one."""
    nodes = sgf_grammar.main_sequence_iter(tree)
    placings = (values for node in nodes for key, values in node.items() if key in ("B", "W", *SETTERS))
    return sum(_area(value.strip().lower()) for values in placings for value in values)


def _area(points: bytes) -> int:
    """Of a point, or of a rectangle such as `aa:ss`."""
    if len(points) != len(b"aa:ss"):
        return 1
    return (abs(points[3] - points[0]) + 1) * (abs(points[4] - points[1]) + 1)


def _record(tree: Any, entry: Entry, notices: list[str]) -> Record:
    nodes: list[Node] = list(sgf_grammar.main_sequence_iter(tree))
    while len(tree.children) == 1:
        tree = tree.children[0]
    if tree.children:
        notices.append("Only the main line was read; its branches were skipped.")
    first = next((index for index, node in enumerate(nodes) if "B" in node or "W" in node), len(nodes))
    about = {key: _text(values[0]) for node in reversed(nodes) for key, values in node.items()}
    if about.get("GM", "1") not in ("1", ""):
        raise BadRecord(f"This SGF is of game type {quoted(about['GM'])}. Only Go, type 1, can be read.")
    game = Stones(entry, **_options(about, nodes[0], entry, notices))
    state = _start(game, nodes[: first + 1], about.get("HA", ""))
    for number, (seat, words) in enumerate(_moves(nodes[first:], game.points), 1):
        try:
            if state.game.foreign(state.facts, seat, words[0]) is None:
                raise BadRecord("There is a stone on that point already.")
            state = state.replay(" ".join(words), seat, imported=True)
        except FabletopError as error:
            raise BadRecord(f"Move {number} ({COLOURS[seat]}, {words[0]}): {error}") from None
    tags = {key: text for key, text in about.items() if text and ABOUT_THE_GAME.fullmatch(key)}
    if tags.get("HA") == str(state.game.options.handicap):
        del tags["HA"]
    result = re.sub(r"^[bw]\+([rtf]$)?", lambda it: it[0].upper(), about.get("RE", ""))
    return state.record().noted(tags, None if result in ("", "?") else result, notices)


def _text(value: bytes) -> str:
    text: str = sgf_grammar.simpletext_value(value).decode(errors="replace")
    return text.strip()


def _options(about: dict[str, str], root: Node, entry: Entry, notices: list[str]) -> dict[str, Any]:
    size = re.sub(r"^(\d+):\1$", r"\1", about.get("SZ") or str(USUAL_SIZE))
    ours = (_text(value).lower().partition(":") for value in root.get(OUR_PROPERTY, ()))
    options = {name: value for name, _, value in ours if name in OUR_OPTIONS}
    return {"size": size, "komi": _komi(about.get("KM") or "0", entry, notices), **options}


def _komi(text: str, entry: Entry, notices: list[str]) -> float:
    try:
        written = float(text.replace(",", ".").replace("−", "-"))
        # Chinese servers write hundredths, and may count in stones, which are worth two points each.
        komi = written / 100 if written > 100 else written
        komi = StonesOptions.checked(entry, {"komi": komi * 2 if komi % 0.5 else komi}).komi
    except ValueError:
        notices.append(f"The komi {quoted(text)} is not one that can be used here, so there is none.")
        return 0
    if komi != written:
        notices.append(f"The komi {quoted(text)} was read as {komi:g} points.")
    return komi


def _start(game: Stones, nodes: list[Node], handicap: str) -> State:
    """From the nodes up to the first move's. Stones that are not the usual handicap are a position."""
    grid, mover = bytearray([EMPTY]) * game.options.size**2, None
    for node in nodes:
        for point, content in _changes(node, game.points).items():
            grid[point] = content
        if "PL" in node:
            mover = int(_text(node["PL"][0]).upper() in ("W", "2"))
        if "B" in node or "W" in node:
            mover = int("B" not in node)
    given = int(handicap) if re.fullmatch("[1-9]", handicap) else 0
    position = notation.write_position(
        bytes(grid), int(given > 1 and BLACK in grid) if mover is None else mover
    )
    for stones in (given, 0):
        usual = Stones(game.entry, **dict(game.options) | {"handicap": stones}).start(0)
        if usual.position == position:
            return usual
    return game.start(0, position)


def _moves(nodes: list[Node], board: Points) -> list[tuple[int, list[str]]]:
    """Each move's seat, and its point followed by what is then set on the board."""
    moves: list[tuple[int, list[str]]] = []
    for node in nodes:
        if moves:
            moves[-1][1].extend(MARKS[it] + board.names[at] for at, it in _changes(node, board).items())
        for key in filter(("B", "W").__contains__, node):
            for value in node[key]:
                try:
                    place = sgf_properties.interpret_go_point(value.strip().lower(), board.size)
                except ValueError:
                    fault = f"{quoted(_text(value))} is not a point on a board of size {board.size}"
                    raise BadRecord(f"Move {len(moves) + 1}: {fault}.") from None
                name = PASS if place is None else board.names[place[0] * board.size + place[1]]
                moves.append((int(key == "W"), [name]))
    return moves


def _changes(node: Node, board: Points) -> dict[int, int]:
    changes: dict[int, int] = {}
    for key, content in SETTERS.items():
        for value in filter(None, map(bytes.strip, node.get(key, ()))):
            try:
                places = sgf_properties.Presenter(board.size, "UTF-8").interpret(key, [value.lower()])
            except ValueError:
                fault = f"{quoted(_text(value))}, which is not on a board of size {board.size}"
                raise BadRecord(f"The set-up ({key}) names {fault}.") from None
            changes |= {rank * board.size + file: content for rank, file in sorted(places)}
    return changes
