"""Importing this module registers every game with OpenSpiel, as `fabletop_tak` and so on."""

import warnings
from typing import Any

import numpy as np

from fabletop.bridges.episode import Episode
from fabletop.core import AnyGame, BadOption, Entry, IllegalMove, Move, State
from fabletop.core.chance import make_stream
from fabletop.core.extras import extra
from fabletop.core.record import Step
from fabletop.kit.learning import Encoding, encoding_of
from fabletop.registry import build, catalogue, load

pyspiel = extra("pyspiel", "rl", "The OpenSpiel bridge")

__all__: list[str] = []

LONGEST = 20_000
"""OpenSpiel needs a bound, which a game of dice has not. After so many actions, the game is a draw."""
UNSET = -1
"""OpenSpiel has no None: a number left to the game is this, and a file is empty text."""

_Type = pyspiel.GameType


class SpielGame(pyspiel.Game):  # type: ignore[misc, name-defined]
    entry: Entry
    defaults: dict[str, Any]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        # Only what was changed goes into the game's name, where empty text could not be read back.
        changed = {name: it for name, it in (params or {}).items() if it != self.defaults.get(name)}
        options = dict(changed)
        seed, self.longest = options.pop("rng_seed", None), options.pop("max_game_length", LONGEST)
        if self.longest < 1:
            raise BadOption(f"The max_game_length is at least 1, not {self.longest}.")
        self.encoding = encoding_of(load(self.entry.name, **options))
        self.rng = make_stream(seed)
        game = self.encoding.game
        self.first = Episode(self.encoding, game.start(0))
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.encoding.actions),
            max_chance_outcomes=int(self.entry.chance),
            num_players=game.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if _utility(game) == _Type.Utility.ZERO_SUM else None,
            max_game_length=self.longest,
        )
        super().__init__(_game_type(self.entry, _utility(game), self.defaults), info, changed)

    def new_initial_state(self, position: str | None = None) -> "SpielState":
        if position is None:
            return SpielState(self, None if self.entry.chance else self.first)
        start = self.encoding.game.start(self.rng.getrandbits(64), position)
        return SpielState(self, Episode(self.encoding, start))

    def max_chance_nodes_in_history(self) -> int:
        return int(self.longest + 1 if self.entry.chance else 0)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer | _Recall":
        """A seat's own view; and where there are neither secrets nor dice, the history too."""
        if isinstance(kind, dict):  # OpenSpiel leaves out the kind when it has none.
            kind, params = None, kind
        if params:
            raise BadOption(f"Observations take no parameters, so not {params}.")
        if kind is None:
            return _Observer(self.encoding)
        own = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER or not self.entry.secrets
        if not (own and kind.public_info):
            raise BadOption(
                f"An observation of {self.entry.title} is all of one seat's view, and no other kind."
            )
        if kind.perfect_recall and not self.get_type().provides_information_state_string:
            raise BadOption(f"{self.entry.title} has no information state: use its observation.")
        return _Recall() if kind.perfect_recall else _Observer(self.encoding)

    def __reduce__(self) -> tuple[Any, ...]:
        return _loaded, (self.get_type().short_name, self.get_parameters())


def _loaded(name: str, params: dict[str, Any]) -> Any:
    """Through this module, so that a new process registers the games first."""
    return pyspiel.load_game(name, params)


