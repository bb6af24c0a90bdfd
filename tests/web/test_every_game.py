"""Each game, played to its end by clicks: by a host at a desk, and a friend with a link and a phone."""

import pytest
from playwright.sync_api import expect

import fabletop
from scripts.browser import play_by_clicks
from tests.web.steps import ME, OPEN, join, log, overflows, short, sit_down, start

GAMES = [entry for entry in fabletop.catalogue() if entry.package.startswith("fabletop.")]
BOT = {"kind": "bot", "level": "random"}
# A move costs far more here than in the terminal, which plays the same short forms.
SHORTER = {
    "bottezk-zvaerdz": {"target": 3},
    "corners": {"target": 1},
    "elements": {"cards": 2},
    "fictional-wars": {"rounds": 3, "hand": 3},
    "kenemarv": {"spills": 2},
    "knights-oaths": {"rounds": 5},
    "nulladoon": {"rounds": 2},
    "tak": {"size": 3},
    "werheg": {"rounds": 1},
}


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
def test_it_is_played_online_to_its_end(entry, server, regulars):
    host, friend = regulars
    options = short(entry) | SHORTER.get(entry.name, {})
    players = options.pop("players", None) or min(count for count in entry.players if count > 1)
    seats = [ME, OPEN, *[BOT] * (players - 2)]
    sit_down(host, server.url, entry.name, seats=seats, options=options, name="Host")
    join(friend, host.get_by_label("Link", exact=True).input_value(), "Friend")
    start(host)
    assert play_by_clicks([host, friend]) > 0

    outcome = host.request.get(host.url.replace("/t/", "/api/v1/tables/")).json()["board"]["outcome"]
    for page in (host, friend):
        expect(page.get_by_role("button", name="Play again")).to_be_visible()
        names = page.locator(".seats .who b").all_text_contents()
        assert names[:2] == ["Host", "Friend"]
        assert page.locator(".seats .winner b").all_text_contents() == [
            names[it] for it in outcome["winners"]
        ]
        assert log(page).count() > 0
        assert not overflows(page)
