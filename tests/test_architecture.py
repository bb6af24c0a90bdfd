"""docs/architecture.md, held to the tree that it describes."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src" / "fabletop"
PAGE = (ROOT / "docs" / "architecture.md").read_text("utf-8")


def section(title):
    return PAGE.partition(f"## {title}\n")[2].partition("\n## ")[0]


def first_column(title):
    return re.findall(r"^\| `([^`]+)` \|", section(title), re.M)


def modules(folder):
    """A folder that holds only a cache is none."""
    found = (it for it in folder.iterdir() if it.suffix == ".py" or any(it.glob("*.*")))
    return {it.stem for it in found if not it.name.startswith(("_", "."))}


def test_the_house_is_every_package_in_the_order_that_the_linter_holds():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"][
        "contracts"
    ]
    house = first_column("The house")
    assert set(house) == modules(SOURCE)
    assert [name for name in reversed(house) if name != "web"] == contracts[0]["layers"]


def test_the_kit_is_listed_whole():
    assert set(re.findall(r"`(\w+)`", section("The kit"))) == modules(SOURCE / "kit")


def test_every_file_that_it_names_exists():
    paths = re.findall(r"`([\w/]+/\w+\.(?:py|js|json))\b", PAGE)
    parts = first_column("A game's folder")
    assert paths and parts
    assert [it for it in paths if not ((ROOT / it).exists() or (SOURCE / it).exists())] == []
    assert [it for it in parts if not any(SOURCE.glob(f"games/*/{it}"))] == []
