"""The shelf's weight, and how soon a touch is answered: python benchmarks/browser.py [GAME...] [--touches N]

Each game is played at phone size, with its animations and sound, against a bot at its usual pace. A touch is
timed from the press to the showing of the first frame in which the table has changed; and, where the server
answers it, to the first frame with that answer. The yardstick is a button that only changes its own text,
timed in the same way between games. Chromium paints without a graphics card.
"""

import argparse
import sys
import tempfile
from contextlib import redirect_stderr
from io import StringIO
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright
from playwright.sync_api import TimeoutError as WaitedTooLong

import fabletop

sys.path.insert(0, str(Path(__file__).parents[1]))

from scripts.browser import DESKTOP, PHONE, launch, new_page, shelf_weights, touch_something
from tests.servers import Server
from tests.web.steps import sit_down

PATIENCE_MS = 25_000
YARDSTICK = """<p class="pressing"></p>
<div><div class="buttons"><button onclick="this.textContent++">0</button></div></div>"""

# Element Timing tells when a frame was shown, so a speck of text is added in the same frame as each change.
STOPWATCH = """{
  let [touch, heard] = [null, false];
  window.touches = [];
  addEventListener("pointerdown", (event) => {
    touches.push((touch = { pressed: event.timeStamp }));
    heard = false;
  }, true);
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => (heard ||= data.startsWith('{"type":"board"')));
    }
  };
  new MutationObserver((changes) => {
    if (!touch || !changes.some(({ target }) => target.closest(".stage, .prompt, .buttons"))) return;
    for (const moment of heard ? ["changed", "answered"] : ["changed"]) {
      if (moment in touch) continue;
      touch[moment] = null;
      const speck = Object.assign(document.createElement("p"), { textContent: ".", touch });
      speck.setAttribute("elementtiming", moment);
      speck.style.cssText = "position: fixed; top: 0; margin: 0; pointer-events: none";
      document.body.append(speck);
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["class", "data-pressed"] });
  new PerformanceObserver((shown) => {
    for (const { element, identifier, renderTime } of shown.getEntries()) {
      element.touch[identifier] = renderTime - element.touch.pressed;
      element.remove();
    }
  }).observe({ type: "element" });
}"""
_SETTLED = """() => {
  const moving = (it) => it.playState === "running" && it.effect.getTiming().iterations < Infinity;
  const ready = document.querySelector("main.over, .pressing ~ * :is(.live, .buttons :enabled)");
  return ready && !document.getAnimations().some(moving);
}"""

Touch = dict[str, float | None]


def play(page: Page, touches: int) -> list[Touch]:
    """Each touch waits for the table to be at rest, as a player's would. A long wait ends the visit."""
    rng = Random(1)
    for _ in range(touches):
        try:
            page.wait_for_function(_SETTLED, polling=100, timeout=PATIENCE_MS)
        except WaitedTooLong:
            break
        if not touch_something(page, rng):
            break
        page.wait_for_timeout(400)
    timed: list[Touch] = page.evaluate("touches")
    return timed


def timed_page(browser: Browser) -> Page:
    page = new_page(browser, PHONE, [], hurry=False)
    page.add_init_script(STOPWATCH)
    return page


def yardstick(browser: Browser, url: str) -> list[Touch]:
    page = timed_page(browser)
    page.route("**/yardstick", lambda route: route.fulfill(body=YARDSTICK, content_type="text/html"))
    page.goto(f"{url}/yardstick")
    with page.context:
        return play(page, 3)


def game(browser: Browser, url: str, name: str, touches: int) -> list[Touch]:
    page = sit_down(timed_page(browser), url, name)
    with page.context:
        return play(page, touches)


def times(touches: list[Touch], moment: str) -> list[float]:
    return sorted(ms for touch in touches if (ms := touch.get(moment)))


def row(name: str, touches: list[Touch], unit: float) -> str:
    cells = [f"{name:18}{len(touches):8}"]
    for moment in ("changed", "answered"):
        found = times(touches, moment)
        cells.append(f"{median(found):9.0f}{found[-1]:7.0f}{median(found) / unit:7.1f}" if found else "")
    return "".join(cells)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", default=[entry.name for entry in fabletop.catalogue()])
    parser.add_argument("--touches", type=int, default=10)
    given = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        redirect_stderr(StringIO()),
        Server(f"{folder}/tables.db", pace=1, toys=()) as server,
    ):
        browser = launch(playwright)
        page = new_page(browser, DESKTOP, [])
        with page.context:
            weights = shelf_weights(page, server.url)
        covers = sum(size for address, size in weights.items() if address.endswith("cover.svg"))
        print(f"The shelf: {sum(weights.values()) / 1000:.0f} kB in {len(weights)} files;", end=" ")
        print(f"the covers are {covers / 1000:.0f} kB.\n")
        print(f"{'':26}{'First change, ms':>23}{'The answer, ms':>23}")
        print(f"{'':18}{'touches':>8}{'   median  worst  ratio' * 2}")
        bare: list[Touch] = []
        played: list[Touch] = []
        for name in given.games:
            beside, touches = yardstick(browser, server.url), game(browser, server.url, name, given.touches)
            print(row(name, touches, median(times(beside, "changed"))), flush=True)
            bare, played = bare + beside, played + touches
        unit, changed = median(times(bare, "changed")), times(played, "changed")
        print(row("all games", played, unit), row("the yardstick", bare, unit), sep="\n")
        print(f"\n{sum(ms <= 100 for ms in changed)} of {len(played)} touches were answered within 100 ms.")


if __name__ == "__main__":
    main()
