import re

import pytest
from playwright.sync_api import expect

import fabletop
from scripts.browser import DESKTOP, PHONE, play_by_clicks, shelf_weights
from tests.web.steps import audit, excuse, log, overflows, press, touch


def drop(page, name, text):
    files = page.evaluate_handle(
        "([name, text]) => { let it = new DataTransfer(); it.items.add(new File([text], name)); return it }",
        [name, text],
    )
    page.locator("main").dispatch_event("drop", {"dataTransfer": files})


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_shelf_shows_every_game_and_leads_to_its_rules(size, server, device):
    page = device(size)
    page.goto(server.url)
    expect(page.locator(".box")).to_have_count(len(fabletop.catalogue()))
    assert not overflows(page)
    page.get_by_role("link", name="Pairs: Rules").click()
    expect(page.locator(".rulebook li .origin.book").first).to_be_visible()
    page.locator("figure img").first.scroll_into_view_if_needed()
    page.wait_for_function("() => document.querySelector('figure img').naturalWidth > 0")
    assert not overflows(page)


def tables(page, server):
    return {it["id"] for it in page.request.get(f"{server.url}/api/v1/tables").json()["tables"]}


def found(page):
    return page.locator(".box").evaluate_all("(boxes) => boxes.map((it) => it.dataset.game)")


def test_the_shelf_is_searched_however_a_name_is_typed(server, device):
    page = device()
    page.goto(server.url)
    search = page.get_by_role("searchbox")
    for typed, first in [
        ("SHA’RÂH", "sharah"),
        ("sha rah", "sharah"),
        ("kettles", "farseer-stones"),
        ("euchre", "corners"),
        ("wizardchess", "wizard-chess"),
        ("stones", "stones"),
        ("fire ice", "cyvasse"),
        ("road edge", "tak"),
    ]:
        search.fill(typed)
        assert found(page)[0] == first, typed
    search.fill("rothfuss")
    assert sorted(found(page)) == ["corners", "pairs", "tak"]
    expect(page.get_by_role("status")).to_have_text(f"3 of {len(fabletop.catalogue())} games")


def test_the_filter_is_worked_by_keyboard_and_lives_in_the_address(server, device):
    page = device()
    page.goto(server.url)
    page.get_by_role("searchbox").focus()
    for key in ("Tab", "ArrowRight", "ArrowRight", "Tab", "5", "Tab", "2"):
        page.keyboard.press(key)
    expect(page).to_have_url(f"{server.url}/?players=5&minutes=20&kind=cards")
    fitting = [
        it.name for it in fabletop.catalogue() if it.kind == "cards" and 5 in it.players and it.minutes <= 20
    ]
    assert sorted(found(page)) == sorted(fitting) != []
    page.reload()
    expect(page.get_by_role("radio", name="Cards")).to_be_checked()
    expect(page.get_by_label("Minutes")).to_have_value("20")
    assert sorted(found(page)) == sorted(fitting)


def test_a_bare_shelf_says_so_and_a_garbled_address_does_no_harm(server, device):
    page = device(PHONE)
    page.goto(f"{server.url}/?q=<b>zzz(&players=99&minutes=soon&kind=constructor")
    expect(page.get_by_role("status")).to_contain_text("None of")
    expect(page.get_by_role("searchbox")).to_have_value("<b>zzz(")
    expect(page.get_by_label("Players", exact=True)).to_have_value("99")
    expect(page.get_by_role("radio", name="All")).to_be_checked()
    assert not overflows(page)
    audit(page)
    press(page, "Show every game")
    expect(page).to_have_url(f"{server.url}/")
    assert len(found(page)) == len(fabletop.catalogue())


def test_the_whole_shelf_is_light_and_leads_to_the_lessons_and_puzzles_that_there_are(server, device):
    page = device()
    weights = shelf_weights(page, server.url)
    assert sum(address.endswith("cover.svg") for address in weights) == len(fabletop.catalogue())
    assert all(weights.values()) and sum(weights.values()) < 500_000

    games = page.request.get(f"{server.url}/api/v1/games").json()
    for label, path, field in (("Learn", "learn", "lesson"), ("Puzzles", "puzzles", "puzzles")):
        links = page.locator(".plank a", has_text=label).evaluate_all("(all) => all.map((it) => it.pathname)")
        assert sorted(links) == sorted(f"/{path}/{it['name']}" for it in games if it[field]) != []


def test_the_first_click_starts_cyvasse_against_easy_with_a_home_ready(server, device):
    page = device()
    page.goto(server.url)
    press(page, "Play Cyvasse")
    expect(page.locator(".seats")).to_contain_text("easy bot")
    page.locator(".buttons .primary").click()
    expect(page.locator(".log")).to_contain_text("screen")


def test_a_game_survives_the_tab_and_the_server_and_is_resumed_from_the_shelf(own_server, device):
    page = device()
    page.goto(own_server.url)
    press(page, "Play Tak")
    touch(page, "a1")
    expect(log(page)).to_have_count(2)
    before = log(page).all_text_contents()
    page.close()
    own_server.restart()
    page = device()
    page.goto(own_server.url)
    page.get_by_role("link", name=re.compile("Tak.*Your turn")).click()
    expect(log(page)).to_have_text(before)


def test_options_wait_behind_a_second_click_and_a_bad_one_is_explained(server, device, errors):
    page = device()
    page.goto(server.url)
    press(page, "Tak: Options")
    page.get_by_label("Seat 2").select_option("me")
    page.get_by_text("Rules and clock").click()
    page.evaluate("document.querySelector('dialog form').noValidate = true")
    page.get_by_label(re.compile("^Size")).fill("9")
    press(page, "Start")
    expect(page.get_by_role("alert")).to_contain_text("size cannot be '9'")
    excuse(errors, "status of 4")
    page.get_by_label(re.compile("^Size")).fill("3")
    press(page, "Start")
    touch(page, "c2", "b1", "c1", "b2", "a1")
    expect(page.locator("main.over .prompt")).to_contain_text("road")


def test_a_broken_file_is_explained_and_changes_nothing(server, device, errors):
    page = device()
    page.goto(server.url)
    before = tables(page, server)
    drop(page, "<b>game.ptn", '[Size "5"]\n1. a1 a1')
    expect(page.get_by_role("alert")).to_contain_text(re.compile("line 2.*a1", re.I))
    expect(page.get_by_role("heading", name="<b>game.ptn")).to_be_visible()
    excuse(errors, "status of 4")
    assert tables(page, server) == before


def test_a_real_game_is_dropped_played_on_from_its_middle_finished_and_downloaded(server, device, reference):
    file = reference / "tak/ptn/002_5x5.ptn"
    page = device()
    page.goto(server.url)
    drop(page, file.name, file.read_text())
    page.locator('.log [data-revision="20"]').first.click()
    press(page, "Play on from here")
    press(page, "Start")
    expect(page.locator(".seats")).to_contain_text("easy bot")
    play_by_clicks([page])
    press(page, "More")
    with page.expect_download() as download:
        page.get_by_role("link", name=re.compile("PTN|Portable")).click()
    (played,) = fabletop.read(download.value.path())
    assert played.moves[:20] == fabletop.read(file)[0].moves[:20]
    assert played.final.outcome
