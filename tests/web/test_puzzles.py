"""Puzzles through the routes and the page."""

import httpx
import pytest
from playwright.sync_api import expect

from fabletop import registry
from fabletop.bots.proof import Prover
from fabletop.coach import puzzles
from fabletop.coach.referee import position_of
from scripts.browser import PHONE
from tests.web.steps import excuse, log, overflows, press, touch


def numbered(name, moves):
    """Each puzzle of so many moves: its number, and the states of its solution."""
    entry = registry.find(name)
    for number, puzzle in enumerate(puzzles.puzzles_of(entry), 1):
        if puzzle.moves == moves:
            yield number, puzzles.follow(puzzles.start(entry, puzzle), puzzle.solution)


def path(state, move):
    return state.view(state.to_act[0]).path(move)


def solve(page, states):
    for before, after in zip(states[::2], states[1::2], strict=True):
        touch(page, *path(before, after.step.move))


def blunder(state):
    """A move after which the other side wins at once, if there is one."""
    prover, foe = Prover(state.game.engine, 1_000_000), 1 - state.to_act[0]
    afters = {move: state.play(move) for move in state.moves()}
    return next(
        (move for move, it in afters.items() if not it.outcome and prover.wins(position_of(it), foe, 1)), None
    )


def test_a_wrong_move_is_refuted_and_the_puzzle_is_then_solved_and_remembered(server, device):
    number, states, wrong = next((*it, move) for it in numbered("tak", 2) if (move := blunder(it[1][0])))
    page = device()
    page.goto(f"{server.url}/puzzles/tak/{number}")
    expect(page.locator(".task")).to_have_text(
        f"{states[0].game.seat_names[states[0].to_act[0]]} to play and win in 2 moves."
    )
    touch(page, *path(states[0], wrong))
    expect(page.locator(".say")).to_contain_text("That loses to")
    expect(log(page)).to_have_count(3)
    press(page, "Try again")
    expect(log(page)).to_have_count(1)
    press(page, "Hint")
    expect(page.locator(".pointed").first).to_have_attribute(
        "data-choice", path(states[0], states[1].step.move)[0]
    )
    solve(page, states)
    expect(page.locator(".say")).to_contain_text("Solved.")
    expect(page.get_by_role("button", name="Next puzzle")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{server.url}/puzzles/tak/{number + 1}")
    page.go_back()
    expect(page.locator(".coach h2")).to_contain_text(f"Puzzle {number} of")
    page.goto(f"{server.url}/puzzles/tak")
    expect(page).to_have_url(f"{server.url}/puzzles/tak/1")
    expect(page.locator(".puzzle-list .solved")).to_have_text([str(number)])


def test_on_a_phone_a_solution_that_is_shown_does_not_count(server, device):
    number, states = next(numbered("farseer-stones", 2))
    page = device(PHONE)
    page.goto(f"{server.url}/puzzles/farseer-stones/{number}")
    press(page, "Show the solution")
    expect(page.locator(".say")).to_contain_text(", ".join(it.step.move for it in states[1:]))
    expect(page.locator("main.over")).to_be_visible()
    expect(page.locator(".puzzle-list .solved")).to_have_count(0)
    press(page, "Play it again")
    solve(page, states)
    expect(page.locator(".puzzle-list .solved")).to_have_count(1)
    assert not overflows(page)


def test_a_puzzle_is_solved_by_keys_alone(server, device):
    number, states = next(numbered("tak", 1))
    page = device()
    page.goto(f"{server.url}/puzzles/tak/{number}")
    page.get_by_role("button", name="Hint").wait_for()
    page.keyboard.press("Tab")
    for choice in path(states[0], states[1].step.move):
        for _ in range(60):
            if page.evaluate("document.activeElement.dataset.choice") == choice:
                break
            page.keyboard.press("n")
        page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Next puzzle")).to_be_focused()


def test_a_number_out_of_range_is_named(server, device, errors):
    page = device()
    page.goto(f"{server.url}/puzzles/tak/900")
    expect(page.locator("h1")).to_contain_text("Tak has no puzzle 900")
    page.goto(f"{server.url}/puzzles/pairs")
    expect(page.locator("h1")).to_have_text("Pairs has no puzzles.")
    excuse(errors, "404")


@pytest.fixture(scope="module")
def api(server):
    with httpx.Client(base_url=f"{server.url}/api/v1", timeout=600, trust_env=False) as client:
        yield client


def test_the_shelf_counts_the_puzzles(api):
    counts = {it["name"]: it["puzzles"] for it in api.get("games").json()}
    assert counts["pairs"] == 0
    assert counts["tak"] == len(api.get("games/tak/puzzles").json()["puzzles"]) >= 30


@pytest.mark.parametrize(
    ("route", "body", "code", "cause"),
    [
        ("tak/puzzles/0", {}, "missing", "no puzzle 0"),
        ("tak/puzzles/1", {"moves": "a1"}, "invalid", "moves"),
        ("tak/puzzles/1", {"moves": ["z9"]}, "illegal", "not a Tak move"),
        ("tak/puzzles/1/try", {}, "invalid", "move"),
        ("tak/puzzles/1/try", {"move": "a1", "within": 99}, "invalid", "within"),
        ("tak/puzzles/1/try", {"move": "9a1>"}, "illegal", ""),
        ("tak/puzzles/1/solution", {"moves": ["a1"] * 201}, "invalid", "at most 200"),
    ],
)
def test_bad_input_is_refused(api, route, body, code, cause):
    answer = api.post(f"games/{route}", json=body).json()
    assert answer["code"] == code and cause in answer["error"]


def test_a_draw_that_the_purse_cannot_give_is_refused(api):
    number, states = next(numbered("farseer-stones", 2))
    for step, cause in ((states[1].step.move, "run out"), (f"{states[1].step.move} @99", "a number below")):
        answer = api.post(f"games/farseer-stones/puzzles/{number}", json={"moves": [step]}).json()
        assert answer["code"] == "illegal" and cause in answer["error"]
