"""It goes wrong in the way that it was last told to."""

import os
import time


def choose(view, thought):
    match view.sight.last:
        case "raise":
            raise RuntimeError("the bot broke")
        case "die":
            os._exit(1)
        case "hang":
            time.sleep(3600)
        case "slowly":
            time.sleep(1)
        case "cheat":
            return "nonsense"
    print("Stray output must not reach the server's pipe.")
    return "say this"
