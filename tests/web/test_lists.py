"""Players' own lists and typed words, through the page."""

import re

from playwright.sync_api import expect

from scripts.browser import PHONE
from tests.web.steps import EASY, ME, excuse, log, press, sit_down, touch

ROSTER = """Our court

NAME;Title;Beard;Hair
<b>Åke</b>;King;Y;red
Brana;Queen;{};red
Cyril;Palatine;Y;black
Dov;King;N;black
"""


def test_a_roster_is_uploaded_through_the_options_dialog(server, device, errors):
    page = device()
    page.goto(server.url)
    press(page, "Weo Ovare: Options")
    page.get_by_text("Rules and clock").click()

    def start_with(text, encoding):
        file = {"name": "court.csv", "mimeType": "text/csv", "buffer": text.encode(encoding)}
        page.locator("dialog input[type=file]").set_input_files(file)
        expect(page.get_by_role("button", name="Use ours", exact=True)).to_be_visible()
        press(page, "Start")

    start_with(ROSTER.format("maybe"), "cp1252")
    expect(page.get_by_role("alert")).to_contain_text("Row 5: 'maybe' under 'Beard'")
    excuse(errors, "status of 4")
    press(page, "Use ours")
    start_with(ROSTER.format("N").replace("\n", "\r\n"), "utf-16")
    touch(page, "pick <b>Åke</b>")
    expect(log(page).filter(has_text="You picked <b>Åke</b>.")).to_have_count(1)
    touch(page, "ask beard")
    expect(page.get_by_label(re.compile("turned down$"))).to_have_count(2)


def test_a_person_mimes_to_a_friend_who_types_the_guess(server, device):
    options = {"clues": "Clue,Synonyms\nowl,bird\nswan,bird\nwren,bird", "players": 3, "seconds": 300}
    page = sit_down(device(PHONE), server.url, "drazaniy", options=options, seats=[ME, ME, EASY])
    press(page, "I am Anya")
    touch(page, "clue 1", "shelf Beasts", "show feather")
    expect(log(page).filter(has_text="waited for more")).to_have_count(1)
    touch(page, "done")
    for words, heard in (("<i>hat</i>", "tried “<i>hat</i>”"), ("A Bird", "was guessed")):
        expect(page.locator(".prompt")).to_contain_text("You have")
        expect(page.get_by_role("button", name="Give up", exact=True)).to_be_enabled()
        page.get_by_label("Your guess").fill(words)
        press(page, "Guess")
        expect(page.locator(".log")).to_contain_text(heard)
