"""Each voice is rendered offline and measured; at the table, a spy takes the place of the loudspeaker."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.web.steps import ME, log, press, sit_down, touch

RATE = 44_100
RENDER = """async (rate) => {
  const { VOICES, strike } = await import("/static/js/sound/voices.js");
  const rendered = {};
  for (const voice in VOICES) {
    const audio = new OfflineAudioContext(1, 2 * rate, rate);
    strike(audio, voice);
    const samples = (await audio.startRendering()).getChannelData(0);
    rendered[voice] = Array.from(samples, (it) => Math.round(it * 32767)).join(" ");
  }
  return rendered;
}"""
# Seconds until it is 40 dB under its peak, and the hertz below which half of its power lies.
EXPECTED = {
    "stone": ((0.04, 0.2), (150, 700)),
    "card": ((0.08, 0.25), (1200, 5000)),
    "dice": ((0.4, 0.7), (400, 2500)),
    "blast": ((0.3, 0.9), (50, 400)),
    "clink": ((0.1, 0.4), (2000, 4000)),
    "turn": ((0.4, 1), (600, 1000)),
    "win": ((0.8, 1.8), (390, 900)),
    "loss": ((0.8, 1.8), (200, 350)),
}
SPY = "window.heard = []; export const strike = (_, voice) => heard.push(voice);"
CUES = """async (changes) => {
  const { cues } = await import("/static/js/sound/cues.js");
  return changes.map((change) => cues([change]).map((it) => it.voice).join());
}"""


@pytest.fixture
def listener(device):
    page = device(hurry=False)
    page.route("**/sound/voices.js", lambda route: route.fulfill(body=SPY, content_type="text/javascript"))
    return page


def heard(page):
    """What has sounded since this was last asked. Timers run in order, and no cue here waits as long."""
    return page.evaluate("new Promise((done) => setTimeout(() => done(heard.splice(0)), 600))")


def test_each_voice_is_quiet_brief_and_of_its_own_colour(server, device):
    page = device()
    page.goto(f"{server.url}/join")
    rendered = page.evaluate(RENDER, RATE)
    assert rendered.keys() == EXPECTED.keys()
    for voice, ((shortest, longest), (lowest, highest)) in EXPECTED.items():
        wave = np.array(rendered[voice].split(), float) / 32767
        peak, power = abs(wave).max(), np.cumsum(abs(np.fft.rfft(wave)) ** 2)
        seconds = np.flatnonzero(abs(wave) > peak / 100)[-1] / RATE
        middle = np.fft.rfftfreq(len(wave), 1 / RATE)[np.searchsorted(power, power[-1] / 2)]
        assert 0.04 < peak < 0.2, voice
        assert shortest < seconds < longest and lowest < middle < highest, voice
        assert wave[0] == wave[-1] == 0, voice


def test_a_change_sounds_as_its_material_and_words_and_marks_do_not(server, device):
    def sprite(art, x=0, **more):
        return {"is": "Sprite", "art": art, "x": x, "w": 50, "h": 50, **more}

    card = {"is": "Group", "parts": [sprite("card-paper"), sprite("hearts")], "w": 50, "h": 70}
    die, roll = sprite("die-cube", effect="tumble"), [[[0, 0, 0, 1, 1], [90, 0, 0, 1, 1]], 1, 0]
    cases = [
        ("stone", sprite("pawn", slides=True), None),
        ("", sprite("halo"), None),
        ("stone", sprite("pawn", 100), sprite("pawn")),
        ("", sprite("pawn"), sprite("pawn")),
        ("", sprite("pawn", slides=True, opacity=0.5), None),
        ("card", card | {"origin": [300, 0]}, None),
        ("", card | {"x": 10}, card),
        ("dice", die, None),
        ("", die, die),
        ("clink", sprite("marble-0", motion=roll), sprite("marble-0")),
        ("blast", {"is": "Group", "parts": [sprite("big-blast", opacity=0, motion=roll)]}, None),
        ("", {"is": "Label", "text": "Check!"}, None),
        ("", sprite("sights", key="sights", effect="pop"), None),
    ]
    page = device()
    page.goto(f"{server.url}/join")
    changes = [{"thing": thing, **({"was": was} if was else {})} for _, thing, was in cases]
    assert page.evaluate(CUES, changes) == [voice for voice, *_ in cases]


def test_nothing_sounds_before_a_gesture_and_a_crowd_is_thinned(server, listener):
    crowd = """async () => {
      const { sound } = await import("/static/js/sound.js");
      const cards = Array.from({ length: 200 }, (_, n) => ({ voice: "card", at: n / 400 }));
      sound([...cards, { voice: "blast", at: 0.5 }]);
    }"""
    listener.goto(f"{server.url}/join")
    listener.evaluate(crowd)
    assert heard(listener) == []
    listener.keyboard.press("a")
    listener.evaluate(crowd)
    assert heard(listener) == ["card"] * 4 + ["blast"]


def test_moves_and_the_end_are_heard_but_not_history_and_the_mute_is_remembered(server, listener):
    page = sit_down(listener, server.url, "tak", seats=[ME, ME], options={"size": 3})

    def play(*squares):
        for square in squares:
            lines = log(page).count()
            touch(page, square)
            expect(log(page).nth(lines)).to_be_attached()
        return heard(page)

    assert play("c2") == ["stone"]
    for step, prompt in (("To the start", ".prompt:not(.pressing)"), ("To the present", ".prompt.pressing")):
        press(page, step)
        page.wait_for_selector(prompt)
    assert heard(page) == []

    press(page, "Mute")
    page.reload()
    expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
    expect(log(page)).to_have_count(1)
    assert play("b1", "c1", "b2") == []
    press(page, "Mute")
    assert heard(page) == ["stone"]
    assert play("a1") == ["stone", "win"]

    press(page, "Play again")
    page.wait_for_selector("main:not(.over) .prompt.pressing")
    assert heard(page) == []


def test_a_loss_is_heard_as_one(server, listener):
    page = sit_down(listener, server.url, "riddle")
    press(page, "Resign")
    page.locator("dialog").get_by_role("button", name="Resign").click()
    page.wait_for_selector("main.over")
    assert heard(page) == ["loss"]
