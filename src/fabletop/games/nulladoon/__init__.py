"""Nulladoon, the game of the norren: a battle on tiles, swayed by cards and by argument."""
