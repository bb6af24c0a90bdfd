"""Games in Portable Tak Notation."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from fabletop.core import BadOption, BadRecord, Entry, FabletopError, Record, State, listed, quoted
from fabletop.core.collection import records
from fabletop.core.text import straightened
from fabletop.games.tak.notation import NAMES, parsed
from fabletop.games.tak.options import TakOptions
from fabletop.games.tak.ptn_text import RESULTS, Score, result_in, scores
from fabletop.games.tak.rules import Tak
from fabletop.games.tak.stacks import GRIDS
from fabletop.kit.tag_pairs import recorded, writable, written

USUAL_TAGS = {"Size": "size", "Komi": "komi", "Flats": "stones", "Caps": "capstones", "Opening": "opening"}
OUR_TAGS = {"Edition": "edition", "Repetitions": "repetitions", "QuietPlies": "quiet_plies"}
"""Written only where the option is not the default. Other programs pass over them."""
OPTION_TAGS = USUAL_TAGS | OUR_TAGS
_COMPUTED = {key.lower() for key in (*OPTION_TAGS, "TPS", "Result")}
_ROSTER = ("Player1", "Player2", "Date", "Time", "Site", "Event", "Clock")


def read(text: str, entry: Entry) -> list[Record]:
    games = scores(text)
    if not games:
        raise BadRecord("The file holds no game of Tak.")
    return records(games, lambda score: len(score.moves), lambda score: _record(score, entry))


def write(record: Record) -> str:
    options: TakOptions = record.game.options
    start, result = record.at(0), result_in(record.result or "")
    tags: dict[str, object] = {**writable(record, _COMPUTED)}
    tags |= {"Size": options.size, "Komi": f"{options.komi:g}"}
    tags |= {"Flats": options.stones_each, "Caps": options.capstones_each, "Opening": options.opening}
    changed = options.model_dump(exclude_defaults=True)
    tags |= {key: changed[option] for key, option in OUR_TAGS.items() if option in changed}
    if record.source.position is not None:
        tags["TPS"] = start.position
    if result:
        tags["Result"] = result
    first, black_starts = divmod(int(start.facts.board["ply"]), 2)
    plies = ["--"] * black_starts + list(record.moves) if record.moves else []
    turns = [f"{first + 1 + at // 2}. {' '.join(plies[at : at + 2])}" for at in range(0, len(plies), 2)]
    head = [written(key, value) for key, value in tags.items()]
    return "\n".join([*head, "", *turns, *([result] if result else [])]) + "\n"


def _record(score: Score, entry: Entry) -> Record:
    notices = ["Only the main line was read; its branches were skipped."] if score.branched else []
    options = _options(score, entry)
    if "size" in options:
        final = _replayed(score, entry, options)
    else:
        final = _on_the_only_size(score, entry, options)
        size = final.game.options.size
        notices.append(f"There is no Size tag; the game fits only {size}×{size}.")
    declared = _declared(score, notices)
    return recorded(final, score.tags.kept(_ROSTER, _COMPUTED), declared, notices)


def _options(score: Score, entry: Entry) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for key, option in OPTION_TAGS.items():
        if tag := score.tags.filled(key):
            value = re.sub(r"^(\d)\s*[xX×]\s*\1$", r"\1", straightened(tag.text).strip()).replace(",", ".")
            try:
                options[option] = getattr(TakOptions.checked(entry, {option: value}), option)
            except BadOption as error:
                raise BadRecord(f"Line {tag.line}, the {key} tag: {error}") from None
    if start := score.tags.filled("TPS"):
        rows = start.text.count("/") + 1
        options.setdefault("size", rows if rows in GRIDS else TakOptions().size)
    return options


def _game(entry: Entry, options: Mapping[str, Any]) -> Tak:
    """Counts that are the size's usual ones are left unsaid, so that the game equals one made by `load`."""
    usual = TakOptions(size=options["size"], edition=options.get("edition", "published"))
    implied = {("stones", usual.stones_each), ("capstones", usual.capstones_each)}
    return Tak(entry, **{name: value for name, value in options.items() if (name, value) not in implied})


def _replayed(score: Score, entry: Entry, options: Mapping[str, Any]) -> State:
    game = _game(entry, options)
    state = score.tags.start(game, "TPS")
    # Some files count their turns from 1 even after a TPS, so only the numbers' spacing is held to.
    offset = None
    for index, move in enumerate(score.moves):
        turn, seat = divmod(int(state.facts.board["ply"]), 2)
        where = (
            f"Line {move.line}, {game.seat_names[seat]}'s move {move.turn or turn + 1} ({quoted(move.text)})"
        )
        if move.turn is not None and (index == 0 or move.turn != score.moves[index - 1].turn):
            offset = move.turn - turn if offset is None else offset
            if move.turn - turn != offset:
                raise BadRecord(
                    f"Line {move.line}: turn {move.turn} is out of step. A move is missing or extra."
                )
        try:
            state = state.replay(move.text, imported=True)
        except FabletopError as error:
            raise BadRecord(f"{where}: {error}") from None
    return state


def _on_the_only_size(score: Score, entry: Entry, options: Mapping[str, Any]) -> State:
    """Of several sizes on which the moves are legal, one on which they reach the file's result is the one."""
    least = min(GRIDS)
    for move in score.moves:
        with suppress(FabletopError):
            least = max(least, 1 + max(NAMES.place(parsed(move.text).square)))
    fits, errors = [], []
    for size in range(least, max(GRIDS) + 1):
        try:
            fits.append(_replayed(score, entry, {**options, "size": size}))
        except BadRecord as error:
            errors.append(f"There is no Size tag, and no size fits. On {size}×{size}: {error}")
    declared = _declared(score, [])
    fits = [it for it in fits if it.outcome and declared in (None, it.game.result(it.outcome))] or fits
    if not fits:
        raise BadRecord(errors[0])
    if len(fits) > 1:
        sizes = [str(state.game.options.size) for state in fits]
        raise BadRecord(f'The moves fit sizes {listed(sizes)}. Add a tag such as [Size "{sizes[0]}"].')
    return fits[0]


def _declared(score: Score, notices: list[str]) -> str | None:
    tag = score.tags.filled("Result")
    tagged = result_in(tag.text) if tag else None
    if tag and not tagged and tag.text.strip() != "*":
        notices.append(f"The result {quoted(tag.text)} was passed over: it is not {listed(RESULTS, 'or')}.")
    if tagged and score.result and tagged != score.result.text:
        notices.append(f"The Result tag says {tagged}, but the moves end with {score.result.text}.")
    return score.result.text if score.result else tagged
