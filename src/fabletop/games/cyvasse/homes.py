"""Homes that are ready made: the named ones, random ones, and sensible ones found by trial."""

from functools import lru_cache
from random import Random

from fabletop.games.cyvasse.board import SIZE, distance
from fabletop.games.cyvasse.home import (
    ARMY,
    CELLS,
    DRAGON,
    FOREST,
    FORTRESS,
    GRASS,
    LONGEST_RIDGE,
    MOUNTAIN,
    NOBODY,
    WATER,
    Home,
    places,
    ridge,
    still_to_lay,
    stock,
)
from fabletop.games.cyvasse.options import CyvasseOptions

PRESETS = {
    "Mountain Gate": "~^^..^^~/.~*..*~./^.****.^/...#.~.. 3SE3/2H2L2/2TCXD2/3KR3",
    "River Moat": "~~.~~.~./^.*.*..^/^.**.*.^/.^.#*.^. 2S5/2HEL3/2CX1T2/2RKD3",
    "Deep Wood": "..*.^^.~/.***..~~/^**..^.~/^#..^..~ 2LS4/1EHT4/1DC5/1KXR4",
    "Dragon's Roost": "^~....~^/~*.**.*~/..*^^*../^.~.#..^ 4S3/1L1ET1H1/2XD1C2/3RK3",
}
TRIALS = 500

# What a piece is worth keeping from the enemy Dragon, and the row that suits it, counted from the screen.
_WORTH = dict(zip(ARMY, (12, 9, 5, 6, 3, 3, 3, 2, 1, 1), strict=True))
_ROW = dict(zip(ARMY, (3, 2, 1, 2, 0, 1, 1, 2, 0, 1), strict=True))
_KEEPS = CELLS[-SIZE + 1 : -1]
_NEAR = [[{it for it in CELLS if 0 < distance(it, cell) <= far} for cell in CELLS] for far in range(4)]
_AHEAD = [[it for it in _NEAR[1][cell] if it // SIZE <= cell // SIZE] for cell in CELLS]


def completed(home: Home, options: CyvasseOptions, rng: Random) -> Home:
    """With whatever it lacks laid at random."""
    for sign in still_to_lay(home, options):
        free = places(home, sign)
        home = home.laid(sign, rng.choice([it for it in free if home.pieces[it] == NOBODY] or free))
    return home


@lru_cache(maxsize=64)
def preset(name: str, options: CyvasseOptions) -> Home:
    """A named home. Under other tile counts it keeps as much of its plan as it can."""
    plan, rng = Home.read(PRESETS[name]), Random(name)
    home = Home()
    for sign, count in stock(options).items():
        for cell in [it for it in reversed(CELLS) if plan.tiles[it] == sign][:count]:
            home = home.laid(sign, cell)
    if MOUNTAIN in still_to_lay(home, options):
        # The other tiles may cover every cell that is left to a mountain, so they are laid after.
        heights = Home("".join(it if it in (MOUNTAIN, FORTRESS) else GRASS for it in home.tiles), plan.pieces)
        return improved(completed(heights, options, rng), options, rng, TRIALS)
    return completed(Home(home.tiles, plan.pieces), options, rng)


def sensible(options: CyvasseOptions, rng: Random, trials: int = TRIALS) -> Home:
    """The King in a fortress at the back, and the rest at random, made better by so many trials."""
    keep = rng.choice(_KEEPS)
    return improved(
        completed(Home().laid(FORTRESS, keep).laid("K", keep), options, rng), options, rng, trials
    )


def improved(home: Home, options: CyvasseOptions, rng: Random, trials: int) -> Home:
    """Swap tiles, pieces or both at random, and keep each swap that is legal and no worse."""
    best = merit(home, options)
    for _ in range(trials):
        one, other = home.pieces.index(rng.choice(ARMY)), rng.choice(CELLS)
        match rng.randrange(4):
            case 0:
                trial = home.pieces_swapped(one, other)
            case 1:
                trial = home.tiles_swapped(one, other)
            case 2:
                trial = home.pieces_swapped(one, other).tiles_swapped(one, other)
            case _:
                one = rng.choice(CELLS)
                trial = home.tiles_swapped(one, other)
        if _stands(trial, one) and _stands(trial, other) and (score := merit(trial, options)) >= best:
            home, best = trial, score
    return home


def merit(home: Home, options: CyvasseOptions) -> float:
    """Higher where the army is sheltered from the Dragon, guarded, in its ranks and free to march."""
    tiles, at = home.tiles, home.pieces.index
    guarded = (
        _NEAR[1][at("K")] | _NEAR[options.crossbow_range][at("X")] | _NEAR[options.catapult_range][at("C")]
    )
    score = 15.0 * (tiles[at("K")] == FORTRESS)
    score += 0.6 * len([it for it in _NEAR[1][at("K")] if tiles[it] != MOUNTAIN])
    for letter in ARMY:
        cell = at(letter)
        if tiles[cell] not in (FOREST, FORTRESS):
            score -= _WORTH[letter] * (0.4 if cell in guarded else 1.5) + 3 * (tiles[cell] == WATER)
        score -= abs(cell // SIZE - _ROW[letter]) * (4 if letter == "K" else 0.8)
        score += 0.5 * min(2, len([it for it in _AHEAD[cell] if tiles[it] not in (MOUNTAIN, WATER)]))
    # Rivers and ridges that lie across the enemy's way.
    return score + sum(
        0.5 * tiles.count(2 * it) + 0.2 * tiles.count(it, 0, 2 * SIZE) for it in (WATER, MOUNTAIN)
    )


def _stands(home: Home, cell: int) -> bool:
    if home.tiles[cell] != MOUNTAIN:
        return True
    return home.pieces[cell] in (NOBODY, DRAGON) and len(ridge(home.tiles, cell)) <= LONGEST_RIDGE
