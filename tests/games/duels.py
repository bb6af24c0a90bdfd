"""A whole game between two bot levels."""

import fabletop


def duel(name, levels, seed, seat=0, effort=10):
    """The finished state. The first level takes that seat."""
    bots = [fabletop.bot(levels[it != seat], seed * 16 + it, effort=effort) for it in (0, 1)]
    state = fabletop.load(name).start(seed)
    while state.to_act:
        actor = state.to_act[0]
        state = state.play(bots[actor].choose(state.view(actor)), actor)
    return state
