"""Lafsk: the Haeseni tower of fifty-four blocks."""
