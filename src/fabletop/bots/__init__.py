"""Search that knows no game."""

from fabletop.bots.levels import bot

__all__ = ["bot"]
