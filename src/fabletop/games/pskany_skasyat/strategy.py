"""The bots of Haeseni Chess, which ask the rules how far each player's next roll can reach."""

from fabletop.games.haeseni_chess.strategy import choose

__all__ = ["choose"]
