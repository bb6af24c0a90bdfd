"""Whether the bots keep their limits, as a Markdown table: python benchmarks/limits.py [GAME]...

Each game is measured in two fresh processes, over positions from the first to the last of one game. In one
the bots read the wall clock. In the other their clock is the process's CPU time, which shows the lateness
that is their own on a busy computer. Cells give the worst milliseconds by the wall, then by the CPU.
"""

import argparse
import json
import resource
import subprocess
import sys
import time
from random import Random
from threading import Event, Thread
from typing import Any

LEVELS = ("strong", "medium", "easy")
LONG_SECONDS = 3600.0
CANCEL_AFTER = (0.01, 0.05)


def lateness(level: str, view: Any, seconds: float) -> float:
    import fabletop

    bot = fabletop.bot(level, seed=0, seconds=seconds)
    began = time.monotonic()
    bot.choose(view)
    return time.monotonic() - began - seconds


def cancel_delay(view: Any, after: float) -> float:
    """From when the cancel was due, so that a search which keeps other threads waiting is charged for it."""
    import fabletop

    bot, answered = fabletop.bot("strong", seed=0, seconds=LONG_SECONDS), Event()
    due = time.monotonic() + after

    def interrupt() -> None:
        while not answered.wait(0.001):
            if time.monotonic() >= due:
                bot.cancel()

    thread = Thread(target=interrupt)
    thread.start()
    try:
        bot.choose(view)
        return time.monotonic() - due
    finally:
        answered.set()
        thread.join()


def measure(name: str, terms: argparse.Namespace) -> dict[str, float]:
    if terms.clock == "cpu":
        time.monotonic = time.process_time  # before Fabletop is imported, and takes the name for its own
    import fabletop

    game = fabletop.load(name, **dict(option.partition("=")[::2] for option in terms.option))
    game.prepare(lambda _: None)
    state, player, rng = (
        game.start(terms.seed),
        fabletop.bot("easy", terms.seed, effort=5),
        Random(terms.seed),
    )
    worst = dict.fromkeys((*LEVELS, "cancel"), 0.0)
    views: list[Any] = []
    while state.to_act:
        view = state.view(rng.choice(state.to_act))
        if len(view.moves) > 1:
            if not views:  # the first decision meets every cache empty
                worst["strong"] = max(0.0, lateness("strong", view, terms.seconds))
            views.append(view)
        state = state.play(player.choose(view), view.seat)
    count = min(terms.positions, len(views))
    for view in (views[step * (len(views) - 1) // max(1, count - 1)] for step in range(count)):
        worst["cancel"] = max(worst["cancel"], cancel_delay(view, rng.uniform(*CANCEL_AFTER)))
        for level in LEVELS:
            worst[level] = max(worst[level], lateness(level, view, terms.seconds))
    if views and terms.long and terms.clock == "cpu":
        widest = max(views, key=lambda view: len(view.moves))
        worst["strong"] = max(worst["strong"], lateness("strong", widest, terms.long))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return {**worst, "bytes": peak}


def in_fresh_process(name: str, clock: str) -> dict[str, float]:
    command = [sys.executable, __file__, *sys.argv[1:], "--only", name, "--clock", clock]
    child = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    if child.returncode:
        sys.exit(f"{name} could not be measured.")
    found: dict[str, float] = json.loads(child.stdout)
    return found


def table(terms: argparse.Namespace) -> None:
    import fabletop

    entries = {entry.name: entry for entry in fabletop.catalogue()}
    if unknown := set(terms.names) - set(entries):
        sys.exit(f"There is no game {min(unknown)!r}: `fabletop list` gives their names.")
    print("| Game |", *(f"`{level}` late |" for level in LEVELS), "After `cancel()` | Peak memory |")
    print("|---" * (len(LEVELS) + 3) + "|")
    for name in terms.names or [name for name, entry in entries.items() if entry.decisions]:
        if entries[name].compiled:  # the compiler's memory is not the bot's
            warm = f"import fabletop; fabletop.load({name!r}).prepare(lambda _: None)"
            subprocess.run([sys.executable, "-c", warm], check=True)
        wall, cpu = in_fresh_process(name, "wall"), in_fresh_process(name, "cpu")
        cells = [f"{1000 * wall[key]:.0f}, {1000 * cpu[key]:.0f}" for key in (*LEVELS, "cancel")]
        memory = max(wall["bytes"], cpu["bytes"]) / 1e6
        print(f"| {entries[name].title} | {' | '.join(cells)} | {memory:.0f} MB |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="GAME", help="Every game with decisions, if none is named."
    )
    parser.add_argument("--seconds", type=float, default=0.05, help="A bot's time for a move.")
    parser.add_argument("--positions", type=int, default=20, help="At most so many, evenly spread.")
    parser.add_argument("--long", type=float, default=2.0, help="One thought of so many seconds, for memory.")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("-o", "--option", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--only", help=argparse.SUPPRESS)
    parser.add_argument("--clock", choices=("wall", "cpu"), help=argparse.SUPPRESS)
    terms = parser.parse_args()
    if terms.only:
        print(json.dumps(measure(terms.only, terms)))
    else:
        table(terms)


if __name__ == "__main__":
    main()
