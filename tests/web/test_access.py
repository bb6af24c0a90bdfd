"""Without a pointer or a screen: a game of each kind by keyboard alone, and axe-core on each kind of page."""

from typing import get_args

import pytest
from playwright.sync_api import expect

from fabletop.core import Entry
from scripts.browser import PHONE, play_by_keys
from tests.web.steps import EASY, ME, OPEN, audit, excuse, join, log, press, sit_down, start, touch

ONE_OF_EACH_KIND = {
    "board": ("tak", {"size": 3}),
    "cards": ("elements", {"cards": 2, "players": 2}),
    "dice": ("bottezk-zvaerdz", {"target": 2}),
    "dexterity": ("werheg", {"rounds": 1, "extra_rounds": 1}),
    "party": ("drazaniy", {"players": 2, "ceiling": 2, "pictures": 1, "guesses": 1}),
}


def audit_dialog(page, opener):
    press(page, opener)
    page.wait_for_selector("dialog[open] .body > :not(:empty)")
    audit(page)
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)


@pytest.mark.parametrize("kind", get_args(Entry.model_fields["kind"].annotation))
def test_a_game_of_each_kind_is_played_by_keyboard_alone(kind, server, regulars):
    game, options = ONE_OF_EACH_KIND[kind]
    page = sit_down(regulars[0], server.url, game, options=options)
    page.wait_for_selector(".prompt.pressing")
    audit(page)
    assert play_by_keys(page) > 0
    expect(page.get_by_role("button", name="Play again")).to_be_visible()
    expect(page.locator(".news[aria-live]")).not_to_be_empty()


def test_the_keyboard_keeps_its_place_while_others_move(server, regulars):
    page = sit_down(regulars[0], server.url, "kenemarv", seats=[ME, EASY], options={"spills": 20})
    button = page.locator(".buttons button:enabled").first
    button.press("Enter")
    expect(log(page).first).to_be_attached()
    expect(button).to_be_focused()


def test_the_shelf_the_rules_and_the_way_in(server, device, errors):
    page = sit_down(device(), server.url, "pairs")
    page.goto(server.url)
    page.wait_for_selector(".listings li")
    audit(page)
    press(page, "Weo Ovare: Options")
    page.get_by_text("Rules and clock").click()
    audit(page)
    page.set_viewport_size(PHONE["viewport"])
    for path, sign in [("rules/corners", ".rulebook"), ("join", ".code"), ("t/nowhere", ".plain h1")]:
        page.goto(f"{server.url}/{path}")
        page.wait_for_selector(sign)
        audit(page)
    excuse(errors, "status of 404")


def test_a_party_from_its_lobby_to_the_review(server, regulars):
    host, friend = regulars
    sit_down(host, server.url, "tak", seats=[ME, OPEN], options={"size": 3}, clock={"per_move": 600})
    host.get_by_label("Link", exact=True).wait_for()
    audit(host)
    audit_dialog(host, "Rules and clock")
    audit_dialog(host, "Change game")
    join(friend, host.url, "Friend")
    audit(friend)
    start(host)
    host.wait_for_selector(".prompt.pressing")
    for opener in ("Rules", "Invite", "More", "Resign"):
        audit_dialog(host, opener)
    for move, square in enumerate(["c2", "b1", "c1", "b2", "a1"]):
        touch(regulars[move % 2], square)
    friend.wait_for_selector("main.over")
    audit(friend)
    press(host, "Review")
    host.wait_for_selector(".review .line", state="attached")
    audit(host)
    friend.goto(f"{host.url}/tv")
    friend.wait_for_selector("main.over")
    audit(friend)


def test_the_cover_of_a_shared_device_passes_until_it_is_spoilt(server, regulars):
    page = sit_down(regulars[1], server.url, "riddle", seats=[ME, ME])
    page.wait_for_selector(".cover")
    audit(page)
    page.evaluate("document.querySelector('.cover').append(document.createElement('button'))")
    page.evaluate("document.querySelector('.cover p').style.color = '#543'")
    with pytest.raises(AssertionError, match=r"(?s)button-name.*color-contrast"):
        audit(page)


def test_the_lab(server, regulars):
    page = regulars[0]
    page.goto(f"{server.url}/lab")
    page.get_by_role("link", name="Lafsk").wait_for()
    audit(page)
    page.goto(f"{server.url}/lab/lafsk?games=50&vs.die=6")
    audit_dialog(page, "Change a rule")
    press(page, "Let the bots play")
    expect(page.get_by_role("status")).to_contain_text("Finished")
    audit(page)


def test_a_lesson_and_a_puzzle(server, regulars):
    page = regulars[1]
    page.goto(f"{server.url}/learn/pairs")
    page.wait_for_selector(".primer")
    audit(page)
    press(page, "Begin")
    page.wait_for_selector(".prompt.pressing")
    audit(page)
    page.goto(f"{server.url}/puzzles/tak")
    page.wait_for_selector(".prompt.pressing")
    audit(page)
