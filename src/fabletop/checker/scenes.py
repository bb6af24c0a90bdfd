"""The laws of scenes: every move can be made by touch, and everything drawn can be drawn."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

from fabletop.checker.law import require
from fabletop.checker.moves import NONSENSE
from fabletop.core import State, View
from fabletop.scene import Aim, Desk, Drawn, Group, Scene, draw, present, to_svg, to_text
from fabletop.scene.art import definitions

DRAFT_TOUCHES = 6
WAITING_SEATS = 2


def check_scenes(state: State, rng: Random) -> None:
    """For each acting seat, a spectator and some who wait.

    Drawing is most of a check's cost, so only one of them, an acting seat if there is one, wanders in drafts.
    """
    waiting = [seat for seat in range(state.game.players) if seat not in state.to_act]
    seats = [*state.to_act, *rng.sample(waiting, min(WAITING_SEATS, len(waiting))), None]
    wanderer = rng.choice(state.to_act or seats)
    for seat in seats:
        view, desk = state.view(seat), Desk(rng.choice(("wide", "tall")), shared=rng.random() < 0.3)
        for event in state.events(seat):
            if event.view:
                _check_drawable(event.view, desk)
        scene = _check_drawable(view, desk)
        _check_reachable(view, desk, scene)
        _check_drafts(state, view, desk, scene, DRAFT_TOUCHES if seat == wanderer else 0, rng)


def _check_drawable(view: View[Any], desk: Desk) -> Scene:
    scene, game = draw(view, desk), view.game
    json.dumps(present(view, desk), allow_nan=False)
    to_text(scene, game)
    used = set(re.findall(r'(?:href="#|url\(#)([\w-]+)', picture := to_svg(scene, game)))
    used |= {it.art for it in scene.buttons if it.art} | {it.art for it in scene.badges if it.art}
    missing = used - set(definitions(game.entry)) - set(re.findall(r' id="([\w-]+)"', picture))
    require(not missing, f"The art has no {sorted(missing)}.")
    require(len(scene.badges) in (0, game.players), "A scene has a badge for every seat, or for none.")
    twice = [key for key, count in Counter(it.key for it in scene.things() if it.key).items() if count > 1]
    require(not twice, f"Two things have the key {twice[:1]}.")
    for thing in scene.things():
        if _acts(thing):
            require(thing.name and thing.w and thing.h, f"What can be touched has a name and a size: {thing}")
            inside = 0 <= thing.x <= scene.width and 0 <= thing.y <= scene.height
            require(inside, f"{thing.name!r} lies outside the scene.")
        require(not any(map(_acts, _parts(thing))), "A group is touched as one; its parts cannot be.")
    return scene


def _check_reachable(view: View[Any], desk: Desk, first: Scene) -> None:
    paths = [view.path(move) for move in view.moves]
    wanted: dict[tuple[str, ...], set[str]] = {}
    for path in paths:
        for depth, choice in enumerate(path):
            wanted.setdefault(path[:depth], set()).add(choice)
    require(all(paths) and len(set(paths)) == len(paths), "Each move has a path of its own.")
    require(not wanted.keys() & paths, "One move's path begins another's, so it could never be finished.")
    for chosen, choices in wanted.items():
        scene = (
            draw(view, Desk(desk.shape, chosen, shared=desk.shared)) if first.previews and chosen else first
        )
        missing = choices - {control.choice for control in _controls(scene)}
        for aim in (thing for thing in scene.things() if isinstance(thing, Aim) and thing.name):
            missing -= {*dict(aim.angles), *aim.strengths}
        require(not missing, f"After {chosen}, nothing in the scene offers {sorted(missing)[:5]}.")


def _check_drafts(state: State, view: View[Any], desk: Desk, scene: Scene, touches: int, rng: Random) -> None:
    """Wander through the drafts that the scene offers. Any open form that it offers on the way must play."""
    draft = ""
    for touched in range(touches + 1):
        controls = _controls(scene)
        for move in [control.move for control in controls if control.move][:3]:
            state.play(move.replace("{ms}", "400"), view.seat)
        drafts = [control.draft for control in controls if control.draft is not None]
        if not drafts or touched == touches:
            break
        draft = rng.choice(drafts)
        scene = _check_drawable(view, Desk(desk.shape, draft=draft, shared=desk.shared))
    mangled = (draft[:-1], draft[1:], draft * 2) if draft else ()
    for nonsense in (rng.choice(NONSENSE), *mangled):
        draw(view, Desk(desk.shape, (nonsense,), nonsense))


def _controls(scene: Scene) -> list[Any]:
    return [*(thing for thing in scene.things() if thing.name), *scene.buttons]


def _acts(thing: Drawn) -> bool:
    return (thing.choice, thing.move, thing.draft) != (None, None, None)


def _parts(thing: Drawn) -> Iterator[Drawn]:
    parts: Iterable[Drawn] = thing.parts if isinstance(thing, Group) else ()
    for part in parts:
        yield part
        yield from _parts(part)
