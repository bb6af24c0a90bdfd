"""Write a game's golden record, which the tests replay: python scripts/golden.py GAME...

Do it for a new game. A released game's golden record must go on replaying, so it is never written again.
"""

import sys
from pathlib import Path
from zlib import crc32

import fabletop


def fingerprint(record: fabletop.Record) -> dict[str, str]:
    """The outcome, and a checksum of the legal moves at every step."""
    states = [record.at(moves) for moves in range(len(record.moves))]
    legal = [sorted(state.moves(seat)) for state in states for seat in state.to_act]
    outcome = record.final.outcome
    assert outcome is not None
    return {
        "Outcome": f"winners {list(outcome.winners)}, {outcome.reason}, scores {outcome.scores}",
        "Legal": f"{sum(map(len, legal))} moves, crc {crc32(repr(legal).encode()):08x}",
    }


def main() -> None:
    for name in sys.argv[1:]:
        game, player = fabletop.load(name), fabletop.bot("easy", seed=1, effort=20)
        state = game.start(seed=1)
        while state.to_act:
            state = state.play(player.choose(state.view(state.to_act[0])), state.to_act[0])
        record = state.record()
        record.noted(fingerprint(record)).save(
            Path(__file__).parents[1] / "tests/golden" / f"{game.name}.json"
        )


if __name__ == "__main__":
    main()
