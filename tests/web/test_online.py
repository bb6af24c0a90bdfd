"""Friends at one table, each on a device of their own."""

import re

import pytest
from playwright.sync_api import expect

from scripts.browser import INSECURE_HOST, PHONE, play_by_clicks
from tests.web.steps import ME, OPEN, excuse, join, log, overflows, press, sit_down, start, touch

# Lets a test cut a page's line, or swallow what it sends, as a phone's network does.
FAULTY_LINE = """
window.line = { sockets: [], deaf: false, mute: false };
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    line.sockets.push(this);
    this.addEventListener("message", (event) => line.deaf && event.stopImmediatePropagation());
  }
  send(text) { if (!line.mute) super.send(text); }
};
"""
CUT = "line.deaf = line.mute = false; line.sockets.at(-1).close()"


def party(url, device, game, friends, **plan):
    pages = [device(), *(device(PHONE) for _ in range(friends))]
    for page in pages:
        page.context.add_init_script(FAULTY_LINE)
    host = sit_down(pages[0], url, game, **{"seats": [ME, *[OPEN] * friends], "name": "Host", **plan})
    for number, page in enumerate(pages[1:], 1):
        join(page, host.url, f"Friend {number}")
    start(host)
    for page in pages:
        expect(page.locator(".seats")).to_contain_text("Host")
    return pages


def play_until(pages, lines):
    play_by_clicks(pages, lambda: log(pages[0]).count() >= lines or pages[0].locator("main.over").count())


def test_a_game_goes_on_through_a_dropped_line_and_a_restart(own_server, device, errors):
    pages = party(own_server.url, device, "corners", 3, options={"target": 1})
    play_until(pages, 6)
    pages[1].evaluate(CUT)
    play_until(pages, 10)
    own_server.restart()
    play_by_clicks(pages)
    excuse(errors, "WebSocket connection")
    revealed = [page.locator(".seats .winner b").all_text_contents() for page in pages]
    assert all(winners == revealed[0] for winners in revealed)
    assert len({log(page).count() for page in pages}) == 1


@pytest.mark.parametrize("fault", ["mute", "deaf"])
def test_a_move_whose_sending_or_answer_was_lost_lands_once(fault, server, device):
    host, friend = party(server.url, device, "tak", 1)
    expect(host.locator(".prompt.pressing")).to_be_visible()
    host.evaluate(f"line.{fault} = true")
    touch(host, "a1")
    host.evaluate(CUT)
    touch(friend, "e5")
    for page in (host, friend):
        expect(log(page)).to_have_count(2)
    expect(host.locator(".prompt.pressing")).to_be_visible()
    expect(host.locator(".toast")).to_have_count(0)


def test_a_waking_phone_shows_the_true_position(server, device):
    host, friend = party(server.url, device, "tak", 1)
    expect(friend.locator(".stage .thing").first).to_be_attached()
    friend.evaluate("line.deaf = true")
    touch(host, "a1")
    expect(log(host)).to_have_count(1)
    friend.wait_for_timeout(300)
    assert log(friend).count() == 0
    friend.evaluate("line.deaf = false; document.dispatchEvent(new Event('visibilitychange'))")
    expect(log(friend)).to_have_count(1, timeout=8000)
    expect(friend).to_have_title(re.compile("^Your turn"))


