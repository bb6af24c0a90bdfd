"""Dominion: a war on three tiers that opens blind."""
