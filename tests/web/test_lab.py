import re

from playwright.sync_api import expect

import fabletop
from fabletop.lab import playtest
from scripts.browser import PHONE
from tests.server.clients import eventually
from tests.server.lab_workers import workers
from tests.servers import Server
from tests.web.steps import excuse, overflows, press


def room(page):
    page.wait_for_url("**/t/*")
    return page.request.get(page.url.replace("/t/", "/api/v1/tables/")).json()["room"]


def test_a_rule_is_changed_measured_replayed_and_played(server, device):
    page = device(PHONE)
    page.goto(server.url)
    page.get_by_role("link", name="The Lab").click()
    page.get_by_role("link", name="Pairs").click()
    page.get_by_role("button", name="Change a rule").press("Enter")
    page.get_by_role("button", name="Burn now 5").press("Enter")
    expect(page.locator(".slips input")).to_be_focused()
    page.locator(".slips input").fill("0")
    page.get_by_label(re.compile("^Players")).select_option("3")
    page.get_by_label(re.compile("^Games")).select_option("50")
    press(page, "Let the bots play")
    expect(page.get_by_role("status")).to_contain_text("Finished")
    assert not overflows(page)

    found = playtest(fabletop.load("pairs", players=3), vs={"burn": 0}, games=50, effort=5, workers=1)
    arms = (found, *found["variants"])
    rates = [f"{arm['seats'][seat]['win_rate']:.1%}" for seat in range(3) for arm in arms]
    wins = page.locator(".entry", has_text="Who wins")
    assert wins.locator(".level b").all_text_contents()[:6] == rates
    expect(page.locator(".findings li")).to_have_count(len(found["findings"]))
    expect(page.locator(".findings li").last).to_contain_text("With burn 0: ")
    command = "fabletop playtest pairs -o players=3 --vs burn=0 --games 50 --bots medium --effort 5 --seed 0"
    expect(page.get_by_role("textbox", name="Command")).to_have_value(command)
    expect(page.get_by_role("textbox", name="Link")).to_have_value(address := page.url)

    variant, sample = page.get_by_role("group", name="Burn: 0"), arms[1]["samples"][0]
    variant.get_by_role("button", name="Replay").first.click()
    assert (room(page)["status"], room(page)["options"]["burn"]) == ("study", 0)
    expect(page.locator(".seats")).to_contain_text("Medium bot")
    board = page.request.get(page.url.replace("/t/", "/api/v1/tables/")).json()["board"]
    assert board["revision"] == sample["moves"]
    page.go_back()
    expect(page.get_by_role("status")).to_contain_text("Finished")
    press(page, "Play this variant")
    assert (room(page)["status"], room(page)["options"]) == ("playing", arms[1]["options"])

    friend = device()
    friend.goto(address)
    press(friend, "Let the bots play")
    expect(friend.get_by_role("status")).to_contain_text("Finished")
    assert friend.locator(".level b").all_text_contents()[:6] == rates


def test_bubbles_narrow_a_refusal_is_explained_and_a_stopped_run_keeps_its_crashes(tmp_path, device, errors):
    def width():
        return page.locator(".figures .bubble").first.bounding_box()["width"]

    with Server(tmp_path / "games.db", toys=["tests.server.toys.chipped"]) as server:
        page = device()
        page.goto(server.url)
        press(page, "Chipped: Options")
        page.locator("dialog").get_by_label("Players").select_option("3")
        press(page, "Is it fair? Test these rules in the Lab")
        page.wait_for_url("**/lab/chipped?o.players=3")
        page.goto(f"{page.url}&o.length=2000&games=5000&bots=random&vs.colour=red")
        expect(page.get_by_role("alert")).to_contain_text("cannot take: vs.colour=red")
        press(page, "Let the bots play")
        expect(page.get_by_role("alert")).to_contain_text("less than or equal to 2000")
        excuse(errors, "status of 4")
        page.get_by_label(re.compile("^Games")).select_option("2000")
        press(page, "Let the bots play")
        first = width()
        eventually(lambda: 0 < width() < first)
        expect(page.locator(".crashes li").first).to_contain_text("the <b>cup</b> broke")
        with page.expect_popup() as popup:
            page.get_by_role("button", name="Replay up to the crash").first.click()
        assert room(popup.value)["status"] == "study"
        popup.value.close()
        page.get_by_text("Fine points").click()
        page.get_by_label(re.compile("^Seed")).fill("1")
        press(page, "Let the bots play")
        page.wait_for_url(re.compile("seed=1"))
        page.get_by_role("button", name="Replay 2,000 moves").first.wait_for()
        expect(page.locator(".crashes li").first).to_be_visible()
        assert len(workers(server.process.pid)) == 1
        page.get_by_role("button", name="Stop").press("Enter")
        eventually(lambda: not workers(server.process.pid))
        expect(page.get_by_role("status")).to_contain_text("Stopped after")
        expect(page.get_by_role("heading", name="Is Chipped fair?")).to_be_focused()
        expect(page.get_by_role("button", name="Replay 2,000 moves").first).to_be_visible()
        expect(page.locator(".crashes li").first).to_be_visible()
        page.close()
