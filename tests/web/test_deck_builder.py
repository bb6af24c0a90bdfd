"""A deck that is pasted, changed and brought to the table, on a phone."""

from playwright.sync_api import expect

from fabletop.games.fictional_wars import decks
from fabletop.games.fictional_wars.cards import read_cards
from scripts.browser import PHONE
from tests.web.steps import log, overflows, press, sit_down


def test_a_deck_is_pasted_mended_and_brought_to_the_table(server, device):
    cards = read_cards(None)
    text = decks.write(cards, cards.ready["comedy"]).replace("3 Puck", "2 Puck")
    page = sit_down(device(PHONE), server.url, "fictional-wars", options={"life": 4, "rounds": 3})
    prompt, box = page.locator(".prompt"), page.get_by_role("textbox", name="Deck list")
    press(page, "Paste a list")
    box.fill(text.replace("Puck", "Pucck"))
    press(page, "Read the list")
    expect(prompt).to_contain_text("Line 2: no card is called 'Pucck'. Did you mean Puck?")
    box.fill(text)
    press(page, "Read the list")
    expect(prompt).to_contain_text("add 1 Character")
    for name in ("Puss in Boots, 0 in the deck", "One", "List"):
        press(page, name)
    expect(box).to_have_value(text.replace("\n\n", "\n1 Puss in Boots\n\n"))
    assert not overflows(page)
    press(page, "Play this deck")
    expect(log(page).filter(has_text="The lot fell")).to_have_count(1)
