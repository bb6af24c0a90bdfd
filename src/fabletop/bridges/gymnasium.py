"""One learner at a table of bots, as a Gymnasium environment."""

from copy import deepcopy
from typing import Any, Self

from fabletop.bots import bot
from fabletop.bridges.episode import RENDER_MODES, Episode, checked_mode, encoding_for, rendered
from fabletop.core import AnyGame, BadOption, Bot, IllegalMove, State, quoted
from fabletop.core.bot import USUAL_EFFORT
from fabletop.core.errors import whole
from fabletop.core.extras import extra
from fabletop.kit.learning import Encoding
from fabletop.kit.learning.forms import Numbers

_gymnasium = extra("gymnasium", "rl", "The Gymnasium bridge")

__all__ = ["Environment", "env"]

MOST_DEALS = 1000


def env(
    game: str | AnyGame,
    /,
    opponent: str | Bot = "random",
    seat: int | None = None,
    effort: int = USUAL_EFFORT,
    render_mode: str | None = None,
    **options: Any,
) -> "Environment":
    """The other seats go to a level of bot, or to a bot of your own. With no seat, each game draws one."""
    return Environment(encoding_for(game, options), opponent, seat, effort, render_mode)


class Environment(_gymnasium.Env):  # type: ignore[misc, name-defined]
    """Made by `env`. The reward is the learner's payoff, at the end."""

    def __init__(
        self, encoding: Encoding, opponent: str | Bot, seat: int | None, effort: int, render_mode: str | None
    ) -> None:
        players = encoding.game.players
        if seat is not None and not 0 <= whole(seat, "A seat") < players:
            raise BadOption(f"There is no seat {seat}: they run from 0 to {players - 1}.")
        if isinstance(opponent, type) or not (isinstance(opponent, str) or hasattr(opponent, "choose")):
            raise BadOption(
                f"An opponent is a level, or an object with choose(view), not {quoted(opponent)}."
            )
        self.encoding, self.render_mode = encoding, checked_mode(render_mode)
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": 2}
        self.action_space = _gymnasium.spaces.Discrete(len(encoding.actions))
        self.observation_space = _gymnasium.spaces.Box(encoding.low, encoding.high)
        self._opponent, self._effort, self._wanted = opponent, effort, seat
        self._seat, self._bots = 0, [self._bot(0)] * players
        self._episode: Episode | None = None

    @property
    def game_state(self) -> State:
        """The game so far, secrets included."""
        return self._begun().state

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Numbers, dict[str, Any]]:
        """A game that ends before the learner's first turn is dealt again. The one option is "position"."""
        super().reset(seed=None if seed is None else whole(seed, "A seed"))
        game, rng = self.encoding.game, self.np_random
        for _ in range(MOST_DEALS):
            state = game.start(rng.integers(2**63), (options or {}).get("position"))
            self._seat = int(rng.integers(game.players) if self._wanted is None else self._wanted)
            self._bots = [self._bot(seed) for seed in rng.integers(2**63, size=game.players)]
            episode = self._answered(Episode(self.encoding, state))
            if not episode.state.outcome:
                return self._arrive(episode)
        raise BadOption(f"{MOST_DEALS} games all ended before the learner had a turn.")

    def step(self, action: Any) -> tuple[Numbers, float, bool, bool, dict[str, Any]]:
        """An action that the mask forbids loses the game, for learners that take no mask."""
        episode = self._begun()
        if episode.state.outcome:
            raise IllegalMove("The game is over: call reset().")
        if episode.action(action) in episode.choices:
            episode = self._answered(episode.after(action))
        else:
            episode = Episode(self.encoding, episode.state.end("illegal action", losers=(self._seat,)))
        observation, info = self._arrive(episode)
        outcome = episode.state.outcome
        return observation, outcome.payoffs[self._seat] if outcome else 0.0, bool(outcome), False, info

    def action_masks(self) -> Numbers:
        """The mask as booleans, under the name that maskable learners look for."""
        return self._begun().mask(self._seat).astype(bool)

    def render(self) -> str | None:
        """What the learner sees."""
        return rendered(self.game_state.view(self._seat), self.render_mode)

    def _bot(self, seed: int) -> Bot:
        opponent = self._opponent
        return bot(opponent, seed, effort=self._effort) if isinstance(opponent, str) else opponent

    def _answered(self, episode: Episode) -> Episode:
        while not episode.state.outcome and episode.seat != self._seat:
            episode = episode.played(self._bots[episode.seat].choose(episode.view))
        return episode

    def _arrive(self, episode: Episode) -> tuple[Numbers, dict[str, Any]]:
        self._episode = episode
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": episode.mask(self._seat), "seat": self._seat}
        if episode.state.outcome:
            info["reason"] = episode.state.outcome.reason
        return episode.observe(self._seat), info

    def _begun(self) -> Episode:
        if self._episode is None:
            raise BadOption("No game has begun: call reset() first.")
        return self._episode

    def __copy__(self) -> Self:
        return deepcopy(self)
