"""Real Chromium, and a player who knows no game and plays by clicks or by keys.

Run as a module, it exits with 0 if there is a Chromium to use.
"""

import os
import shutil
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import Browser, Page, Playwright, Request, sync_playwright
from playwright.sync_api import TimeoutError as PlaywrightTimeout

PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP: dict[str, Any] = {"viewport": {"width": 1440, "height": 900}}
INSECURE_HOST = "inn.test"

_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_QUIET = [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]

# What is on offer, of the best kind that there is: the cover, then what leads to a move. One who has nothing
# to decide keeps their hands off the table.
_OFFERED = """[
  ".cover button",
  ".pressing ~ .stage:not(:has(> .begun)) ~ * .buttons .primary:enabled:not([data-choice])",
  ".pressing ~ * :is(.live:is([data-choice], [role=slider]), .buttons [data-choice]:enabled)",
  ".pressing ~ * :is(.live, .buttons button:enabled)",
].reduce((found, kind) => (found.length ? found : [...document.querySelectorAll(kind)]), [])"""

# Where a finger could touch one of them. The table may change before the touch lands, which must not then
# fall on "Play again" or "Resign".
_TARGET = """(luck) => {
  const offered = OFFERED;
  const shares = [0.5, 0.15, 0.85, 0.06, 0.32, 0.68, 0.94];
  for (const node of [...offered.splice(luck * offered.length), ...offered]) {
    node.scrollIntoView({ block: "nearest" });
    const box = (node.querySelector(":scope > .handle, .pad") ?? node).getBoundingClientRect();
    const points = shares.flatMap((y) => shares.map((x) => [box.x + x * box.width, box.y + y * box.height]));
    const [x, y] = points.find(([x, y]) => node.contains(document.elementFromPoint(x, y))) ?? [];
    if (x === undefined) continue;
    const stayInPlay = (event) => {
      if (event.target.closest(".stage, .buttons") || Math.hypot(event.x - x, event.y - y) > 2) return;
      event.preventDefault();
      event.stopPropagation();
    };
    if (node.role !== "slider") addEventListener("click", stayInPlay, { capture: true, once: true });
    return { x, y, aim: node.role === "slider" };
  }
  return null;
}""".replace("OFFERED", _OFFERED)

# The same player, living in the page. It touches only where a finger could, at a fraction of the mouse's
# cost. It looks again whenever the table changes, but not while the server has yet to answer.
_PLAY_ON = """(seed) => {
  const luck = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  let [timer, asked] = [0, false];
  const soon = (ms) => (clearTimeout(timer), (timer = setTimeout(touch, ms)));
  const answered = ({ data }) => data.startsWith('{"type":"board"') && ((asked = false), soon(0));
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    asked = true;
    this.addEventListener("message", answered);
    send.call(this, text);
  };
  function touch() {
    if (document.querySelector("main.over")) return;
    soon(1000);
    const target = (TARGET)(luck());
    if (!target) return;
    touchesMade += 1;
    const node = document.elementFromPoint(target.x, target.y);
    const where = { bubbles: true, cancelable: true, clientX: target.x, clientY: target.y };
    const events = target.aim
      ? ["ArrowUp", "Enter"].map((key) => new KeyboardEvent("keydown", { ...where, key }))
      : ["pointerdown", "pointerup", "click"].map((type) => new PointerEvent(type, where));
    for (const event of events) node.dispatchEvent(event);
  }
  const changes = { subtree: true, childList: true, attributeFilter: ["class"] };
  new MutationObserver(() => asked || soon(0)).observe(document.body, changes);
  window.touchesMade = 0;
  soon(0);
}""".replace("TARGET", _TARGET)
_BY_MOUSE = 4
_OVER = "() => Boolean(document.querySelector('main.over'))"

# The next key on the way to one of them, which is remembered until it is reached.
_KEY = """(luck) => {
  const [offered, here] = [OFFERED, document.activeElement];
  if (!offered.includes(window.wanted)) window.wanted = offered[Math.floor(luck * offered.length)];
  if (!wanted) return null;
  if (here === wanted) return here.role === "slider" && luck < 0.5 ? "ArrowUp" : (wanted = null, "Enter");
  const ahead = here.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING;
  if (here.matches(".thing") && wanted.matches(".thing")) return ahead ? "n" : "p";
  return ahead ? "Tab" : "Shift+Tab";
}""".replace("OFFERED", _OFFERED)


