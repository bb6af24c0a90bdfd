"""Gobstones: marbles that squirt whoever loses a point."""
