"""Real Chromium, and a player who knows no game and plays by clicks. The tests and the photographs use it.

Run as a module, it exits with 0 if there is a Chromium to use.
"""

import os
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import Browser, Page, Playwright, sync_playwright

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

# Where a finger could touch each thing on offer, best offers first: the cover, then what leads to a move.
_TARGETS = """() => {
  const kinds = [
    ".cover button",
    ".buttons .primary:enabled:not([data-choice])",
    ".stage .live:is([data-choice], [role=slider]), .buttons [data-choice]:enabled",
    ".stage .live, .buttons button:enabled",
  ];
  const offered = kinds.map((it) => [...document.querySelectorAll(it)]).find((it) => it.length) ?? [];
  const shares = [0.5, 0.15, 0.85, 0.06, 0.32, 0.68, 0.94];
  return offered.flatMap((node) => {
    if (node instanceof HTMLElement) node.scrollIntoView({ block: "nearest" });
    const box = (node.querySelector(":scope > .handle, .pad") ?? node).getBoundingClientRect();
    const points = shares.flatMap((y) => shares.map((x) => [box.x + x * box.width, box.y + y * box.height]));
    const point = points.find(([x, y]) => node.contains(document.elementFromPoint(x, y)));
    return point ? [{ point, aim: node.role === "slider" }] : [];
  });
}"""
# The table may change before a touch lands, which must not then fall on "Play again" or "Resign".
_STAY_IN_PLAY = """([x, y]) => addEventListener("click", (event) => {
  if (event.target.closest(".stage, .buttons") || Math.hypot(event.x - x, event.y - y) > 2) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true, once: true })"""


def chromium_path(playwright: Playwright) -> str | None:
    found = [os.environ.get("CHROMIUM"), *map(shutil.which, _NAMES), playwright.chromium.executable_path]
    return next((path for path in found if path and Path(path).is_file()), None)


def launch(playwright: Playwright) -> Browser:
    """No name resolves but loopback's, and one that browsers do not trust as a secure origin."""
    rules = f"MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.*, EXCLUDE localhost"
    arguments = [*_QUIET, "--no-proxy-server", f"--host-resolver-rules={rules}"]
    return playwright.chromium.launch(executable_path=chromium_path(playwright), args=arguments)


def new_page(browser: Browser, size: dict[str, Any], errors: list[str], hurry: bool = True) -> Page:
    """A device of its own. Its console errors are added to `errors`."""
    context = browser.new_context(**size, reduced_motion="reduce" if hurry else "no-preference")
    if hurry:
        context.add_init_script("try { localStorage.hurry = 'yes' } catch {}")
    page = context.new_page()
    page.set_default_timeout(180_000)
    page.on("console", lambda message: errors.append(message.text) if message.type == "error" else None)
    page.on("pageerror", lambda error: errors.append(error.stack or error.message))
    return page


def touch_something(page: Page, rng: Random) -> bool:
    """Touch one thing that is on offer. False if nothing is."""
    targets = page.evaluate(_TARGETS)
    if not targets:
        return False
    target = rng.choice(targets)
    x, y = target["point"]
    if target["aim"]:
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + rng.uniform(-15, 15), y + rng.uniform(60, 150), steps=2)
        page.mouse.up()
    else:
        page.evaluate(_STAY_IN_PLAY, [x, y])
        page.mouse.click(x, y)
    return True


def is_over(page: Page) -> bool:
    return page.locator("main.over").count() > 0


def play_by_clicks(pages: list[Page], done: Callable[[], bool] | None = None, seconds: float = 400) -> int:
    """Play at random on every page until the game is over on all, or `done`. Counts the touches."""
    rng, touches, deadline = Random(1), 0, time.monotonic() + seconds
    while not (done() if done else all(map(is_over, pages))):
        if time.monotonic() > deadline:
            raise TimeoutError(
                f"Still at {[page.inner_text('.prompt') for page in pages]}, {touches} touches in"
            )
        touched = sum(touch_something(page, rng) for page in pages)
        touches += touched
        if not touched:
            pages[0].wait_for_timeout(25)
    return touches


if __name__ == "__main__":
    with sync_playwright() as started:
        sys.exit(chromium_path(started) is None)
