"""How the bots judge a battle. `bots.alphabeta` gives the contract."""

import numpy as np

from fabletop.bots.alphabeta import WINS_NEXT
from fabletop.games.cyvasse.board import DRAGON, KING, NOWHERE, RABBLE, SIZE
from fabletop.games.cyvasse.kernels import (
    SHOT,
    STRIKE,
    attacks,
    can_act,
    decoded,
    end_turn,
    in_reach,
    open_ground,
    side_to_move,
    victims,
)
from fabletop.games.cyvasse.lines import DISTANCE, WITHIN
from fabletop.kit.bits import NONE, has, population
from fabletop.kit.kernels import Board, helper, kernel

# Both by rank, from the Rabble (1) to the King (10).
WORTH = np.array([0, 90, 120, 200, 340, 300, 200, 480, 280, 850, 0], np.int16)
ZEAL = np.array([0, 5, 6, 7, 6, 7, 8, 9, 7, 0, 0], np.int16)
"""For each step nearer to the enemy King. It is what makes the armies march."""
WHOLE_ARMY = int(WORTH.sum())
WALLS = 120
COVER = 10
WET_FEET = 18
HEMMED_IN = 9
FEWEST_TO_SKIP = 4
"""With fewer pieces, having to move can be a burden."""

captures = attacks


@helper
def _material(board: Board, side: int) -> int:
    total = 0
    for kind in range(RABBLE, KING):
        if board.at[side, kind] != NOWHERE:
            total += WORTH[kind]
    return total


@helper
def _standing(board: Board, side: int) -> int:
    """How well the side is placed, or WINS_NEXT if it is to move and can take the King."""
    king, rival = board.at[side, KING], board.at[1 - side, KING]
    exposed = side == board.mover and not has(board.fortress, rival)
    score, advance, covered = WALLS * has(board.fortress, king), 0, NONE
    for kind in range(RABBLE, KING + 1):
        square = board.at[side, kind]
        if square == NOWHERE:
            continue
        reach = in_reach(board, side, kind)
        if exposed and has(reach, rival) and can_act(board, side, kind):  # noqa: SIM102
            if has(victims(board, side, kind), rival):
                return WINS_NEXT
        covered |= reach
        advance += ZEAL[kind] * (SIZE - DISTANCE[square, rival])
        if kind != DRAGON and has(board.water, square):
            score -= WET_FEET
    score += advance + advance * board.impatience[side] // 100
    if board.at[1 - side, DRAGON] != NOWHERE:
        score += COVER * population(board.army[side] & board.forest)
    refuges = population(WITHIN[rival, 1] & open_ground(board) & ~covered)
    return int(score + population(covered) + HEMMED_IN * population(WITHIN[rival, 1] & covered) - 3 * refuges)


@helper
def _hunt(board: Board, lead: int, left: int) -> int:
    """For the side ahead: trade down, drive the enemy King to the edge, and bring one's own to the kill."""
    king, rival = board.at[0, KING], board.at[1, KING]
    quarry = rival if lead > 0 else king
    cornered = SIZE * SIZE - population(WITHIN[quarry, 3])
    closeness = SIZE - DISTANCE[king, rival]
    bare = max(0, 1500 - left)
    return int(lead * bare // 4000 + min(max(lead, -300), 300) * bare * (cornered + 8 * closeness) // 300_000)


@helper
def _bloodlust(impatience: int, enemy: int) -> int:
    """An impatient side prizes what it takes above what it loses, and would rather play on than draw."""
    return int(impatience * (WHOLE_ARMY - enemy) // 100 + impatience)


@kernel
def evaluate(board: Board) -> int:
    side = side_to_move(board)
    own = _standing(board, side)
    if own == WINS_NEXT:
        return WINS_NEXT
    ivory, onyx = _material(board, 0), _material(board, 1)
    lead = ivory - onyx + _hunt(board, ivory - onyx, min(ivory, onyx))
    lead += _bloodlust(board.impatience[0], onyx) - _bloodlust(board.impatience[1], ivory)
    return own - _standing(board, 1 - side) + (-lead if side else lead)


@kernel
def promise(board: Board, move: int) -> int:
    """The richest prize first, and by the cheapest piece. A shot risks nothing."""
    action, source, target, _ = decoded(move)
    if action not in (STRIKE, SHOT):
        return 0
    prize = WALLS if has(board.fortress, target) else WORTH[board.kinds[target]]
    return int(100 + 10 * prize - (0 if action == SHOT else WORTH[board.kinds[source]] // 10))


@kernel
def skip(board: Board) -> bool:
    if population(board.army[board.mover]) < FEWEST_TO_SKIP:
        return False
    end_turn(board)
    return True
