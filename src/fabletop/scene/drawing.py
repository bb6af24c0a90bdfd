"""From a view to its scene, by way of the game's own scene.py."""

from dataclasses import replace
from typing import Any

from fabletop.core import Outcome, View, listed, who
from fabletop.scene.model import Button, Desk, Scene


def draw(view: View[Any], desk: Desk | None = None) -> Scene:
    """The view's scene, with a prompt. Choices that begin no legal move are forgotten."""
    desk = desk or Desk()
    if desk.chosen and not open_choices(view, desk.chosen):
        desk = replace(desk, chosen=())
    entry = view.game.entry
    scene: Scene = entry.module("scene").draw(view, desk) if entry.has("scene") else _bare(view, desk)
    scene.prompt = scene.prompt or usual_prompt(view)
    return scene


def open_choices(view: View[Any], chosen: tuple[str, ...] = ()) -> list[str]:
    """The choices that carry these on towards a legal move."""
    depth = len(chosen)
    paths = map(view.path, view.moves)
    return list(dict.fromkeys(path[depth] for path in paths if len(path) > depth and path[:depth] == chosen))


def usual_prompt(view: View[Any]) -> str:
    if view.outcome:
        return verdict(view.outcome)
    if view.moves:
        return "Your turn."
    return f"Waiting for {listed(map(who, view.to_act))}." if view.to_act else ""


def verdict(outcome: Outcome) -> str:
    """Who won and why, in a sentence."""
    losers = [seat for seat, payoff in enumerate(outcome.payoffs) if payoff < 0]
    if outcome.is_draw:
        return f"A draw: {outcome.reason}."
    if not outcome.winners:
        return f"The game is lost: {outcome.reason}."
    if len(losers) == 1 and len(outcome.winners) > 1:
        return f"{who(losers[0])} lost: {outcome.reason}."
    return f"{listed(map(who, outcome.winners))} won: {outcome.reason}."


def _bare(view: View[Any], desk: Desk) -> Scene:
    """For a game with no scene of its own: a button for each choice, and the log tells the story."""
    buttons = [Button(choice[:1].upper() + choice[1:], choice) for choice in open_choices(view, desk.chosen)]
    return Scene(100, 100, (), buttons=buttons, previews=True, private=view.game.entry.secrets)
