"""Whether the game can be won honestly, settled by trying everything.

    python -m fabletop.games.snakes_and_foxes.solver [DICE [RINGS]]

It follows one disc through every throw and every run, with no limit on turns. That covers two discs as
well: a disc's hunters heed no other disc, and another disc's hunters can only bar its way or touch it. So
whatever a disc does in company, it could have done alone.
"""

import sys
from collections import defaultdict
from collections.abc import Collection
from itertools import product

from fabletop.games.snakes_and_foxes.chase import HONEST, Chase, hunted, is_home, paces, rolls, runs, stride
from fabletop.games.snakes_and_foxes.table import WebOptions
from fabletop.games.snakes_and_foxes.web import Web, web_of


def reachable(web: Web, dice: int, starts: Collection[Chase]) -> set[Chase]:
    """Every position of an untouched disc that honest play can reach, with any luck at all."""
    throws: dict[tuple[int, bool], list[tuple[int, int]]] = defaultdict(list)
    for (roll, _), homeward in product(rolls(dice), (False, True)):
        throws[stride(roll, HONEST), homeward].append(paces(roll, homeward, HONEST))
    found, waiting = set(starts), list(starts)
    # A hunt does not depend on where the disc ran from, so each is tried only once with each throw.
    fewest_pips: dict[tuple[int | None, ...], int] = {}
    while waiting:
        chase = waiting.pop()
        for end, trail in runs(web, chase, dice).items():
            hunt, needed = (end, chase.fox, chase.snake, chase.homeward), len(trail) - 1
            for pips in range(needed, fewest_pips.get(hunt, dice + 1)):
                fewest_pips[hunt] = needed
                for pace in throws[pips, chase.homeward]:
                    after = hunted(web, chase, end, pace)
                    if after and after not in found:
                        found.add(after)
                        waiting += [] if is_home(after) else [after]
    return found


def main() -> None:
    options = WebOptions.model_validate(dict(zip(("dice", "rings"), sys.argv[1:], strict=False)))
    found = reachable(web_of(options.rings), options.dice, [Chase()])
    homeward = [chase for chase in found if chase.homeward]
    print(
        f"{options.dice} dice, {options.rings} rings: honest play reaches {len(found)} positions; "
        f"{len(homeward)} are on the way back, and {sum(map(is_home, homeward))} are home."
    )


if __name__ == "__main__":
    main()
