"""Every game as a PettingZoo environment, in which agents take turns."""

from copy import deepcopy
from typing import Any, Self

import numpy as np

from fabletop.bridges.episode import RENDER_MODES, Episode, checked_mode, encoding_for, rendered
from fabletop.core import AnyGame, BadOption, IllegalMove, State, listed, quoted
from fabletop.core.chance import make_stream
from fabletop.core.extras import extra
from fabletop.kit.learning import Encoding
from fabletop.kit.learning.forms import Numbers

_pettingzoo = extra("pettingzoo", "rl", "The PettingZoo bridge")
_spaces = extra("gymnasium.spaces", "rl", "The PettingZoo bridge")

__all__ = ["Environment", "env"]


def env(game: str | AnyGame, /, render_mode: str | None = None, **options: Any) -> "Environment":
    """The game of this name under these options, or one that is loaded already."""
    return Environment(encoding_for(game, options), render_mode)


class Environment(_pettingzoo.AECEnv):  # type: ignore[misc, name-defined]
    """Made by `env`. Seat n is the agent `player_n`, and its reward is its payoff, at the end."""

    def __init__(self, encoding: Encoding, render_mode: str | None) -> None:
        super().__init__()
        self.encoding, self.render_mode = encoding, checked_mode(render_mode)
        name, actions = encoding.game.name.replace("-", "_"), len(encoding.actions)
        self.metadata = {"name": f"fabletop_{name}", "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(encoding.game.players)]
        self.action_spaces = {agent: _spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: _spaces.Dict(
                observation=_spaces.Box(encoding.low, encoding.high),
                action_mask=_spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.agents: list[str] = []
        self._episode: Episode | None = None
        self._next_seed: int | None = None

    @property
    def game_state(self) -> State:
        """The game so far, secrets included: for a record, or for a bot's view."""
        return self._begun().state

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[self.possible_agents[self._seat(agent)]]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[self.possible_agents[self._seat(agent)]]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives `game.start(seed)`, and fixes the games after it. The one option is "position"."""
        seed = self._next_seed if seed is None else seed
        self._episode = Episode(
            self.encoding, self.encoding.game.start(seed, (options or {}).get("position"))
        )
        self._next_seed = None if seed is None else make_stream(seed).getrandbits(64)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._announce()

    def observe(self, agent: str) -> dict[str, Numbers]:
        episode, seat = self._begun(), self._seat(agent)
        return {"observation": episode.observe(seat), "action_mask": episode.mask(seat)}

    def last(self, observe: bool = True) -> Any:
        self._begun()
        return super().last(observe)

    def step(self, action: Any) -> None:
        """An action that the mask forbids raises `IllegalMove`, and changes nothing."""
        episode = self._begun()
        if episode.state.outcome and action is None:
            if not self.agents:
                raise IllegalMove("The game is over, and every agent has left: call reset().")
            self._was_dead_step(action)
        else:
            self._episode = episode.after(action)
            self._announce()

    def render(self) -> str | None:
        """What the agent to act sees."""
        return rendered(self._begun().view, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _announce(self) -> None:
        episode = self._begun()
        self.agent_selection = self.possible_agents[episode.seat]
        if outcome := episode.state.outcome:
            self.rewards = dict(zip(self.agents, outcome.payoffs, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"reason": outcome.reason} for agent in self.agents}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _begun(self) -> Episode:
        if self._episode is None:
            raise BadOption("No game has begun: call reset() first.")
        return self._episode

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise BadOption(f"There is no agent {quoted(agent)}: they are {listed(self.possible_agents)}.")
        return self.possible_agents.index(agent)

    def __copy__(self) -> Self:
        return deepcopy(self)