def chromium_path(playwright: Playwright) -> str | None:
    found = [os.environ.get("CHROMIUM"), *map(shutil.which, _NAMES), playwright.chromium.executable_path]
    return next((path for path in found if path and Path(path).is_file()), None)


def launch(playwright: Playwright) -> Browser:
    """No name resolves but loopback's, and one that browsers do not trust as a secure origin."""
    rules = f"MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.*, EXCLUDE localhost"
    arguments = [*_QUIET, "--no-proxy-server", f"--host-resolver-rules={rules}"]
    return playwright.chromium.launch(executable_path=chromium_path(playwright), args=arguments)


def new_page(browser: Browser, size: dict[str, Any], errors: list[str], hurry: bool = True) -> Page:
    """A device of its own. Its console errors are added to `errors`. In a hurry, it is still and silent."""
    context = browser.new_context(**size, reduced_motion="reduce" if hurry else "no-preference")
    if hurry:
        context.add_init_script("try { localStorage.hurry = localStorage.mute = 'yes' } catch {}")
    page = context.new_page()
    page.set_default_timeout(180_000)
    page.on("console", lambda message: errors.append(message.text) if message.type == "error" else None)
    page.on("pageerror", lambda error: errors.append(error.stack or error.message))
    return page


def shelf_weights(page: Page, url: str) -> dict[str, int]:
    """The bytes on the wire, headers included, of all that a first visit loads, with every cover."""
    requests: list[Request] = []
    page.on("request", lambda request: requests.append(request))
    page.goto(url)
    page.wait_for_selector(".box")
    page.evaluate("Promise.all([...document.images].map((it) => (it.loading = 'eager', it.decode())))")
    weights = Counter[str]()
    for request in requests:
        sizes = request.sizes()
        weights[request.url] += sizes["responseHeadersSize"] + sizes["responseBodySize"]
    return weights


def touch_something(page: Page, rng: Random) -> bool:
    """Touch one thing that is on offer. False if nothing is."""
    target = page.evaluate(_TARGET, rng.random())
    if not target:
        return False
    x, y = target["x"], target["y"]
    if target["aim"]:
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + rng.uniform(-15, 15), y + rng.uniform(60, 150), steps=2)
        page.mouse.up()
    else:
        page.mouse.click(x, y)
    return True


def press_something(page: Page, rng: Random) -> bool:
    """Press one key towards something that is on offer. False if nothing is."""
    if key := page.evaluate(_KEY, rng.random()):
        page.keyboard.press(key)
    return bool(key)


def is_over(page: Page) -> bool:
    return bool(page.evaluate(_OVER))


def play_by_clicks(pages: list[Page], done: Callable[[], bool] | None = None, seconds: float = 400) -> int:
    """Play at random on every page until the game is over on all, or `done`. Counts the touches.

    Without `done`, the mouse makes the first few and a script in each page makes the rest.
    """
    if done:
        return _play(touch_something, pages, lambda _: done(), seconds)
    touches = _play(touch_something, pages, lambda made: made >= _BY_MOUSE, seconds)
    for seed, page in enumerate(pages, 20_000):
        page.evaluate(_PLAY_ON, seed)
    for page in pages:
        try:
            page.wait_for_function(_OVER, polling=100, timeout=1000 * seconds)
        except PlaywrightTimeout:
            raise _stuck(pages) from None
    return touches + sum(page.evaluate("touchesMade") for page in pages)


def play_by_keys(page: Page, seconds: float = 400) -> int:
    return _play(press_something, [page], lambda _: False, seconds)


def _play(
    act: Callable[[Page, Random], bool], pages: list[Page], enough: Callable[[int], bool], seconds: float
) -> int:
    rng, acts, deadline = Random(1), 0, time.monotonic() + seconds
    while not enough(acts):
        if time.monotonic() > deadline:
            raise _stuck(pages)
        acted = sum(act(page, rng) for page in pages)
        acts += acted
        if not acted:
            if all(map(is_over, pages)):
                break
            pages[0].wait_for_timeout(50)
    return acts


def _stuck(pages: list[Page]) -> TimeoutError:
    return TimeoutError(f"Still at {[page.inner_text('.prompt') for page in pages]}")


if __name__ == "__main__":
    with sync_playwright() as started:
        sys.exit(chromium_path(started) is None)
