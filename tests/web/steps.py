"""What the browser tests do again and again."""

ME, OPEN, EASY = {"kind": "me"}, {"kind": "open"}, {"kind": "bot", "level": "easy"}


def sit_down(page, url, game, **plan):
    page.goto(url)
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


def log(page):
    return page.locator(".log li")


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")


def excuse(errors, *causes):
    """Chromium reports every refused request and dropped socket on the console."""
    errors[:] = [error for error in errors if not any(cause in error for cause in causes)]