def test_five_phones_on_an_insecure_origin_finish_pairs_and_move_on(server, device):
    url = f"http://{INSECURE_HOST}:{server.port}"
    phones = [device(PHONE) for _ in range(5)]
    host, *friends = phones
    host.goto(url)
    assert not host.evaluate("isSecureContext")
    press(host, "Pairs: Friends")
    code = host.locator(".code").inner_text()
    host.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")
    press(host, "Copy the link")
    expect(host.get_by_role("alert")).to_contain_text("copied")
    for number, phone in enumerate(friends):
        join(phone, f"{url}/j/{code.lower()}", f"<i>Ann {number}")
    assert not overflows(host)
    start(host)
    friends[0].locator(".table").get_by_label("Say something").fill("<img src=x> hello")
    press(friends[0], "Say")
    expect(host.locator(".chat li")).to_have_text(["<i>Ann 0 <img src=x> hello"])
    play_by_clicks(phones)
    press(host, "Another game")
    host.get_by_role("button", name=re.compile("^Corners")).click()
    for phone in phones:
        expect(phone.locator(".lobby h1")).to_have_text("Corners")
        expect(phone.locator(".sheet tbody tr")).to_have_count(5)
    start(host)
    for phone in phones:
        expect(phone.locator(".seats li")).to_have_count(4)


def test_inviting_asks_once_and_then_the_link_carries_the_networks_address(own_server, device):
    host = device()
    host.goto(own_server.url)
    press(host, "Play Pairs")
    host.locator(".seats li").first.wait_for()
    host.goto(own_server.url)
    press(host, "Pairs: Friends")
    press(host, "Open to my local network")
    expect(host.get_by_label("Link", exact=True)).to_have_value(re.compile(r"^http://127\.0\.0\.2:"))
    link = host.get_by_label("Link", exact=True).input_value()
    guest = join(device(PHONE), link, "Guest")
    guest.get_by_role("link", name="The shelf").click()
    expect(guest.locator(".listings li")).to_have_count(1)
    host.goto(own_server.url)
    press(host, "Corners: Friends")
    expect(host.locator(".qr")).to_be_visible()


def test_offers_need_consent_and_a_television_watches(server, device):
    host, friend = party(server.url, device, "tak", 1)
    television = device()
    television.goto(f"{host.url}/tv")
    touch(host, "a1")
    expect(log(television)).to_have_count(1)
    press(host, "Take back")
    press(friend, "Agree")
    expect(log(television)).to_have_count(0)
    expect(television.locator(".stage .live")).to_have_count(0)
    press(friend, "More")
    press(friend, "Offer a draw")
    press(host, "Agree")
    expect(television.locator(".prompt")).to_contain_text(re.compile("draw", re.I))


def test_a_seat_moves_to_another_device_goes_to_a_bot_and_comes_back(server, device):
    host, friend = party(server.url, device, "tak", 1)
    press(friend, "More")
    press(friend, "Move my seat to another device")
    tablet = device()
    tablet.goto(friend.get_by_label("Link", exact=True).input_value())
    expect(tablet.locator(".seats li").nth(1)).to_contain_text("you")
    expect(friend.locator(".seats")).not_to_contain_text("you")
    tablet.goto("about:blank")
    expect(host.locator(".seats")).to_contain_text("away")
    press(host, "More")
    press(host, "Let a bot play for Friend 1")
    touch(host, "a1")
    expect(log(host)).to_have_count(2)
    tablet.goto(host.url)
    press(tablet, "Take my seat back")
    expect(host.locator(".seats")).not_to_contain_text("bot")


def test_drazaniy_in_one_room_shows_the_clue_to_the_actor_alone(server, device):
    options = {"venue": "room", "ceiling": 2, "seconds": 300}
    actor, friend = party(server.url, device, "drazaniy", 1, options=options)
    touch(actor, "clue 1", "act")
    expect(actor.locator(".prompt")).to_contain_text("Act it out without a word")
    expect(friend.locator(".prompt")).to_contain_text("Watch Host")
    expect(friend.get_by_role("timer")).to_be_attached()
    names = "(things) => things.map((it) => it.ariaLabel).join()"
    seen = [page.locator(".stage .thing").evaluate_all(names) for page in (actor, friend)]

    touch(actor, "guessed")
    told = log(friend).filter(has_text="“").first
    clue = re.search("“(.+?)”", told.text_content())[1]
    assert [clue in it for it in seen] == [True, False]
    play_by_clicks([actor, friend])
    expect(friend.locator(".prompt")).to_contain_text("was the loser")
