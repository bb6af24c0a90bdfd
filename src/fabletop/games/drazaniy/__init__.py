"""Drazaniy, the Haeseni game of charades and drinks."""
