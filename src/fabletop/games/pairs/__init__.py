"""Pairs, the pub game of the Four Corners."""
