"""fabletop replay"""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from fabletop import registry
from fabletop.cli.arguments import AsJson
from fabletop.core import Record, counted
from fabletop.core.view import plain


def replay(
    file: Annotated[Path, typer.Argument(help="A record: ours, or a game's own format.", readable=False)],
    as_json: AsJson = False,
) -> None:
    """Replay each game in a file, and print how it stands."""
    records = registry.read(file)
    if as_json:
        print(json.dumps([_summary(record) for record in records], indent=1))
    else:
        print("\n\n".join(map(_account, records)))


def _summary(record: Record) -> dict[str, Any]:
    return {
        "game": record.game.name,
        "options": record.game.options.model_dump(mode="json"),
        "moves": len(record.moves),
        "position": record.final.position,
        "outcome": plain(record.final.outcome),
        "result": record.result,
        "notices": record.notices,
    }


def _account(record: Record) -> str:
    from fabletop.scene import draw, to_text

    game, final = record.game, record.final
    lines = [
        f"{game.entry.title}, {counted(len(record.moves), 'move')}",
        to_text(draw(final.view(None)), game),
    ]
    if final.position:
        lines.append(f"Position: {final.position}")
    if record.result and not final.outcome:
        lines.append(f"Result, not reached on the board: {record.result}")
    text = "\n".join([*lines, *record.notices])
    # What a file says must not be able to command the terminal.
    return "".join(letter for letter in text if letter.isprintable() or letter == "\n")
