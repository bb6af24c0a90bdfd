"""Lessons, refusals, hints and reviews, on the real table."""

import re

import pytest
from playwright.sync_api import expect

import fabletop
from fabletop.coach import lessons
from fabletop.registry import find
from scripts.browser import DESKTOP, PHONE
from tests.web.steps import ME, OPEN, audit, excuse, join, log, overflows, press, sit_down, start, touch


def learn(page, url, name):
    """Play a lesson by touching only what is pointed at. Counts the steps in which nothing was."""
    page.goto(f"{url}/learn/{name}")
    press(page, "Begin")
    words, shown = page.locator(".say"), 0
    for number, chapter in enumerate(lessons.chapters(find(name))):
        if number:
            press(page, f"Next: {chapter.title}")
        for step in chapter.step:
            expect(words).to_have_text(step.say)
            made = page.locator(".marks .made").count()
            while page.locator(".marks .made").count() == made:
                pointed = page.locator(".stage .live.pointed, .stage .live[role=slider], .buttons .pointed")
                if pointed.count():
                    pointed.first.press("Enter")
                else:
                    press(page, "Show me")
                    shown += 1
                page.wait_for_function(
                    "(made) => document.querySelectorAll('.marks .made').length > made"
                    " || document.querySelector('.stage .live.pointed, .buttons .pointed')",
                    arg=made,
                )
        expect(words).to_have_text(chapter.done)
    return shown


@pytest.mark.parametrize(("name", "size"), [("tak", PHONE), ("corners", DESKTOP), ("gobstones", PHONE)])
def test_a_lesson_is_won_by_following_the_pointer(server, device, name, size):
    page = device(size)
    assert learn(page, server.url, name) == 0
    expect(page.locator("main.over")).to_be_visible()
    assert not overflows(page)
    press(page, "Play a real game")
    expect(page).to_have_url(re.compile("/t/"))


def test_a_lesson_turns_down_another_move_and_can_go_back(server, device):
    page, (first, second, *_) = device(), lessons.chapters(find("tak"))[0].step
    page.goto(f"{server.url}/learn/tak")
    expect(page.locator(".primer")).to_contain_text(find("tak").primer.catch)
    audit(page)
    press(page, "Begin")
    expect(page.locator(".say")).to_have_text(first.say)
    page.get_by_role("img", name=re.compile(r"^b4\b")).click()
    expect(page.locator(".why")).to_have_text(lessons.ANOTHER_MOVE)
    audit(page)
    press(page, "Show me")
    expect(page.locator(".say")).to_have_text(second.say)
    press(page, "Back")
    expect(page.locator(".say")).to_have_text(first.say)


def test_three_lines_greet_a_newcomer_once(server, device):
    page = sit_down(device(PHONE), server.url, "pairs")
    expect(page.locator(".welcome")).to_contain_text(find("pairs").primer.goal)
    expect(page.get_by_role("link", name="Teach me")).to_have_attribute("href", "/learn/pairs")
    sit_down(page, server.url, "pairs")
    expect(page.locator(".seats li").first).to_be_visible()
    expect(page.locator(".welcome")).to_have_count(0)


def test_an_illegal_touch_is_explained_and_a_hint_can_be_played(server, device):
    page = sit_down(device(), server.url, "fidchell", seats=[ME, ME])
    view = fabletop.load("fidchell").start().view(fabletop.load("fidchell").start().to_act[0])
    piece = view.path(view.moves[0])[0]
    touch(page, piece)
    slant = f"{chr(ord(piece[0]) + 1)}{int(piece[1:]) + 2}"
    page.locator(f'.stage [data-choice="{slant}"]').click()
    expect(page.locator(".why")).to_have_text(re.compile(r"\w{4,}.*\.$"))
    press(page, "Hint")
    move = page.locator(".hint b").inner_text()
    assert move in view.moves
    expect(page.locator(".stage .pointed")).to_have_attribute("data-choice", view.path(move)[0])
    press(page, "Play it")
    expect(log(page).last).to_contain_text(view.path(move)[-1])
    expect(page.locator(".hint")).to_be_empty()
    expect(page.locator(".stage .pointed")).to_have_count(0)


def test_friends_get_hints_when_the_host_allows_them(server, device):
    host = sit_down(device(), server.url, "tak", seats=[ME, OPEN])
    guest = join(device(PHONE), host.url, "Bast")
    host.get_by_label("Hints").click()
    expect(guest.get_by_text("Hints allowed")).to_be_visible()
    start(host)
    expect(host.get_by_role("button", name="Hint")).to_be_enabled()
    expect(guest.get_by_role("button", name="Hint")).to_be_disabled()


