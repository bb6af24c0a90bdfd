import json
import re

from playwright.sync_api import expect

from scripts.browser import PHONE, is_over, play_by_clicks
from tests.web.steps import EASY, ME, OPEN, log, press, sit_down, touch


def test_take_back_step_through_history_resign_and_play_again(server, device):
    page = sit_down(device(), server.url, "tak", seats=[ME, EASY])
    touch(page, "a1")
    expect(log(page)).to_have_count(2)
    press(page, "To the start")
    expect(page.locator(".prompt")).to_have_text("An earlier position.")
    expect(page.locator(".stage .live")).to_have_count(0)
    page.locator('.stage [data-choice="c3"], .stage [aria-label^="c3"]').first.click()
    press(page, "To the present")
    expect(page.locator(".prompt.pressing")).to_be_visible()
    expect(log(page)).to_have_count(2)
    press(page, "Take back")
    expect(log(page)).to_have_count(0)
    press(page, "Resign")
    page.locator("dialog").get_by_role("button", name="Resign").click()
    expect(page.locator("main.over .prompt")).to_contain_text("resign")
    finished = page.url
    press(page, "Play again")
    page.wait_for_url(lambda url: url != finished)
    expect(page.locator(".prompt.pressing")).to_be_visible()


def test_a_shared_device_is_passed_behind_a_cover(server, device):
    page = sit_down(device(PHONE), server.url, "riddle", seats=[ME, ME])
    for name in ("Player 1", "Player 2"):
        expect(page.locator(".cover")).to_contain_text(name)
        assert "Your word" not in page.inner_text("body")
        expect(page.locator(".buttons button")).to_have_count(0)
        press(page, f"I am {name}")
        expect(log(page).first).to_be_visible()
        expect(log(page).first).to_contain_text("Your word")
        table = page.url.replace("/t/", "/api/v1/tables/")
        theirs = page.request.get(f"{table}?seat={int(name == 'Player 1')}").json()["board"]["log"]["entries"]
        touch(page, "guess anvil" if "anvil" not in theirs[0]["text"] else "guess ember")


def test_four_people_play_corners_at_one_device(server, device):
    page = sit_down(device(), server.url, "corners", seats=[ME] * 4, options={"target": 1})
    expect(page.locator(".cover")).to_be_visible()
    expect(page.locator(".stage .thing")).to_have_count(0)
    play_by_clicks([page])
    assert is_over(page)


def test_a_spread_is_made_by_keyboard_alone(server, device):
    page = sit_down(device(), server.url, "tak", seats=[ME, ME], options={"size": 3})

    def go(*keys, moves):
        for key in keys:
            page.keyboard.press(key)
        expect(log(page)).to_have_count(moves)
        expect(page.locator(".prompt.pressing")).to_be_visible()

    expect(page.locator(".prompt.pressing")).to_be_visible()
    page.locator('.stage [data-choice="a3"]').focus()
    go("Enter", moves=1)
    go("ArrowDown", "Enter", moves=2)
    go("Enter", "ArrowRight", "Enter", moves=3)
    press(page, "More")
    expect(page.get_by_label("Position")).to_have_value("2,x2/x,1,x/x3 2 2")


def test_a_timer_is_shown_and_plays_the_default(server, device):
    page = sit_down(device(), server.url, "quickdraw", seats=[ME, ME], options={"rounds": 3, "seconds": 1})
    expect(page.locator("main.over .prompt")).to_have_text("A draw: level.")
    sit_down(page, server.url, "tak", clock={"per_move": 600})
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"(10|9):\d\d"))


def test_a_moment_is_held_before_the_table_is_cleared(server, device):
    page = sit_down(device(hurry=False), server.url, "pairs", seats=[ME, ME])
    page.evaluate("""() => {
        window.prompts = [];
        const prompt = () => document.querySelector(".prompt")?.textContent;
        const watcher = new MutationObserver(() => prompts.push(prompt()));
        watcher.observe(document.body, {subtree: true, childList: true});
    }""")
    page.get_by_role("button", name=re.compile("^Fold")).click()
    expect(page.locator(".log")).to_contain_text("folded")
    assert any("folded" in prompt for prompt in page.evaluate("prompts") if prompt)


