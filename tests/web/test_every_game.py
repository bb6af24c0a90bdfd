"""Each game, played to its end by clicks. tests/games/NAME/short.json may give options that keep it brief."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import fabletop
from scripts.browser import DESKTOP, PHONE, play_by_clicks
from tests.web.steps import log, overflows, sit_down

GAMES = [entry for entry in fabletop.catalogue() if entry.package.startswith("fabletop.")]


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
def test_it_is_played_by_clicks(entry, server, device):
    short = Path(__file__).parents[1] / "games" / entry.folder.name / "short.json"
    options = json.loads(short.read_text()) if short.is_file() else {}
    page = sit_down(
        device(PHONE if len(entry.name) % 2 else DESKTOP), server.url, entry.name, options=options
    )
    assert play_by_clicks([page]) > 0
    expect(page.get_by_role("button", name="Play again")).to_be_visible()
    assert log(page).count() > 1
    assert not overflows(page)