def test_a_review_leads_to_the_blunder_and_play_goes_on_from_it(server, device):
    state = fabletop.load("tak", size=5).start(position="2,2,2,2,x/x5/x5/x5/1,1,1,1,x 2 5")
    page = device(PHONE)
    page.request.get(server.url)
    record = state.play("c3").play("e1").record().to_text()
    table = page.request.post(f"{server.url}/api/v1/records", data=record, timeout=0).json()["tables"][0][
        "id"
    ]
    page.goto(f"{server.url}/t/{table}")
    press(page, "Review")
    page.get_by_role("button", name=re.compile("Black fell from .*c3.* Better was .*e5")).click()
    expect(page.locator('.stage .pointed[data-choice="e5"]')).to_be_visible()
    expect(page.locator(".caption")).to_contain_text("Better was")
    expect(page.locator(".caption")).to_be_in_viewport()
    assert not overflows(page)
    audit(page)
    press(page, "Play on from here")
    press(page, "Start")
    expect(page.locator('.stage [data-choice="e5"].live')).to_be_visible()
    expect(page.locator(".seats li", has_text="you")).to_contain_text("Black")


def test_a_review_of_a_game_given_up_in_its_set_up_says_so(server, device):
    page = sit_down(device(), server.url, "weo-ovare", seats=[ME, ME])
    page.locator(".cover button").click()
    press(page, "Resign")
    page.locator("dialog .primary").click()
    press(page, "Review")
    expect(page.locator(".review")).to_contain_text("before there was anything to judge")


def test_a_double_tap_skips_no_chapter_and_a_race_has_no_hints(server, device):
    page, (first, second, _) = device(), lessons.chapters(find("exploding-snap"))
    page.goto(f"{server.url}/learn/exploding-snap")
    press(page, "Begin")
    for step in first.step:
        expect(page.locator(".say")).to_have_text(step.say)
        press(page, "Show me")
    page.get_by_role("button", name="Next").dblclick()
    expect(page.locator(".say")).not_to_have_text(first.done)
    assert page.locator(".say").inner_text() == second.step[0].say

    sit_down(page, server.url, "exploding-snap")
    expect(page.get_by_role("button", name="Hint")).to_be_enabled()
    press(page, "Ready")
    page.wait_for_function("""() => {
      const buttons = [...document.querySelectorAll("button")];
      const [snap, hint] = ["Snap!", "Hint"].map((name) => buttons.find((it) => it.innerText === name));
      return snap && !snap.disabled && hint.disabled;
    }""")


def test_back_cuts_the_replies_short(server, device):
    page, step = device(hurry=False), lessons.chapters(find("corners"))[0].step

    def endless(route):
        answer = route.fetch().json()
        if len(route.request.post_data_json["moves"]) == 2:
            answer["board"]["interludes"] = [
                {"scene": answer["board"]["scene"], "text": "Wait", "hold": 999}
            ] * 2
        route.fulfill(json=answer)

    page.route("**/lesson/1", endless)
    page.goto(f"{server.url}/learn/corners")
    press(page, "Begin")
    for it in step[:2]:
        expect(page.locator(".say")).to_have_text(it.say)
        press(page, "Show me")
    expect(page.locator(".prompt")).to_have_text("Wait")
    press(page, "Back")
    expect(page.locator(".prompt")).not_to_have_text("Wait")
    expect(page.locator(".say")).to_have_text(step[1].say)


def test_refused_words_stay_on_the_line(server, device, errors):
    page = device()
    page.goto(f"{server.url}/learn/weo-ovare")
    press(page, "Begin")
    press(page, "Show me")
    page.locator(".ask input").fill("Is he bald?")
    page.keyboard.press("Enter")
    expect(page.locator(".why")).to_have_text(lessons.ANOTHER_MOVE)
    expect(page.locator(".ask input")).to_have_value("Is he bald?")
    excuse(errors, "422")


def test_neither_a_hint_nor_a_refusal_is_left_for_the_next_player(server, device):
    page = sit_down(device(), server.url, "weo-ovare", seats=[ME, ME])
    expect(page.locator(".cover")).to_be_visible()
    expect(page.get_by_role("button", name="Hint")).to_be_disabled()
    page.locator(".cover button").click()
    press(page, "Hint")
    secret = page.locator(".hint b").inner_text().split()[-1]
    page.evaluate(
        "(text) => document.body.append(Object.assign(document.createElement('p'), text))",
        {"className": "toast", "textContent": f"You cannot do that with {secret}."},
    )
    press(page, "Play it")
    expect(page.locator(".cover")).to_be_visible()
    assert secret not in page.locator("body").inner_text()
