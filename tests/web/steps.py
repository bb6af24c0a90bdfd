"""What the browser tests do again and again."""

import json
import re
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

ME, OPEN, EASY = {"kind": "me"}, {"kind": "open"}, {"kind": "bot", "level": "easy"}


def sit_down(page, url, game, **plan):
    page.request.get(url)  # for the cookie
    answer = page.request.post(f"{url}/api/v1/tables", data={"game": game, **plan}, timeout=300_000)
    assert answer.ok, answer.text()
    page.goto(f"{url}/t/{answer.json()['id']}")
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def touch(page, *choices):
    for choice in choices:
        page.locator(f'.stage .live[data-choice="{choice}"], .buttons [data-choice="{choice}"]').first.click()


def join(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    press(page, "Take a seat")
    page.get_by_role("button", name="Stand up").wait_for()
    return page


def start(host):
    host.get_by_role("button", name=re.compile("^Start")).click()


def short(entry):
    """tests/games/NAME/short.json may give options that keep a game brief."""
    file = Path(__file__).parents[1] / "games" / entry.folder.name / "short.json"
    return json.loads(file.read_text()) if file.is_file() else {}


def audit(page):
    """Fail if axe-core finds anything serious or critical in the dialog on show, or else on the page."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    faults = page.evaluate("""async () => {
      const part = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
      // It will not judge contrast over a gradient, so it is shown the colours beneath.
      const flat = new CSSStyleSheet();
      flat.replaceSync("* { background-image: none !important; transition: none !important }");
      document.adoptedStyleSheets.push(flat);
      const { violations } = await axe.run(part, { resultTypes: ["violations"], preload: false });
      document.adoptedStyleSheets.pop();
      return violations
        .filter((it) => ["serious", "critical"].includes(it.impact))
        .flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.html} ${it.failureSummary}`));
    }""")
    assert not faults, "\n".join([page.url, *faults])


def log(page):
    return page.locator(".log li")


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")


def excuse(errors, *causes):
    """Chromium reports every refused request and dropped socket on the console."""
    errors[:] = [error for error in errors if not any(cause in error for cause in causes)]
