import asyncio
import gc

import fabletop
from fabletop.hall.workers import Workers


def test_a_workers_collector_passes_over_numbas_objects():
    async def frozen_counts():
        workers = Workers()
        try:
            games = map(fabletop.load, ("pairs", "farseer-stones"))
            return [await workers.run("quick", 60, gc.get_freeze_count, game=game) for game in games]
        finally:
            await workers.close()

    plain, compiled = asyncio.run(frozen_counts())
    assert compiled > plain + 50_000
