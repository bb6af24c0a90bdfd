"""fabletop list"""

import json

from fabletop import registry
from fabletop.cli.arguments import AsJson

_PUBLIC = {"name", "title", "world", "players", "kind", "minutes", "tagline", "aliases"}


def list_games(as_json: AsJson = False) -> None:
    """List the games."""
    entries = registry.catalogue()
    if as_json:
        print(json.dumps([entry.model_dump(mode="json", include=_PUBLIC) for entry in entries], indent=1))
        return
    rows = [("name", "title", "players", "world")]
    rows += [(entry.name, entry.title, span(entry.players), entry.world) for entry in entries]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def span(counts: tuple[int, ...]) -> str:
    unbroken = len(counts) > 2 and max(counts) - min(counts) + 1 == len(counts)
    return f"{min(counts)}-{max(counts)}" if unbroken else ", ".join(map(str, counts))
