"""Corners, the partnership game of the University's students."""
