"""The laws of secrets: a seat cannot tell the true state from one imagined from its view."""

import pickle
from random import Random

from fabletop.bots import bot
from fabletop.checker.law import appearance, onlookers, require
from fabletop.core import State, Step
from fabletop.core.view import plain
from fabletop.scene import Desk, present

IMAGININGS = 4
"""For a game with secrets. Without them, only chance differs, and one will do."""


def check_imagining(state: State, after: State | None, rng: Random) -> set[int | None]:
    """Returns the onlookers for whom the imagined states differed from one another in what is hidden."""
    game, varied = state.game, set()
    drawn = onlookers(state) if game.entry.secrets else [rng.choice(onlookers(state))]
    for seat in onlookers(state):
        view = state.view(seat)
        seen = view.to_json()
        twins = [
            game.imagine(view, rng.getrandbits(32)) for _ in range(IMAGININGS if game.entry.secrets else 1)
        ]
        for twin in twins:
            require(
                twin.view(seat).to_json() == seen,
                f"Imagining changed seat {seat}'s view: `suppose` and `legal` must keep to the sight.",
            )
            if after is not None:
                _check_quiet_move(twin, after, seat)
        if seat in drawn:
            desk = Desk(rng.choice(("wide", "tall")))
            require(present(twins[0].view(seat), desk) == present(view, desk), f"Seat {seat}'s scene leaks.")
        if any(_differ(twins[0], twin) for twin in twins[1:]):
            varied.add(seat)
        if not game.entry.secrets:
            same = plain(game.publish(view.sight)) == plain(game.publish(state.view(None).sight))
            require(same, f"Seat {seat} sees more than a spectator, so game.toml needs `secrets = true`.")
    return varied


def _differ(one: State, other: State) -> bool:
    return repr(one.facts) != repr(other.facts) or any(
        one.view(seat) != other.view(seat) for seat in onlookers(one)
    )


def check_bots(state: State, rng: Random) -> None:
    """A seeded bot makes the same legal choice from the true view, an imagined one and a posted one."""
    seat = rng.choice(state.to_act)
    view = state.view(seat)
    twin = pickle.loads(pickle.dumps(state.game.imagine(view, rng.getrandbits(32)).view(seat)))
    for level in ("easy", "medium", "strong"):
        seed = rng.getrandbits(32)
        move = bot(level, seed, effort=3).choose(view)
        require(
            bot(level, seed, effort=3).choose(twin) == move, f"The {level} bot's choice rests on a secret."
        )
        state.play(move, seat)


def _check_quiet_move(twin: State, after: State, seat: int | None) -> None:
    """A move that is said to reveal nothing looks the same whatever is hidden."""
    step = after.step
    if isinstance(step, Step) and not after.revealed and step.move in twin.moves(step.seat):
        played = twin.play(step.move, step.seat)
        same = played.revealed or appearance(played, seat) == appearance(after, seat)
        require(same, f"{step.move!r} showed seat {seat} something hidden, and was not told with `reveals`.")
