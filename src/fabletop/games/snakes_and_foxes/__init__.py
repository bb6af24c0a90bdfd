"""Snakes and Foxes, from The Wheel of Time: the game that cannot be won without cheating."""
