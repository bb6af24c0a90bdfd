"""The advice of Haeseni Chess, which allows for what the drinks take from each roll."""

from fabletop.games.haeseni_chess.coach import reason, why_not

__all__ = ["reason", "why_not"]
