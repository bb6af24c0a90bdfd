"""What the network is told of a position. Turning or mirroring the board changes none of it.

After any change here, run scripts/tune_tak.py with --afresh.
"""

import numpy as np

from fabletop.games.tak.kernels import (
    BLACK,
    FILE_A,
    FILE_H,
    RANK_1,
    ROW,
    WHITE,
    beside,
    empty,
    flat_lead,
    hand_limit,
    last_file,
    last_rank,
    reserve,
)
from fabletop.games.tak.roads import advanced, edges, meeting
from fabletop.kit.bits import NONE, ONE, Bits, bit, lowest, population
from fabletop.kit.kernels import Board, helper, kernel

Features = tuple[int, ...]

HALVES = (np.uint64(32), np.uint64(16), np.uint64(8))


@kernel
def features(board: Board) -> Features:
    """In the order of the network's rows."""
    return race(board) + standing(board, board.mover + 0) + standing(board, 1 - board.mover)


@helper
def lead(board: Board) -> int:
    """The mover's, in half flats."""
    return flat_lead(board) if board.mover == WHITE else -flat_lead(board)


@helper
def race(board: Board) -> Features:
    """The board's size, and how the game would end if both did nothing but place."""
    mover, ahead, free = board.mover + 0, lead(board), population(empty(board))
    mine, theirs = reserve(board, mover), reserve(board, 1 - mover)
    plies = min(2 * mine - 1, 2 * theirs, free)
    final = ahead + 2 * (plies % 2)
    final -= 2 * max(0, (plies + 1) // 2 - board.stones[mover])
    final += 2 * max(0, plies // 2 - board.stones[1 - mover])
    soon, width = max(0, 16 - plies), board.width + 0
    return (
        *(int(width == 3), int(width == 4), int(width == 5), int(width == 6), width),
        *(_within(ahead, 24), _within(ahead, 4), _within(mine - theirs, 8), _within(mine - theirs, 2)),
        *(_within(final, 1) * soon, _within(final, 4) * soon // 4, _within(final, 1) * max(0, 5 - plies)),
        *(soon, min(free, 24), max(0, 7 - free), max(0, 3 - free), min(mine, theirs, 24)),
    )


@kernel
def standing(board: Board, seat: int) -> Features:
    """All that one seat has. The first is 1 if it could certainly finish a road, were it to move."""
    reach, hard, stacks = _stacks(board, seat)
    left = reserve(board, seat)
    reserves = (board.capstones[seat] + 0, max(0, 8 - left), max(0, 3 - left))
    return _roads(board, seat, reach, hard) + stacks + _shape(board, seat) + _contact(board, seat) + reserves


@helper
def _roads(board: Board, seat: int, reach: Bits, hard: Bits) -> Features:
    """The squares that would finish a road by one move, or be part of doing so by two or three."""
    own, free = board.owned[seat], empty(board)
    road, flat = own & ~board.walls, board.squares & ~(own | board.walls | board.capped)
    near = advanced(edges(board), road, NONE)
    up, across = meeting(near, near)
    # A piece can step into the gap if the road does not need it, or if it leaves its own colour behind.
    up_spare, across_spare = road & (hard | ~(near[0] | near[1])), road & (hard | ~(near[2] | near[3]))
    steps = (up & beside(up_spare)) | (across & beside(across_spare))
    crushes = (up & beside(up_spare & board.capped)) | (across & beside(across_spare & board.capped))
    gaps = up | across
    certain = (gaps & free) | (steps & flat) | (crushes & board.walls)

    taken = flat & ~free & (reach | beside(road))
    far = advanced(near, road, free | taken)
    up_two, across_two = meeting(near, far)
    up_three, across_three = meeting(far, far)
    twos, threes = up_two | across_two, up_three | across_three
    lengthwise = population((near[0] | near[1]) & road)
    crosswise = population((near[2] | near[3]) & road)
    return (
        *(int(certain != 0), min(population(gaps & free), 2), min(population(gaps & flat & reach), 2)),
        *(min(population(gaps & taken), 2), min(population(gaps & board.walls), 2)),
        *(int(twos & free != 0), min(population(twos & free), 6), min(population(twos & taken), 4)),
        *(int(threes & free != 0), min(population(threes & free), 10), min(population(threes & taken), 6)),
        int(up_three & free != 0) & int(across_three & free != 0),
        min(population(twos & flat & reach), 4),
        max(lengthwise, crosswise),
    )


@helper
def _stacks(board: Board, seat: int) -> tuple[Bits, Bits, Features]:
    """The squares that the stacks can reach, the stacks on their own colour, and what they all hold.

    Of the stones that can be carried, supports are the owner's and captives the enemy's.
    """
    enemy, free, nobles = board.owned[1 - seat], empty(board), board.walls | board.capped
    room = board.squares & ~nobles
    menaced, touched, roomy = beside(enemy & nobles), beside(enemy), beside(free)
    reach = hard = NONE
    supports = captives = wall_supports = wall_captives = cap_supports = cap_captives = buried = 0
    menaced_stones = touched_supports = touched_captives = open_stones = best = gains = 0
    tall = board.owned[seat] & board.tall
    while tall:
        square = lowest(tall)
        here, under = bit(square), hand_limit(board, square) - 1
        tall ^= here
        colours = (board.stacks[square] if seat == BLACK else ~board.stacks[square]) >> ONE
        friends = population(colours & (bit(under) - ONE))
        foes = under - friends
        hard |= here * (colours & ONE)
        buried += board.heights[square] - 1 - under
        if here & board.walls:
            wall_supports, wall_captives = wall_supports + friends, wall_captives + foes
        elif here & board.capped:
            cap_supports, cap_captives = cap_supports + friends, cap_captives + foes
        else:
            supports, captives = supports + friends, captives + foes
            menaced_stones += under * (here & menaced != 0)
            touched_supports += friends * (here & touched != 0)
            touched_captives += foes * (here & touched != 0)
            open_stones += (under - 1) * (here & roomy != 0)
        north = south = east = west = here
        gain = 0
        for step in range(1, under + 2):
            north, south = north | (north << ROW) & room, south | (south >> ROW) & room
            east, west = east | _east(east) & room, west | _west(west) & room
            if step == friends:
                # The flats won by leaving a support on every square of the best line.
                gain = max(_won(north, free, enemy), _won(south, free, enemy))
                gain = max(gain, _won(east, free, enemy), _won(west, free, enemy))
        reach |= (north | south | east | west) ^ here
        best, gains = max(best, gain), gains + gain
    prey = enemy & room
    held = (
        *(supports, captives, wall_supports, wall_captives, cap_supports, cap_captives, min(buried, 8)),
        *(menaced_stones, touched_supports, touched_captives, open_stones, best, max(0, best - 2), gains),
        *(population(hard & room), population(hard & board.capped), population(hard & board.walls)),
        population(board.owned[seat] & board.tall & room),
        population(beside(hard & board.capped) & enemy & board.walls),
        *(population(reach & free), population(reach & prey), population(reach & prey & board.tall)),
    )
    return reach, hard, held


@helper
def _shape(board: Board, seat: int) -> Features:
    """Where the top pieces stand, and how they join."""
    own, ranks, files = board.owned[seat], RANK_1 | last_rank(board), FILE_A | last_file(board)
    road, walls, capstones = own & ~board.walls, own & board.walls, own & board.capped
    edge = ranks | files
    outer = edge | beside(edge)
    upright, level = road & (road << ROW), road & _east(road)
    filled = road
    for half in HALVES:
        filled |= filled >> half
    # Adding to a rank's low seven bits carries into its eighth if any is set.
    lines = population(filled & RANK_1), population((road | ((road & ~FILE_H) + ~FILE_H)) & FILE_H)
    return (
        *(population(road ^ capstones), population(walls), population(capstones), population(walls & edge)),
        *(population(road & edge), population(road & ranks & files), population(road & ~outer)),
        *(population(capstones & edge), population(capstones & ~outer)),
        *(population(upright) + population(level), max(population(upright), population(level))),
        population(upright & (upright << ROW)) + population(level & _east(level)),
        population(upright & _east(upright)),
        population(road & _east(road << ROW)) + population(road & _west(road << ROW)),
        *(min(board.width - max(lines), 4), min(board.width - min(lines), 4)),
    )


@helper
def _contact(board: Board, seat: int) -> Features:
    """What the top pieces stand beside."""
    own, enemy, free = board.owned[seat], board.owned[1 - seat], empty(board)
    prey, answered = enemy & ~(board.walls | board.capped), beside(enemy)
    north, south, east, west = own << ROW, own >> ROW, _east(own), _west(own)
    once, twice = north | south | east | west, (north | south) & (east | west) | north & south | east & west
    by_wall, by_capstone = beside(own & board.walls), beside(own & board.capped)
    return (
        *(population(once & free), population(once & free & ~answered), population(twice & free)),
        *(population(once & prey), population(once & prey & ~answered), population(twice & prey)),
        *(population(by_wall & prey), population(by_capstone & prey), population(by_capstone & own)),
        population(by_capstone & enemy & board.walls),
        population(by_capstone & enemy & board.walls & board.tall),
    )


@helper
def _won(line: Bits, free: Bits, enemy: Bits) -> int:
    return int(population(line & free) + 2 * population(line & enemy))


@helper
def _east(squares: Bits) -> Bits:
    return (squares & ~FILE_H) << ONE


@helper
def _west(squares: Bits) -> Bits:
    return (squares & ~FILE_A) >> ONE


@helper
def _within(number: int, most: int) -> int:
    return max(-most, min(number, most))
