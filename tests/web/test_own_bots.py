from playwright.sync_api import expect

from tests.servers import Server
from tests.web.steps import press


def test_a_bot_named_to_the_server_is_chosen_and_its_forfeit_is_explained(device, tmp_path):
    with Server(tmp_path / "games.db", "--bot", "tests.toys.bots:Raises") as server:
        page = device()
        page.goto(server.url)
        press(page, "Weo Ovare: Options")
        page.get_by_label("Seat 2").select_option("me")
        page.get_by_label("Seat 1").select_option(label="Bot: Raises")
        press(page, "Start")
        expect(page.locator(".seats")).to_contain_text("Raises bot")
        expect(page.locator(".log")).to_contain_text("forfeit: the bot raised KeyError")
        page.close()
