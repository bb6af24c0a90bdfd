"""What the tests of learning share. Run it to rewrite layouts.json: python -m tests.bridges.learners"""

import json
from hashlib import sha256
from pathlib import Path

import fabletop
from fabletop.kit.learning import encoding_of

OURS = [entry for entry in fabletop.catalogue() if entry.package.startswith("fabletop.")]
NAMES = [entry.name for entry in OURS]
LAYOUTS = Path(__file__).with_name("layouts.json")

SHORT = {
    "corners": {"target": 2},
    "drazaniy": {"ceiling": 3, "guesses": 2, "pictures": 2},
    "elements": {"cards": 3},
    "fictional-wars": {"rounds": 6},
    "fidchell": {"size": 7},
    "gobstones": {"turns": 6},
    "haeseni-chess": {"pieces": 1},
    "knights-oaths": {"rounds": 8},
    "ludus": {"quiet_plies": 20},
    "nulladoon": {"rounds": 5},
    "pskany-skasyat": {"pieces": 1},
    "sharah": {"quiet_plies": 20},
    "unity": {"hands": 2},
    "werheg": {"rounds": 2},
    "wizard-chess": {"quiet_plies": 16},
}
"""Options under which random play ends soon."""


def short(name, **options):
    return fabletop.load(name, **SHORT.get(name, {}) | options)


def summary(name):
    encoding = encoding_of(fabletop.load(name))
    actions, labels = (
        sha256(repr(it).encode()).hexdigest()[:12] for it in (encoding.actions, encoding.labels)
    )
    return f"{len(encoding.actions)} actions {actions}, observation {encoding.shape} {labels}"


if __name__ == "__main__":
    LAYOUTS.write_text(json.dumps({name: summary(name) for name in NAMES}, indent=2) + "\n")
