"""Aiming a shot by drag and by keyboard, and tapping in a race."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.steps import log, press, sit_down

AIM = ".stage .live[role=slider]"


def alley(page, server):
    sit_down(page, server.url, "werheg", options={"players": 1})
    page.wait_for_selector(AIM)
    return page


def grip(page):
    """The middle of the table, and the pixels in one unit of the scene."""
    box = page.locator(f"{AIM} .pad").bounding_box()
    unit = box["width"] / float(page.get_attribute(f"{AIM} .pad", "width"))
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 3, unit


def pull(page, right, down):
    x, y, unit = grip(page)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + right * unit, y + down * unit, steps=3)
    return x, y


@pytest.mark.parametrize(
    ("right", "down", "shot"), [(0, 200, "C 6"), (0, 25, "C 1"), (-200, 10, "R20 6"), (40, 80, r"L\d+ 3")]
)
def test_a_pull_shoots_the_other_way_and_harder_the_longer_it_is(regulars, server, right, down, shot):
    page = alley(regulars[0], server)
    pull(page, right, down)
    expect(page.locator(".aim.pulled text")).to_have_text(re.compile(shot.replace(" ", " · ")))
    page.mouse.up()
    expect(log(page).first).to_have_text(re.compile(rf"rolled {shot}\.$"))


def test_a_click_a_pull_let_back_and_escape_shoot_nothing(regulars, server):
    page = alley(regulars[0], server)
    page.mouse.click(*grip(page)[:2])
    page.mouse.move(*pull(page, 30, 100))
    page.mouse.up()
    pull(page, 30, 100)
    page.keyboard.press("Escape")
    page.mouse.up()
    pull(page, 0, 200)
    page.mouse.up()
    expect(log(page).first).to_contain_text("rolled C 6.")


def test_a_finger_pulls_without_scrolling_the_page(regulars, server):
    page = alley(regulars[1], server)
    x, y, _ = grip(page)
    finger = page.context.new_cdp_session(page)
    for kind, drop in (("touchStart", 0), ("touchMove", 40), ("touchMove", 160), ("touchEnd", None)):
        points = [] if drop is None else [{"x": x, "y": y + drop}]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(log(page).first).to_contain_text("rolled C 6.")


def test_the_keys_aim_stop_at_the_edges_and_keep_the_focus_for_the_next_shot(regulars, server):
    page = alley(regulars[0], server)
    page.locator('.stage [tabindex="0"]').focus()
    for key in ["Shift+ArrowLeft"] * 5 + ["ArrowRight"] * 2 + ["ArrowUp"] * 4 + ["ArrowDown"]:
        page.keyboard.press(key)
    expect(page.locator(AIM)).to_have_attribute("aria-valuetext", "L18, strength 5 of 6")
    page.keyboard.press("Enter")
    expect(log(page).first).to_contain_text("rolled L18 5.")
    expect(page.locator(AIM)).to_be_focused()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    expect(log(page).nth(2)).to_contain_text("rolled L17 5.")


def test_a_tap_in_a_race_sends_the_time_that_this_device_measured_once(device, server):
    page, sent = device(), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    unhurried = {"players": 1, "pace": "slow", "first_gap": 10, "last_gap": 10}
    sit_down(page, server.url, "exploding-snap", options=unhurried)
    press(page, "Ready")
    page.wait_for_selector('.stage .live[data-choice="tap"]')
    page.wait_for_timeout(200)
    page.locator('.stage .live[data-choice="tap"]').hover()
    page.mouse.down()
    expect(log(page).filter(has_text="was turned").nth(1)).to_be_attached()
    page.mouse.up()
    expect(log(page).filter(has_text=re.compile("falsely|snapped"))).to_have_count(1)
    (ms,) = re.findall(r'"move":"tap ([0-9]+)"', " ".join(sent))
    assert int(ms) >= 200