def test_the_cover_comes_back_after_a_seat_that_had_nothing_to_hide(server, device):
    page = sit_down(device(), server.url, "quickdraw", seats=[ME, ME], options={"seconds": 600})

    def second_seat_hides_nothing(socket):
        real = socket.connect_to_server()

        def relay(text):
            message = json.loads(text)
            if message["type"] == "board" and message["seat"] == 1:
                message["scene"]["private"] = False
            socket.send(json.dumps(message))

        real.on_message(relay)

    page.route_web_socket(re.compile("/socket"), second_seat_hides_nothing)
    page.reload()
    press(page, "I am Player 1")
    touch(page, "wait")
    expect(page.locator(".prompt")).to_contain_text("Player 2 ·")
    touch(page, "wait")
    expect(log(page).last).to_contain_text("quickest")
    touch(page, "wait")
    expect(page.locator(".cover")).to_contain_text("Player 1")


def test_at_one_device_the_last_move_is_taken_back_even_from_the_past(server, device):
    page = sit_down(device(), server.url, "tak", seats=[ME, ME], options={"size": 3})
    for moves, square in enumerate(("a1", "c3"), 1):
        touch(page, square)
        expect(log(page)).to_have_count(moves)
    expect(page.locator(".prompt.pressing")).to_be_visible()
    press(page, "One move back")
    expect(page.locator(".prompt")).to_have_text("An earlier position.")
    for moves in (1, 0):
        press(page, "Take back")
        expect(log(page)).to_have_count(moves)
        expect(page.locator(".prompt.pressing")).to_be_visible()


def test_the_next_seats_log_waits_for_its_cover(server, device):
    page = device()
    # The page looks twice as it turns to the second seat, and only the first look is answered.
    page.add_init_script("""window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url);
        const note = (event) => setTimeout(() => { window.answered ||= JSON.parse(event.data).seat === 1; });
        this.addEventListener("message", note);
      }
      send(text) {
        if (window.mute) return;
        super.send(text);
        if (window.answered || JSON.parse(text).seat !== 1) return;
        window.mute = true;
        dispatchEvent(new Event("online"));
      }
    }""")
    sit_down(page, server.url, "riddle", seats=[ME, ME])
    press(page, "I am Player 1")
    expect(log(page).first).to_be_visible()
    table = page.url.replace("/t/", "/api/v1/tables/")
    theirs = page.request.get(f"{table}?seat=1").json()["board"]["log"]["entries"][0]["text"]
    log(page).first.evaluate("(line) => { window.own = line; }")
    touch(page, "guess anvil" if "anvil" not in theirs else "guess ember")
    page.wait_for_function("() => window.answered")
    assert page.evaluate("own.isConnected")
    page.evaluate("window.mute = false; dispatchEvent(new Event('online'))")
    press(page, "I am Player 2")
    expect(log(page).first).to_have_text(theirs)


def test_a_refusal_that_answers_no_command_is_shown(server, device):
    page = device()
    refusal = json.dumps({"type": "refused", "id": None, "code": "too_many", "reason": "The table is full."})
    page.route_web_socket(re.compile("/socket"), lambda line: line.on_message(lambda _: line.send(refusal)))
    sit_down(page, server.url, "riddle")
    expect(page.get_by_role("alert")).to_have_text("The table is full.")


def test_a_player_changes_seats_and_a_late_television_finds_the_rematch(server, device):
    page = sit_down(device(), server.url, "pairs", seats=[ME, OPEN])
    first = page.url
    press(page, "Sit here")
    expect(page.locator(".places li").first).to_contain_text("An open seat")
    page.get_by_role("button", name=re.compile("^Start")).click()
    press(page, "Resign")
    page.locator("dialog").get_by_role("button", name="Resign").click()
    press(page, "Play again")
    page.wait_for_url(lambda url: url != first)
    second = page.url
    page.goto(f"{first}/tv", wait_until="commit")
    expect(page).to_have_url(f"{second}/tv")