class SpielState(pyspiel.State):  # type: ignore[misc, name-defined]
    """A deal, and each move that draws on chance, waits at a chance node with one outcome.

    Applying that draws afresh, so a search that clones the state learns nothing of the dice to come.
    """

    def __init__(self, game: SpielGame, episode: Episode | None) -> None:
        super().__init__(game)
        self._episode = episode
        self._waiting: Move | None = None
        self._left: int = game.longest
        self._start = episode.state.position if episode else None

    @property
    def game_state(self) -> State | None:
        """The game so far, secrets included; None before the deal."""
        return self._episode.state if self._episode else None

    def current_player(self) -> Any:
        if self._episode is None or self._waiting is not None:
            return pyspiel.PlayerId.CHANCE
        if self._episode.state.outcome or not self._left:
            return pyspiel.PlayerId.TERMINAL
        return self._episode.seat

    def is_terminal(self) -> bool:
        return bool(self.current_player() == pyspiel.PlayerId.TERMINAL)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(0, 1.0)]

    def returns(self) -> list[float]:
        outcome = self._episode and self._episode.state.outcome
        return list(outcome.payoffs) if outcome else [0.0] * int(self.num_players())

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._episode.choices) if self._episode else []

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return "chance"
        episode = self._episode or self.get_game().first
        return episode.encoding.actions[episode.action(action)]

    def _apply_action(self, action: int) -> None:
        before = self._episode
        if self.is_terminal():
            raise IllegalMove("The game is over.")
        if before is None or self._waiting is not None:
            if action != 0:
                raise IllegalMove(f"This is a chance node, whose one outcome is 0, not {action}.")
            self._episode, self._waiting = self._drawn(), None
            return
        after = before.after(action)
        step = after.state.step
        if not after.chosen and isinstance(step, Step) and step.chance:
            self._waiting = step.move
        else:
            self._episode = after
        self._left -= 1

    def _drawn(self) -> Episode:
        game, before = self.get_game(), self._episode
        seed = game.rng.getrandbits(64)
        if before is None or self._waiting is None:
            return Episode(game.encoding, game.encoding.game.start(seed))
        return Episode(game.encoding, before.state.reseeded(seed), before.seat).played(self._waiting)

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __str__(self) -> str:
        if self._episode is None:
            return "not yet dealt"
        state, names = self._episode.state, self._episode.encoding.actions
        begun = [self._waiting] if self._waiting else [names[it] for it in self._episode.chosen]
        return "\n".join([state.position or repr(state.facts), *begun])


class _Observer:
    def __init__(self, encoding: Encoding) -> None:
        self.tensor = np.zeros(np.prod(encoding.shape), np.float32)
        self.dict = {"observation": self.tensor.reshape(encoding.shape)}

    def set_from(self, state: SpielState, player: int) -> None:
        self.dict["observation"][:] = state._episode.observe(player) if state._episode else 0

    def string_from(self, state: SpielState, player: int) -> str:
        if (episode := state._episode) is None:
            return str(state)
        chosen = [episode.encoding.actions[it] for it in episode.chosen if player == episode.seat]
        return "\n".join([episode.state.view(player).to_json(), *chosen])


class _Recall:
    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: SpielState, player: int) -> None:
        """It has no tensor."""

    def string_from(self, state: SpielState, player: int) -> str:
        return f"{state._start or 'start'}: {state.history_str()}"


def _utility(game: AnyGame) -> Any:
    sizes = [len(team) for team in game.teams]
    if len(sizes) == 1:
        return _Type.Utility.IDENTICAL
    return _Type.Utility.ZERO_SUM if sizes == [sizes[0]] * 2 else _Type.Utility.GENERAL_SUM


def _game_type(entry: Entry, utility: Any, defaults: dict[str, Any]) -> Any:
    information = _Type.Information
    return _Type(
        short_name=f"fabletop_{entry.name.replace('-', '_')}",
        long_name=f"Fabletop {entry.title}",
        dynamics=_Type.Dynamics.SEQUENTIAL,
        chance_mode=_Type.ChanceMode.SAMPLED_STOCHASTIC if entry.chance else _Type.ChanceMode.DETERMINISTIC,
        information=information.IMPERFECT_INFORMATION if entry.secrets else information.PERFECT_INFORMATION,
        utility=utility,
        reward_model=_Type.RewardModel.TERMINAL,
        max_num_players=max(entry.players),
        min_num_players=min(entry.players),
        provides_information_state_string=not (entry.secrets or entry.chance),
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=defaults,
    )


def _parameters(game: AnyGame) -> dict[str, Any]:
    found: dict[str, Any] = {"max_game_length": LONGEST} | ({"rng_seed": UNSET} if game.entry.chance else {})
    for name, value in game.options:
        if value is None:
            kinds = getattr(game.options_type.model_fields[name].annotation, "__args__", ())
            found[name] = UNSET if int in kinds else float(UNSET) if float in kinds else ""
        elif isinstance(value, bool | int | float | str):
            found[name] = value
    return found


def _register(entry: Entry) -> None:
    defaults = _parameters(build(entry, {}))
    utility, *others = {_utility(build(entry, {"players": count})) for count in entry.players}
    kind = _game_type(entry, _Type.Utility.GENERAL_SUM if others else utility, defaults)
    # A class, as in OpenSpiel's own games: a function that it still holds at exit would crash Python.
    pyspiel.register_game(
        kind, type(SpielGame.__name__, (SpielGame,), {"entry": entry, "defaults": defaults})
    )


for _entry in catalogue():
    try:
        _register(_entry)
    except Exception as error:  # someone else's game can fail in any way; the rest still register
        warnings.warn(f"{_entry.title} cannot be registered with OpenSpiel: {error}", stacklevel=1)
