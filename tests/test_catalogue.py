"""What every game on the shelf is held to. A new game gets all of this for nothing."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

import fabletop
from fabletop.checker import check
from fabletop.registry import rulebook
from fabletop.scene import art
from scripts.golden import fingerprint

GOLDEN = Path(__file__).parent / "golden"
ENTRIES = fabletop.catalogue()
OURS = [entry for entry in ENTRIES if entry.package.startswith("fabletop.")]


def each(entries):
    return pytest.mark.parametrize("entry", entries, ids=lambda entry: entry.name)


@each(ENTRIES)
def test_it_obeys_the_laws(entry):
    check(entry.name)


@each(OURS)
def test_its_golden_record_replays(entry):
    file = GOLDEN / f"{entry.name}.json"
    (record,) = fabletop.read(file)
    assert record.final.outcome
    assert fingerprint(record) == json.loads(file.read_text())["tags"]


@each(OURS)
def test_its_rules_page_marks_origins_and_has_a_diagram(entry):
    assert sum(rulebook.origins(entry).values()) >= 4
    assert rulebook.diagrams(entry)
    for diagram in rulebook.diagrams(entry):
        assert len(ElementTree.fromstring(diagram)) > 2


@each(OURS)
def test_its_options_are_described_and_bounded(entry):
    for option in rulebook.options(entry):
        assert option.description, option.name
        if option.kind in ("integer", "number"):
            assert None not in (option.least, option.most), option.name


@each(OURS)
def test_its_art_is_light_and_fit_for_the_pages_security_policy(entry):
    assert (entry.folder / "art" / "cover.svg").is_file()
    assert ElementTree.fromstring(art.cover(entry)).get("viewBox") == "0 0 400 260"
    assert len(art.cover(entry)) < 40_000
    assert "style" not in art.sheet(entry).replace("font-style", "")
