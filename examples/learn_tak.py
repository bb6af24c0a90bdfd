"""Learn 4×4 Tak from nothing by self-play, with JAX and Optax, and then play the bots.

pip install 'fabletop[rl]' jax optax
python examples/learn_tak.py [--rounds N] [--games N] [--seed N]
"""

import argparse
from itertools import pairwise

import jax
import jax.numpy as jnp
import numpy as np
import optax

import fabletop
from fabletop.bridges import gymnasium
from fabletop.bridges.batch import Batch

TABLES, MOVES = 128, 16  # Each round plays so many moves at so many tables.
DISCOUNT = 0.85  # It makes a loss worth putting off, and so teaches blocking.
TRACE, CURIOSITY = 0.5, 0.01

parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
parser.add_argument("--rounds", type=int, default=2000)
parser.add_argument("--games", type=int, default=200, help="against each bot")
parser.add_argument("--seed", type=int, default=0)
asked = parser.parse_args()

tak, rng = fabletop.load("tak", size=4), np.random.default_rng(asked.seed)


def opening():
    """Up to six moves at random, so that self-play does not keep to a few lines."""
    state = tak.start()
    for _ in range(rng.integers(7)):
        state = state.play(str(rng.choice(state.moves())))
    return state


batch = Batch(tak, TABLES, seed=asked.seed, starts=[opening() for _ in range(2000)])
labels, key = batch.encoding.labels, jax.random.key(asked.seed)
TOPS = np.array([[labels.index(f"{side} {it}") for it in ("flat", "wall")] for side in ("white", "black")])
BURIED = np.array([labels.index(f"{depth} below the top") for depth in (1, 2, 3, 4)])
STONES = np.array([labels.index(f"stones[{seat}]") for seat in (0, 1)])


def features(seen):
    """The planes that matter most, as "mine" and "theirs" in place of white and black."""
    black = seen[:, labels.index("viewer=1"), 0, 0] > 0
    own = black.astype(int)[:, None] ^ np.array([0, 1])
    games = np.arange(len(seen))[:, None]
    buried = seen[:, BURIED] * jnp.where(black, -1, 1)[:, None, None, None]
    planes = jnp.hstack([seen[games, jnp.asarray(TOPS)[own].reshape(-1, 4)], buried])
    stones = seen[games, jnp.asarray(STONES)[own], 0, 0] / 15
    swapping = seen[:, labels.index("ply"), 0, :1] < 2
    return jnp.hstack([planes.reshape(len(seen), -1), stones, swapping, black[:, None]])


def judge(layers, inputs, masks):
    """The log of each action's chance, and the position's worth to the mover."""
    for weights, bias in layers[:-1]:
        inputs = jax.nn.relu(inputs @ weights + bias)
    outputs = inputs @ layers[-1][0] + layers[-1][1]
    return jax.nn.log_softmax(jnp.where(masks, outputs[:, 1:], -1e9)), jnp.tanh(outputs[:, 0])


@jax.jit
def act(layers, seen, masks, luck):
    inputs = features(seen)
    logs, values = judge(layers, inputs, masks)
    chances = jnp.exp(logs).cumsum(axis=1)
    sampled = jnp.argmax(masks & (chances >= luck[:, None] * chances[:, -1:]), axis=1)
    return inputs, values, sampled, logs.argmax(axis=1)


@jax.jit
def learn(layers, memory, inputs, masks, actions, returns):
    def loss(layers):
        logs, values = judge(layers, inputs, masks)
        gain = logs[np.arange(len(actions)), actions] * jax.lax.stop_gradient(returns - values)
        return jnp.mean((returns - values) ** 2 / 2 - gain + CURIOSITY * (jnp.exp(logs) * logs).sum(axis=1))

    updates, memory = optimiser.update(jax.grad(loss)(layers), memory)
    return optax.apply_updates(layers, updates), memory


step = batch.reset()
sizes = [features(step.observations).shape[1], 256, 256, 1 + len(batch.encoding.actions)]
layers = [
    (scale * jax.nn.initializers.he_normal()(part, shape), jnp.zeros(shape[1]))
    for part, shape, scale in zip(jax.random.split(key, 3), pairwise(sizes), (1, 1, 0.01), strict=True)
]
optimiser = optax.adam(optax.linear_schedule(2e-3, 1e-4, 4 * asked.rounds))
memory = optimiser.init(layers)

for number in range(1, asked.rounds + 1):
    played = []
    for _ in range(MOVES):
        inputs, values, actions, _ = jax.device_get(act(layers, *step[:2], rng.random(TABLES)))
        before, step = step, batch.step(actions)
        played.append(
            (inputs, before.masks, actions, values, step.rewards[range(TABLES), before.seats], step.done)
        )
    inputs, masks, actions, values, rewards, done = map(np.array, zip(*played, strict=True))
    # Turns alternate, so a move is worth the opposite of what the next position is worth to its mover.
    ahead, returns = np.array(act(layers, *step[:2], rng.random(TABLES))[1]), np.zeros_like(values)
    for move in reversed(range(MOVES)):
        returns[move] = np.where(done[move], rewards[move], -DISCOUNT * ahead)
        ahead = TRACE * returns[move] + (1 - TRACE) * values[move]
    for tables in np.split(np.arange(TABLES), 4):
        lesson = (np.concatenate(it[:, tables]) for it in (inputs, masks, actions, returns))
        layers, memory = learn(layers, memory, *lesson)
    if number % 200 == 0:
        print(f"round {number}: a game lasts about {1 / done.mean():.0f} moves", flush=True)

for level in ("random", "easy"):
    table, results = gymnasium.env(tak, opponent=level), []
    for game in range(asked.games):
        (seen, info), over = table.reset(seed=game), False
        while not over:
            best = act(layers, seen[None], table.action_masks()[None], np.zeros(1))[3]
            seen, reward, over, _, info = table.step(int(best[0]))
        results.append(reward)
    won, drawn, lost = map(results.count, (1, 0, -1))
    print(f"against {level}: won {won}, drew {drawn}, lost {lost}: {(won + drawn / 2) / asked.games:.0%}")
