"""Photograph games in real Chromium, at phone and desktop size, into shots/.

    python scripts/photograph.py GAME... [-o KEY=VALUE]... [--seed N] [--at SHARE] [--wait SECONDS]

Bots play a game beforehand. The pictures are its start; its middle; a moment after one touch there, which
shows a move half made or under way; and its end. GAME.png has all eight on one sheet.
"""

import argparse
import sys
import tempfile
from base64 import b64encode
from contextlib import redirect_stderr
from io import StringIO
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, Page, sync_playwright

import fabletop
from fabletop.cli.arguments import load_game

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from scripts.browser import DESKTOP, PHONE, launch, new_page, touch_something  # noqa: E402
from tests.servers import Server  # noqa: E402

SHOTS = ROOT / "shots"
MOMENTS = ("start", "middle", "touched", "end")


def bot_game(name: str, settings: list[str], seed: int) -> fabletop.Record:
    usual = [f"{key}={value}" for key, value in fabletop.registry.find(name).table_options.items()]
    state = load_game(name, [*usual, *settings]).start(seed)
    player = fabletop.bot("medium", seed, effort=10)
    while state.to_act:
        state = state.play(player.choose(state.view(state.to_act[-1])), state.to_act[-1])
    return state.record()


def open_at(page: Page, url: str, state: fabletop.State) -> None:
    """Sit in seat 0 of a table that stands at this state."""
    api, record = f"{url}/api/v1", state.record()
    table = page.request.post(f"{api}/records", data=record.to_text(), timeout=0).json()["tables"][0]["id"]
    if state.to_act:
        revision = page.request.get(f"{api}/tables/{table}?seat=0").json()["board"]["revision"]
        seats = [{"kind": "me"}] + [{"kind": "bot", "level": "easy"}] * (state.game.players - 1)
        plan = {"at": revision, "seat": 0, "seats": seats}
        table = page.request.post(f"{api}/tables/{table}/branch", data=plan, timeout=0).json()["id"]
    page.goto(f"{url}/t/{table}")
    page.wait_for_selector(".seats small", state="attached")
    page.wait_for_function("() => !document.querySelector('.prompt').textContent.startsWith('Setting')")
    page.evaluate("document.querySelector('.welcome')?.remove()")
    page.wait_for_timeout(300)
    page.evaluate("for (const it of document.getAnimations()) try { it.finish() } catch {}")


def photograph(browser: Browser, url: str, record: fabletop.Record, share: float, wait: float) -> list[str]:
    name, errors = record.game.name, list[str]()
    turns = [moves for moves in range(len(record.moves)) if 0 in record.at(moves).to_act] or [0]
    states = {"start": record.at(turns[0]), "middle": record.at(turns[int(share * (len(turns) - 1))])}
    pictures = []
    for device, size in (("desktop", DESKTOP), ("phone", {**PHONE, "device_scale_factor": 2})):
        page = new_page(browser, size, errors, hurry=False)
        page.goto(url)
        for moment in MOMENTS:
            if moment == "touched":
                touch_something(page, Random(1))
                page.wait_for_timeout(wait * 1000)
            else:
                open_at(page, url, states.get(moment, record.final))
            picture = page.screenshot(path=SHOTS / f"{name}-{device}-{moment}.png")
            pictures.append(f'<img class={device} src="data:image/png;base64,{b64encode(picture).decode()}">')
        page.context.close()
    sheet = browser.new_page(viewport={"width": 1600, "height": 1850})
    style = "body{margin:0;font-size:0}img{margin:2px}.desktop{width:796px}.phone{width:390px;margin:2px 5px}"
    sheet.set_content(f"<style>{style}</style>{''.join(pictures)}")
    sheet.screenshot(path=SHOTS / f"{name}.png")
    sheet.close()
    return errors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="+", metavar="GAME")
    parser.add_argument("-o", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--at", type=float, default=0.55, help="how far through the game the middle is")
    parser.add_argument("--wait", type=float, default=0.7, help="seconds from the touch to its picture")
    given = parser.parse_args()
    SHOTS.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright)
        with redirect_stderr(StringIO()), Server(f"{folder}/tables.db", pace=1) as server:
            for name in given.games:
                record = bot_game(name, given.o, given.seed)
                errors = photograph(browser, server.url, record, given.at, given.wait)
                print(f"shots/{record.game.name}.png", *errors, sep="\n")


if __name__ == "__main__":
    main()
